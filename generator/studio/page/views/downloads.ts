// What a person takes away. A press is never too early: it waits for what is under way.
import type { App, View } from "../app";
import { fill, find, findAll } from "../dom";
import { fromBase64, saveAs } from "../files";
import { listProblem } from "./report";

const ADDRESS = ["site", "url"];
const FILES = {
  site: { name: "site.zip", type: "application/zip" },
  page: { name: "index.html", type: "text/html" },
  cards: { name: "table-cards.html", type: "text/html" },
};
type Download = keyof typeof FILES | "list";

/** Leads to whatever is in the way, and tells whether something is. */
function isHeldUp(app: App, what: Download): boolean {
  const { errors, size } = app.builder;
  if (errors[0]) {
    app.reveal(errors[0]);
    app.say({ key: "toast.fix" });
  } else if (what === "cards" && !app.valueAt(ADDRESS)) {
    app.reveal({ path: ADDRESS, line: null });
    app.say({ key: "toast.address" });
  } else if (what !== "cards" && size && size.weight > size.budget) {
    find("#raise").focus();
  } else {
    return false;
  }
  return true;
}

async function download(app: App, what: Download): Promise<void> {
  const { builder, timeline, engine, intake } = app;
  await intake.reading;
  // The catalogue is the person's own text, so it can be had with errors, and without Python.
  await builder.until(() => (what === "list" ? !timeline.step.edits.length : builder.isChecked));
  const { text, files } = timeline.step;
  if (what === "list") return saveAs("games.yaml", text);
  if (isHeldUp(app, what)) return;
  const { data, problems } = await engine.ask(what, { text, files });
  fill(find("#download-problems"), ...problems.map(listProblem));
  if (data === null) return;
  saveAs(FILES[what].name, fromBase64(data), FILES[what].type);
  if (what === "site") app.show("online");
  else if (what === "cards") app.say({ key: "toast.cards" });
  else if (app.form?.games.some((game) => game.builtin)) app.say({ key: "toast.page" });
}

export function downloadsView(app: App): View {
  for (const control of findAll("[data-download]")) {
    control.addEventListener("click", async () => {
      if (control.ariaBusy) return;
      control.ariaBusy = "true";
      await download(app, control.dataset.download as Download).catch((error) => {
        console.warn(error);
        app.say({ key: "toast.failed" });
      });
      control.ariaBusy = null;
    });
  }
  return {
    update() {
      // Until there is a list of one's own, bringing one is the next step.
      find("#download-site").classList.toggle("primary", app.tab !== "list");
      if (!app.builder.isChecked) fill(find("#download-problems"));
    },
  };
}
