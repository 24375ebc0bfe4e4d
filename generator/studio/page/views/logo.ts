// The site's logo: a file that lies beside the catalogue.
import type { App } from "../app";
import { button, element, setAttributes, setText, whenChanged } from "../dom";
import { asBase64, fromBase64, saveAs } from "../files";
import { icon } from "../icons";
import { anyText } from "../values";
import { named, t, worded } from "../words";
import { type Part, problemsOf } from "./fields";

const PATH = ["site", "logo"];
/** A photograph or a print file is made this small, since every visitor loads the logo. */
const LONGEST_SIDE_PX = 320;
const TAKEN_AS_IT_IS_BYTES = 40_000;

export const isPicture = (file: File): boolean => file.type.startsWith("image/");
const isSvg = (name: string) => /\.svg$/i.test(name);

async function asSmallPng(file: File): Promise<Blob> {
  if (file.type === "image/png" && file.size <= TAKEN_AS_IT_IS_BYTES) return file;
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = element("canvas", { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((png) => resolve(png ?? file)));
}

export async function setLogo(app: App, file: File): Promise<void> {
  // What is no picture goes on as it is, for gamereel to refuse.
  const data = await asBase64(isSvg(file.name) ? file : await asSmallPng(file).catch(() => file));
  await app.builder.until(() => app.timeline.step.form !== undefined);
  const isNamed = file.name === app.valueAt(PATH) && /\.(svg|png)$/i.test(file.name);
  const name = isNamed ? file.name : `logo.${isSvg(file.name) ? "svg" : "png"}`;
  app.timeline.edit([{ op: "set", path: PATH, value: name }], undefined, { [name]: data });
  if (!app.form) app.say({ key: "toast.yaml" });
  else if (app.tab !== "look") app.say({ key: "toast.logo", offersUndo: true });
}

export function logoField(app: App): Part {
  const name = () => anyText(app.valueAt(PATH), "");
  const data = () => app.timeline.step.files[name()];
  const picture = element("img", { alt: "", class: "logo" });
  const input = element("input", { type: "file", id: "logo", accept: "image/*", hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await setLogo(app, input.files[0]);
    input.value = "";
  });
  const choose = button({ class: "button", "data-key": "logo" }, () => input.click());
  const keep = () => saveAs(name(), fromBase64(data() ?? ""));
  const save = button({ class: "round", ...named("logo.save") }, keep, icon("download"));
  const clear = () => {
    app.timeline.edit([{ op: "set", path: PATH, value: null }], undefined, {});
    choose.focus();
  };
  const remove = button({ class: "round", ...named("logo.remove") }, clear, icon("remove"));
  const problems = problemsOf(app, () => PATH);
  const row = element("div", { class: "line" }, picture, choose, input, save, remove);
  const show = whenChanged((base64?: string) => {
    const type = isSvg(name()) ? "svg+xml" : "png";
    setAttributes(picture, {
      src: base64 && `data:image/${type};base64,${base64}`,
      hidden: !base64,
    });
  });
  return {
    element: element("fieldset", {}, worded("legend", "site.logo"), row, problems.element),
    update() {
      setText(choose, t(data() ? "logo.change" : "logo.choose"));
      show(data());
      save.hidden = !data();
      remove.hidden = !name();
      problems.update();
    },
  };
}
