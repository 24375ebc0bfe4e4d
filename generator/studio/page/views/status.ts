// How things stand: the start, the problems, the budget, and whether the draft is kept.
import type { App, View } from "../app";
import { find, setAttributes, setText } from "../dom";
import { type Key, language, t } from "../words";
import { missingLogo } from "./problem-text";

const NEARLY_FULL = 0.9;
const kilobytes = (bytes: number) =>
  (bytes / 1000).toLocaleString(language(), { maximumFractionDigits: 1 });

function showStart({ engine, builder, about }: App): void {
  const { state, progress } = engine;
  const hasFailed = state === "unreachable" || state === "broken";
  const isWaiting = !builder.pages && !builder.isPreviewed;
  find("#start").hidden = state === "ready" && !isWaiting;
  find("#retry").hidden = !hasFailed;
  setText(find("#start-text"), t(`start.${state}`));
  setAttributes(find("#progress"), { value: state === "loading" && progress, hidden: hasFailed });
  setAttributes(document.documentElement, {
    "data-ready": state === "ready" && !!about,
    "data-offline": engine.worksOffline,
  });
}

function showProblems(app: App): void {
  const { builder, intake } = app;
  const errors = builder.errors.length;
  const count = errors || builder.problems.length;
  const isWorking = intake.isReading || !builder.isPreviewed;
  const shown = app.isUntouched ? "sample" : builder.shows;
  const state: Key = `preview.${isWorking ? "working" : shown}`;
  setText(find("#preview-state"), t(state));
  setAttributes(find("#problems"), {
    hidden: !count,
    class: `problem ${errors ? "error" : "warning"}`,
  });
  const name = missingLogo(app);
  const counted = t(errors ? "problems.errors" : "problems.notes", { count });
  setText(find("#problem-count"), name ? t("logo.missing", { name }) : counted);
  const work = isWorking ? "building" : builder.isChecked ? "done" : "checking";
  setAttributes(document.documentElement, { "data-work": work });
}

/** A budget that follows the list is no limit, so there is only a size to show. */
function showMeter({ builder: { size } }: App): void {
  const meter = find("#meter");
  const { weight = 0, budget } = size ?? {};
  const share = budget ? weight / budget : 0;
  const values = { size: kilobytes(weight), budget: kilobytes(budget ?? 0) };
  const text = size ? t(budget ? "meter.share" : "meter.size", values) : "–";
  setAttributes(meter, {
    hidden: !budget,
    "aria-valuenow": Math.min(100, Math.round(share * 100)),
    "aria-valuetext": text,
  });
  meter.style.setProperty("--share", `${Math.min(1, share)}`);
  meter.dataset.level = share > 1 ? "over" : share > NEARLY_FULL ? "near" : "fine";
  setText(find("#meter-text"), text);
  find("#too-long").hidden = share <= 1;
}

function showKeeping({ storage, isUntouched }: App): void {
  const isWorking = storage.state === "working";
  find("#no-storage").hidden = isWorking;
  setText(find("#no-storage"), isWorking ? "" : t(`storage.${storage.state}` as Key));
  setText(find("#kept"), t(isWorking && !isUntouched ? "storage.saved" : "storage.private"));
}

export function statusView(app: App): View {
  const { builder, engine, storage } = app;
  let visited = 0;
  find("#retry").addEventListener("click", () => engine.start());
  find("#show-problem").addEventListener("click", () => {
    const problems = builder.errors.length ? builder.errors : builder.problems;
    const next = problems[visited++ % problems.length];
    if (next) app.reveal(next);
  });
  find("#raise").addEventListener("click", () => {
    builder.size = undefined;
    app.set(["site", "budget"], null);
    find("#download-site").focus();
  });
  addEventListener("beforeunload", (event) => {
    if (storage.state !== "working" && !app.isUntouched) event.preventDefault();
  });
  return {
    update() {
      for (const show of [showStart, showProblems, showMeter, showKeeping]) show(app);
    },
  };
}
