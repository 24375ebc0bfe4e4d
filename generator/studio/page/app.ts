// All that the views share. They read it, call its methods, and are updated after each change.
import type { About, Pages, Problem } from "./answers";
import { Builder } from "./builder";
import { Engine } from "./engine";
import { Intake } from "./intake";
import {
  type Edit,
  type Form,
  isFields,
  type Path,
  startsWith,
  type Value,
  valueAt,
} from "./model";
import { draftOf, type Saved, toSaved } from "./saved";
import type { DraftStorage } from "./storage";
import { type Draft, isSameDraft, Timeline } from "./timeline";
import type { Key } from "./words";

/** The text of content/games.yaml, filled in by assemble/folder.py. */
declare const SAMPLE: string;

export type Tab = "list" | "games" | "look" | "online" | "yaml";

export interface View {
  update(): void;
  /** Moves the focus to the field at `path`, if this view has one. */
  reveal?(path: Path): boolean;
}

export interface Toast {
  key: Key;
  values?: Record<string, string | number>;
  offersUndo?: boolean;
}

const blank = (): Draft => ({ text: SAMPLE, edits: [], files: {}, isSample: true });

export class App {
  readonly engine = new Engine(() => this.update());
  readonly timeline: Timeline;
  readonly builder: Builder;
  readonly intake: Intake;
  readonly storage: DraftStorage;
  readonly views: View[] = [];
  about?: About;
  tab: Tab;
  toast?: Toast;
  /** The language in which the forms show and take the site's texts. */
  chosenLanguage = "";
  /** The names of games that were typed in since the last download. Nothing knows their ids yet. */
  readonly freshNames = new Set<string>();
  private stored: { draft: Draft; pages?: Pages; isOthers?: boolean };

  constructor(storage: DraftStorage, saved?: Saved) {
    this.storage = storage;
    this.timeline = new Timeline(saved ?? blank(), () => this.draftChanged());
    this.builder = new Builder(this.engine, this.timeline, () => this.draftChanged());
    this.builder.pages = saved?.pages[""] ? saved.pages : undefined;
    this.builder.onRefusal = () => this.say({ key: "toast.shared" });
    this.intake = new Intake(this);
    this.tab = this.isUntouched ? "list" : "games";
    this.stored = { draft: this.timeline.step, pages: this.builder.pages };
    storage.onNews = (news) => this.takeOver(news);
  }

  async start(): Promise<void> {
    this.engine.start();
    this.builder.keepUp();
    this.about = await this.engine.ask("about", {});
    this.update();
  }

  get form(): Form | undefined {
    return this.timeline.step.form ?? undefined;
  }

  get isUntouched(): boolean {
    const { text, edits } = this.timeline.step;
    return text === SAMPLE && !edits.length;
  }

  /** The site's, with the default first. */
  get languages(): string[] {
    const { site, isPreviewed, errors } = this.builder;
    // The catalogue may say "Deutsch" where the build says "de".
    if (site && isPreviewed && !errors.length) return site.languages;
    const typed = [this.valueAt(["site", "languages"]) ?? []].flat().join(" ");
    return typed.match(/[^,\s]+/g) ?? ["en"];
  }

  get textLanguage(): string {
    const { languages, chosenLanguage } = this;
    return languages.includes(chosenLanguage) ? chosenLanguage : (languages[0] as string);
  }

  valueAt(path: Path): Value | undefined {
    return this.form && valueAt(this.form, path);
  }

  isFromSample(path: Path): boolean {
    const value = this.valueAt(path);
    const texts = isFields(value) ? Object.values(value) : [];
    return texts.every((text) => SAMPLE.includes(`: ${text}`));
  }

  problemsAt(path: Path): Problem[] {
    return this.builder.problems.filter((problem) => startsWith(problem.path, path));
  }

  /** A run of values that are typed into one field is one step to undo. */
  set(path: Path, value: Value | null, isTyping = false): void {
    this.timeline.edit([{ op: "set", path, value }], isTyping ? path.join() : undefined);
  }

  /** A game that visitors or an update may know keeps its id. */
  rename(path: Path, name: Value | null, typingIn: string): void {
    const nameNow = () => JSON.stringify(this.valueAt(path.slice(0, 3)) ?? "");
    const isFresh = this.freshNames.delete(nameNow());
    this.timeline.edit([{ op: "set", path, value: name, keepsId: !isFresh }], typingIn);
    if (isFresh) this.freshNames.add(nameNow());
  }

  addGame(name: string): void {
    this.freshNames.add(JSON.stringify(name));
    this.rearrange({ op: "add", values: { name } });
  }

  /** For edits after which games have other positions. */
  rearrange(edit: Edit): void {
    this.builder.problems = this.builder.problems.filter(({ path }) => path[0] !== "games");
    this.timeline.edit([edit]);
  }

  startOver(): void {
    this.intake.dismiss();
    this.chosenLanguage = "";
    this.replaceDraft(blank());
    this.say({ key: "toast.cleared", offersUndo: true });
  }

  restore(draft: Draft): void {
    this.intake.dismiss();
    this.tab = "games";
    this.replaceDraft(draftOf(draft));
    this.say({ key: "toast.restored", offersUndo: true });
  }

  /** What the draft was stays within reach, also after the tab has been closed. */
  replaceDraft(next: Draft): void {
    const { step } = this.timeline;
    if (isSameDraft(step, next)) return;
    if (!this.isUntouched) {
      const games = this.form?.games.length ?? 0;
      this.storage.keepEarlier({ ...toSaved(step), until: Date.now(), games });
    }
    this.builder.problems = [];
    this.timeline.replace(next);
  }

  travel(direction: "undo" | "redo"): void {
    this.toast = undefined;
    this.intake.dismiss();
    this.timeline[direction]();
  }

  show(tab: Tab): void {
    this.tab = tab;
    this.update();
  }

  /** Leads to the field, or else to the line. */
  reveal({ path, line }: Pick<Problem, "path" | "line">): void {
    const revealed = (place: Path) => this.views.some((view) => view.reveal?.(place));
    if (!revealed(path)) revealed(["line", line ?? 1]);
  }

  say(toast?: Toast): void {
    this.toast = toast;
    this.update();
  }

  update(): void {
    for (const view of this.views) view.update();
  }

  private draftChanged(): void {
    this.save();
    this.builder.keepUp();
    this.update();
  }

  private save(): void {
    const { step } = this.timeline;
    const { pages } = this.builder;
    const { draft } = this.stored;
    const isEdited = (step.edits.length || draft.edits.length) && step.edits !== draft.edits;
    const isNews = !!isEdited || step.text !== draft.text || step.files !== draft.files;
    // A tab that only looks on must not write over what another one is saving.
    if (!isNews && (pages === this.stored.pages || this.isUntouched || this.stored.isOthers))
      return;
    this.stored = { draft: step, pages };
    this.storage.save(toSaved(step, pages), isNews && !step.edits.length).then(() => this.update());
  }

  /** Two tabs show one draft. What this one held stays within reach of Undo. */
  private takeOver(news: Saved): void {
    const draft = draftOf(news);
    const { edits } = draft;
    if (edits.length || isSameDraft(draft, { ...this.timeline.step, edits })) return;
    this.stored = { draft, isOthers: true };
    this.timeline.replace(this.stored.draft, "another tab");
  }
}
