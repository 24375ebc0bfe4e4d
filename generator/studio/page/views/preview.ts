// The built page in a frame, at the size of a phone or of a desktop.
import type { Pages } from "../answers";
import type { App, View } from "../app";
import { find, findAll, whenChanged } from "../dom";

/** frame/main.ts asks its frame for the page at its own address. */
export interface PreviewFrame extends HTMLIFrameElement {
  pageAt?(pathname: string): { html?: string; language?: string };
}

const PHONE = { width: 390, height: 780 };
const DESKTOP_WIDTH = 1180;
/** A phone is shortened before it is made smaller than this. */
const SMALLEST_PHONE_SCALE = 0.8;
const root = new URL("preview/", location.href);
const pathOf = (address: string) => address.slice(root.pathname.length).replace(/index\.html$/, "");

function fit(): void {
  const { clientWidth, clientHeight } = find("#stage");
  const isPhone = find("main").dataset.device === "phone";
  const width = isPhone ? PHONE.width : DESKTOP_WIDTH;
  const byHeight = isPhone ? Math.max(SMALLEST_PHONE_SCALE, clientHeight / PHONE.height) : 1;
  const scale = Math.min(1, clientWidth / width, byHeight);
  const height = Math.min(clientHeight / scale, isPhone ? PHONE.height : width);
  const { style } = find("#device");
  style.setProperty("--width", `${width}px`);
  style.setProperty("--height", `${Math.floor(height)}px`);
  style.setProperty("--scale", `${scale}`);
}

export function previewView(app: App): View {
  const frame = find<PreviewFrame>("#preview");
  let path: string | undefined;
  let shown: string | undefined;
  let spoken: string | undefined;
  const language = () => (app.form ? app.textLanguage : spoken);

  frame.pageAt = (pathname) => {
    path = pathOf(pathname);
    shown = app.builder.pages?.[path];
    spoken = language();
    return { html: shown, language: spoken };
  };
  const show = whenChanged((pages?: Pages, wanted?: string) => {
    if (!pages || (path !== undefined && pages[path] === shown && wanted === spoken)) return;
    // A reload keeps the place on the page, and neither way adds to the tab's history.
    const address = frame.contentDocument?.location.pathname;
    const isThere = address?.startsWith(root.pathname) && pathOf(address) in pages;
    if (isThere) frame.contentWindow?.location.reload();
    else frame.contentWindow?.location.replace(root);
  });

  // A list shows on the first page, wherever the preview had been taken.
  const showFirstPage = whenChanged((_lists: number) => {
    if (path) frame.contentWindow?.location.replace(root);
  });

  const devices = findAll<HTMLInputElement>("[name=device]");
  for (const device of devices) {
    device.addEventListener("change", () => {
      find("main").dataset.device = device.value;
      fit();
    });
  }
  new ResizeObserver(fit).observe(find("#stage"));
  return {
    update() {
      showFirstPage(app.intake.accepted);
      show(app.builder.pages, language());
      find("#device").dataset.state = app.builder.pages ? "shown" : "empty";
    },
  };
}
