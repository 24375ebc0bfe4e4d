// The ways in: a file or a folder that is chosen or dropped, pasted cells, or the sample.
import type { Listing, Problem } from "../answers";
import type { App, View } from "../app";
import { button, element, fill, find, setText, whenChanged } from "../dom";
import { chosenFolder, droppedFolder, folderOf, isPage } from "../folders";
import { language, t } from "../words";
import { columnPointer } from "./columns";
import { readingFacts, readingLinks } from "./facts";
import { isPicture, setLogo } from "./logo";
import { listProblem } from "./problem-text";
import { questionForm } from "./question";

function wireDropping(app: App): void {
  const { dataset } = document.documentElement;
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const welcome = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dataset.dropping = "";
  };
  addEventListener("dragenter", welcome);
  addEventListener("dragover", welcome);
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.dropping;
  });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    delete dataset.dropping;
    takeDropped(app, event.dataTransfer as DataTransfer);
  });
}

async function takeDropped(app: App, { items, files }: DataTransfer): Promise<void> {
  const entries = [...items].map((item) => item.webkitGetAsEntry());
  const folder = entries.find((entry) => entry?.isDirectory) as FileSystemDirectoryEntry;
  if (!folder) return take(app, [...files]);
  try {
    app.intake.bring(folder.name, await droppedFolder(folder));
  } catch {
    app.say({ key: "toast.folder" });
  }
}

/** A picture is the logo, unless it comes in place of a first list. */
function take(app: App, files: File[]): void {
  const [list, ...others] = files.filter((file) => !isPicture(file));
  const picture = files.find(isPicture);
  const takeLogo = picture && (() => setLogo(app, picture));
  if (list && others.length && [list, ...others].every(isPage)) {
    const pages = [list, ...others].map((file): [string, File] => [file.name, file]);
    app.intake.bring(t("list.files", { count: pages.length }), folderOf(pages), takeLogo);
  } else if (list) {
    app.intake.bring(list.name, list, takeLogo);
  } else if (picture && app.tab === "list" && app.timeline.step.isSample) {
    app.intake.bring(picture.name, picture);
  } else {
    takeLogo?.();
  }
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

function refusal(app: App, problems: Problem[]): HTMLElement[] {
  const errors = problems.filter(({ severity }) => severity === "error");
  const heading = element("h2", {}, t("list.refused", { name: app.intake.title }));
  if (!errors.some(({ code }) => code === "catalogue")) {
    return [heading, ...errors.map(listProblem)];
  }
  // The list may be fine. It is the draft that cannot take it in.
  const show = () => app.reveal(app.builder.errors[0] ?? { path: [], line: 1 });
  const replace = () => app.intake.useAs("replace");
  return [
    heading,
    element("p", { class: "problem error" }, t("list.blocked")),
    element(
      "div",
      { class: "line" },
      button({ class: "link" }, show, t("problems.show")),
      button({ class: "link" }, () => app.intake.choose({}), t("start.retry")),
      button({ class: "link" }, replace, t("way.replace")),
    ),
  ];
}

/** For a list in which every row was skipped. */
function waysOut(app: App, listing: Listing): HTMLElement[] {
  const links = readingLinks(app, listing);
  if (!listing.skipped.length && !links.length) return [];
  return [
    element("dl", { class: "facts" }, ...readingFacts(app, listing)),
    element("div", { class: "line" }, ...links),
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
  const folderInput = find<HTMLInputElement>("#folder");
  folderInput.addEventListener("change", () => {
    intake.bring(...chosenFolder([...(folderInput.files ?? [])]));
    folderInput.value = "";
  });
  find("#choose-folder").addEventListener("click", () => folderInput.click());
  // A phone has no folders to choose from.
  find("#choose-folder").hidden = !matchMedia("(any-pointer: fine)").matches;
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
    const { fault } = intake.arrival ?? {};
    const problems = listing && !listing.ok && !listing.needs ? listing.problems : undefined;
    const refused = fault ? [fault] : problems;
    fill(find("#refusal"), ...(refused && !isPointing ? refusal(app, refused) : []));
    if (refused && !isPointing && listing) find("#refusal").append(...waysOut(app, listing));
    if (listing && isPointing) fill(find("#pointer"), columnPointer(app, listing));
    else fill(find("#pointer"), listing?.needs && questionForm(app, listing));
    find("#pointer h2")?.focus();
  });
  const clearPasted = whenChanged((_lists: number) => {
    if (intake.accepted) find<HTMLTextAreaElement>("#paste").value = "";
  });
  return {
    update() {
      const { isSample } = app.timeline.step;
      const { listing, fault } = intake.arrival ?? {};
      find("#ways").hidden = intake.isReading || intake.isPointing || !!listing?.needs;
      find("#reading").hidden = !intake.isReading;
      find("#sample").hidden = !app.isUntouched;
      find("#start-over").hidden = app.isUntouched;
      setText(find("#welcome"), t(isSample ? "list.title" : "list.title.again"));
      setText(find("#welcome-help"), t(isSample ? "list.help" : "list.help.again"));
      const waiting = app.engine.state === "ready" ? "list.reading" : "list.waiting";
      setText(find("#reading-what"), intake.isReading ? t(waiting, { name: intake.title }) : "");
      ask(listing, intake.isPointing, fault, language(), app.about);
      clearPasted(intake.accepted);
    },
  };
}
