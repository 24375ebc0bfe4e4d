// How things stand: the start, the problems, the budget, and whether the draft is kept.
import type { App, View } from "../app";
import { find, setAttributes, setText } from "../dom";
import { type Key, language, t } from "../words";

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
  const state: Key = isWorking
    ? "preview.working"
    : errors
      ? "preview.stale"
      : app.isUntouched
        ? "preview.sample"
        : "preview.current";
  setText(find("#preview-state"), t(state));
  setAttributes(find("#problems"), {
    hidden: !count,
    class: `problem ${errors ? "error" : "warning"}`,
  });
  setText(
    find("#problem-count"),
    count ? t(errors ? "problems.errors" : "problems.notes", { count }) : "",
  );
  const work = isWorking ? "building" : builder.isChecked ? "done" : "checking";
  setAttributes(document.documentElement, { "data-work": work });
}

function showMeter({ builder: { size } }: App): void {
  const meter = find("#meter");
  const isOver = !!size && size.weight > size.budget;
  const share = size ? size.weight / size.budget : 0;
  const text = size
    ? t("meter.size", { size: kilobytes(size.weight), budget: kilobytes(size.budget) })
    : "–";
  setAttributes(meter, {
    "aria-valuenow": Math.min(100, Math.round(share * 100)),
    "aria-valuetext": text,
  });
  meter.style.setProperty("--share", `${Math.min(1, share)}`);
  meter.dataset.level = isOver ? "over" : share > NEARLY_FULL ? "near" : "fine";
  setText(find("#meter-text"), text);
  find("#too-long").hidden = !isOver;
  setText(find("#raise"), t("meter.raise", { budget: size?.fitting ?? "" }));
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
    const fitting = builder.size?.fitting;
    builder.size = undefined;
    if (fitting) app.set(["site", "budget"], fitting);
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
