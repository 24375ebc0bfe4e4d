// Keeps the text, the preview and the checks in step with the draft, quickest first.
import { type Pages, type Problem, problemOf, type Site, type Size, type Source } from "./answers";
import { type Engine, Interrupted } from "./engine";
import { condensed } from "./model";
import type { Step, Timeline } from "./timeline";

/** Typing is left this long to go on. A list that is slow to build waits longer. */
const SHORTEST_PAUSE_MS = 40;
const LONGEST_PAUSE_MS = 900;
const PAUSE_PER_BUILD_TIME = 0.3;
const PAUSE_BEFORE_CHECK_MS = 700;

const isSame = (one: Source | undefined, other: Source) =>
  one?.text === other.text && one.files === other.files;

export class Builder {
  /** From the last draft that could be shown. */
  site?: Site;
  /** Whether that is this draft, this one without its wrong values, or an earlier one. */
  shows: "current" | "partial" | "stale" = "current";
  pages?: Pages;
  size?: Size;
  problems: Problem[] = [];
  /** Set while another job, such as an import, should go first. */
  isHeld = false;
  onRefusal = () => {};
  private previewed?: Source;
  private checked?: Source;
  private stepCount = 0;
  private changedAt = 0;
  private buildMs = 0;
  private isRunning = false;
  private waiting: (() => void)[] = [];
  private wake = () => {};
  private readonly engine: Engine;
  private readonly timeline: Timeline;
  private readonly onChange: () => void;

  constructor(engine: Engine, timeline: Timeline, onChange: () => void) {
    this.engine = engine;
    this.timeline = timeline;
    this.onChange = onChange;
  }

  get isPreviewed(): boolean {
    return this.timeline.isWritten && isSame(this.previewed, this.timeline.step);
  }

  get isChecked(): boolean {
    return this.isPreviewed && isSame(this.checked, this.timeline.step);
  }

  get errors(): Problem[] {
    return this.problems.filter((problem) => problem.severity === "error");
  }

  /** To be called whenever the draft has changed. */
  keepUp(): void {
    if (this.stepCount !== this.timeline.stepCount) this.changedAt = performance.now();
    this.stepCount = this.timeline.stepCount;
    this.wake();
    if (!this.isRunning) this.run();
  }

  /** Hurries, and resolves once `isFarEnough` holds. */
  async until(isFarEnough: () => boolean): Promise<void> {
    while (!isFarEnough()) {
      const progress = new Promise<void>((resume) => this.waiting.push(resume));
      this.keepUp();
      await progress;
    }
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    while (!this.isChecked && !(this.isHeld && this.timeline.isWritten)) {
      const pauseMs = this.changedAt + this.pauseMs() - performance.now();
      if (pauseMs > 0 && !this.waiting.length) {
        await new Promise<void>((wake) => {
          this.wake = wake;
          setTimeout(wake, pauseMs);
        });
        continue;
      }
      const { step } = this.timeline;
      await this.advance(step).catch((error) => this.giveUp(step, error));
      this.onChange();
      for (const resume of this.waiting.splice(0)) resume();
    }
    this.isRunning = false;
  }

  private pauseMs(): number {
    const typing = Math.min(LONGEST_PAUSE_MS, this.buildMs * PAUSE_PER_BUILD_TIME);
    if (this.isPreviewed) return this.buildMs + PAUSE_BEFORE_CHECK_MS;
    return Math.max(SHORTEST_PAUSE_MS, typing);
  }

  private advance(step: Step): Promise<void> {
    if (!this.timeline.isWritten) return this.write(step);
    const source = { text: step.text, files: step.files };
    return this.isPreviewed ? this.check(source) : this.preview(source);
  }

  private async write(step: Step): Promise<void> {
    const question = { text: step.text, edits: condensed(step.edits) };
    const { text, form, refused } = await this.engine.ask("edit", question);
    this.timeline.settle(step, text, form, refused);
    if (isSame(this.previewed, this.timeline.step)) this.previewed = undefined; // for its tiles
    if (refused) this.onRefusal();
  }

  private async preview(source: Source): Promise<void> {
    const started = performance.now();
    const { site, problems } = await this.engine.ask("preview", source);
    this.buildMs = performance.now() - started;
    // A page that is one keystroke behind is still news, but its problems may be misplaced.
    if (site) Object.assign(this, { site, pages: site.pages });
    if (!this.isCurrent(source)) return;
    this.problems = problems;
    this.previewed = source;
    this.checked = this.errors.length ? source : undefined;
    this.shows = this.errors.length ? "partial" : "current";
    if (site) this.timeline.showTiles(site.tiles);
    else this.shows = "stale";
  }

  private async check(source: Source): Promise<void> {
    const { problems, size, pages } = await this.engine.ask("check", source);
    if (!this.isCurrent(source)) return;
    Object.assign(this, { problems, checked: source }, size && { size, pages });
  }

  private isCurrent(source: Source): boolean {
    return this.timeline.isWritten && isSame(source, this.timeline.step);
  }

  /** A fault in gamereel is shown like any other problem, and is not run into again. */
  private giveUp(step: Step, error: Error): void {
    if (error instanceof Interrupted) return;
    this.problems = [problemOf(error)];
    this.shows = "stale";
    this.previewed = step;
    this.checked = step;
    if (step.edits.length || step.form === undefined)
      this.timeline.settle(step, step.text, null, true);
    console.warn(error);
  }
}
