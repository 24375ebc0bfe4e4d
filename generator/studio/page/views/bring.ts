// The ways in: a file that is chosen or dropped, pasted cells, or the sample.
import type { Listing } from "../answers";
import type { App, View } from "../app";
import { button, element, fill, find, setText, whenChanged } from "../dom";
import { language, t } from "../words";
import { columnPointer } from "./columns";
import { isPicture, setLogo } from "./logo";
import { listProblem, sheetChoice } from "./report";

function wireDropping(app: App): void {
  const { dataset } = document.documentElement;
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dataset.dropping = "";
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.dropping;
  });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    delete dataset.dropping;
    take(app, [...(event.dataTransfer?.files ?? [])]);
  });
}

/** A picture is the logo if it comes with a list, or onto the settings. */
async function take(app: App, files: File[]): Promise<void> {
  const list = files.find((file) => !isPicture(file));
  const logo = list || app.tab === "look" ? files.find(isPicture) : undefined;
  const first = list ?? (logo ? undefined : files[0]);
  if (first) app.intake.bringFile(first);
  await app.intake.reading;
  if (logo) await setLogo(app, logo);
}

function wirePasting(app: App): void {
  const area = find<HTMLTextAreaElement>("#paste");
  find("#use-paste").addEventListener("click", () => {
    if (area.value.trim()) app.intake.bringText(area.value);
    else area.focus();
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (app.tab !== "list" || (target as Element).closest?.("input, textarea")) return;
    const text = clipboardData?.getData("text/plain") ?? "";
    if (text.trim()) app.intake.bringText(text);
    else take(app, [...(clipboardData?.files ?? [])]);
  });
}

function refusal(app: App, listing: Listing): HTMLElement[] {
  const name = app.intake.title;
  if (listing.needs === "sheet") {
    return [element("h2", {}, t("list.sheet", { name })), sheetChoice(app, listing)];
  }
  const errors = listing.problems.filter(({ severity }) => severity === "error");
  const heading = element("h2", {}, t("list.refused", { name }));
  if (listing.way !== "update" || !app.builder.errors[0])
    return [heading, ...errors.map(listProblem)];
  // The list may be fine. It is the draft that cannot take it in.
  const show = () => app.reveal(app.builder.errors[0] ?? { path: [], line: 1 });
  const replace = () => app.intake.choose({ way: "replace" });
  return [
    heading,
    element("p", { class: "problem error" }, t("list.blocked")),
    element(
      "div",
      { class: "line" },
      button({ class: "link" }, show, t("problems.show")),
      button({ class: "link" }, replace, t("way.replace")),
    ),
  ];
}

export function bringView(app: App): View {
  const { intake } = app;
  const input = find<HTMLInputElement>("#file");
  const takeChosen = () => {
    take(app, [...(input.files ?? [])]);
    input.value = ""; // or the same file could not be chosen again
  };
  input.addEventListener("change", takeChosen);
  if (input.files?.length) takeChosen(); // chosen while the draft was being opened
  find("#choose").addEventListener("click", () => input.click());
  find("#stop-reading").addEventListener("click", () => intake.cancel());
  find("#sample").addEventListener("click", () => {
    app.show("games");
    find("#tab-games").focus();
  });
  find("#start-over").addEventListener("click", () => {
    app.startOver();
    find("#choose").focus();
  });
  wireDropping(app);
  wirePasting(app);

  const ask = whenChanged((listing: Listing | undefined, isPointing: boolean, ..._: unknown[]) => {
    const isRefused = listing && !listing.ok && !isPointing;
    fill(find("#refusal"), ...(isRefused ? refusal(app, listing) : []));
    fill(find("#pointer"), listing && isPointing && columnPointer(app, listing));
    find("#pointer h2")?.focus();
    if (listing?.ok) find<HTMLTextAreaElement>("#paste").value = "";
  });
  return {
    update() {
      const { isSample } = app.timeline.step;
      find("#ways").hidden = intake.isReading || intake.isPointing;
      find("#reading").hidden = !intake.isReading;
      find("#sample").hidden = !app.isUntouched;
      find("#start-over").hidden = app.isUntouched;
      setText(find("#welcome"), t(isSample ? "list.title" : "list.title.again"));
      setText(find("#welcome-help"), t(isSample ? "list.help" : "list.help.again"));
      const waiting = app.engine.state === "ready" ? "list.reading" : "list.waiting";
      setText(find("#reading-what"), intake.isReading ? t(waiting, { name: intake.title }) : "");
      ask(
        intake.arrival?.listing,
        intake.isPointing,
        language(),
        app.about,
        !app.builder.errors.length,
      );
    },
  };
}
