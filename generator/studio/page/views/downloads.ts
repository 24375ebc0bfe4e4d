// What a person takes away. A press is never too early: it waits for what is under way.
import type { App, View } from "../app";
import { fill, find, findAll } from "../dom";
import { fromBase64, saveAs } from "../files";
import { listProblem } from "./problem-text";

const ADDRESS = ["site", "url"];
const FILES = {
  site: { name: "site.zip", type: "application/zip" },
  page: { name: "index.html", type: "text/html" },
  project: { name: "my-games.zip", type: "application/zip" },
  list: { name: "games.yaml", type: "application/octet-stream" },
  cards: { name: "table-cards.html", type: "text/html" },
  booklet: { name: "booklet.html", type: "text/html" },
  deck: { name: "game-cards.html", type: "text/html" },
};
type Download = keyof typeof FILES;

/** These are the person's own work, so they can be had with errors too. */
const AS_IT_IS: Download[] = ["list", "project"];
const ON_PAPER: Download[] = ["cards", "booklet", "deck"];

/** Leads to whatever is in the way, and tells whether something is. */
function isHeldUp(app: App, what: Download): boolean {
  const { errors, size } = app.builder;
  if (errors[0]) {
    app.reveal(errors[0]);
    app.say({ key: "toast.fix" });
  } else if (what === "cards" && !app.valueAt(ADDRESS)) {
    app.reveal({ path: ADDRESS, line: null });
    app.say({ key: "toast.address" });
  } else if (!ON_PAPER.includes(what) && size?.budget && size.weight > size.budget) {
    find("#raise").focus();
  } else {
    return false;
  }
  return true;
}

async function download(app: App, what: Download): Promise<void> {
  const { builder, timeline, engine, intake } = app;
  await intake.reading;
  if (intake.proposal) return; // the draft is about to change, or not
  // The catalogue can even be had without Python.
  if (what === "list" && engine.state !== "ready" && !timeline.step.edits.length) {
    return saveAs(FILES.list.name, timeline.step.text);
  }
  const isAsItIs = AS_IT_IS.includes(what);
  await builder.until(() => (isAsItIs ? timeline.isWritten : builder.isChecked));
  const { text, files, typedOver } = timeline.step;
  if (!isAsItIs && isHeldUp(app, what)) return;
  const { data, problems } = await engine.ask(
    what,
    isAsItIs ? { text, files, typed_over: typedOver } : { text, files },
  );
  fill(find("#download-problems"), ...problems.map(listProblem));
  if (data === null) return;
  saveAs(FILES[what].name, fromBase64(data), FILES[what].type);
  followUp(app, what);
}

function followUp(app: App, what: Download): void {
  const hasOtherPages = Object.keys(app.builder.pages ?? {}).length > 1;
  const printing = what === "deck" ? "toast.deck" : "toast.print";
  if (ON_PAPER.includes(what)) app.say({ key: printing, values: { name: FILES[what].name } });
  else app.freshNames.clear();
  if (what === "site") app.show("online");
  if (what === "project") app.say({ key: "toast.project" });
  if (what === "page" && hasOtherPages) app.say({ key: "toast.page" });
}

export function downloadsView(app: App): View {
  find("#to-downloads").addEventListener("click", () => find("#download-site").focus());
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
