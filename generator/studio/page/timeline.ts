// The draft, and the steps that Undo and Redo lead to.
import { changesGames, type Edit, edited, type Form } from "./model";

/** Whole by itself: the catalogue is `text` once `edits` are written into it. */
export interface Draft {
  text: string;
  edits: Edit[];
  /** What lies beside the catalogue, such as a logo: base64 by file name. */
  files: Record<string, string>;
  /** Its games are the sample's, so a list takes their place. */
  isSample: boolean;
  /** The text at which edits of the YAML began. It tells which column an edited text came from. */
  typedOver?: string;
}

export interface Step extends Draft {
  /** Missing until the text has been read; null if it cannot be. */
  form?: Form | null;
}

const contentOf = ({ text, edits, files }: Draft) => JSON.stringify([text, edits, files]);

export const isSameDraft = (one: Draft, other: Draft): boolean =>
  contentOf(one) === contentOf(other);

const MOST_STEPS = 100;

export class Timeline {
  step: Step;
  /** Goes up with everything that the person does to the draft. */
  stepCount = 0;
  private past: Step[] = [];
  private future: Step[] = [];
  /** The field that is being typed in. A run of changes to it is one step. */
  private typingIn?: string;
  private readonly onChange: () => void;

  constructor(first: Step, onChange: () => void) {
    this.step = first;
    this.onChange = onChange;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The text holds every edit, and the forms show that text. */
  get isWritten(): boolean {
    return !this.step.edits.length && this.step.form !== undefined;
  }

  edit(edits: Edit[], typingIn?: string, files = this.step.files): void {
    const { form, edits: earlier } = this.step;
    if (!form) return;
    const isSample = this.step.isSample && !edits.some((edit) => changesGames(form, edit));
    const next = { ...this.step, files, isSample, edits: [...earlier, ...edits] };
    this.advance({ ...next, form: edits.reduce(edited, form) }, typingIn);
  }

  replace(draft: Draft, typingIn?: string): void {
    this.advance({ ...draft, form: undefined }, typingIn);
  }

  /** Takes the text from the YAML tab. */
  retype(text: string, typingIn: string): void {
    const { files, typedOver = this.step.text } = this.step;
    this.replace({ text, edits: [], files, isSample: false, typedOver }, typingIn);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Takes in what became of `asked`. The person may have gone on editing, or undone it. */
  settle(asked: Step, text: string, read: Omit<Form, "tiles"> | null, isRefused: boolean): void {
    const { step } = this;
    if (step.text !== asked.text || asked.edits.some((edit, at) => edit !== step.edits[at])) return;
    // Later edits may count on the one that was refused.
    const edits = isRefused ? [] : step.edits.slice(asked.edits.length);
    const tiles = read?.games.map((_, at) => step.form?.tiles[at] ?? "") ?? [];
    this.step = {
      ...step,
      text,
      edits,
      form: edits.length ? step.form : read && { ...read, tiles },
    };
    this.onChange();
  }

  showTiles(tiles: string[]): void {
    const { form } = this.step;
    if (form?.games.length === tiles.length) this.step = { ...this.step, form: { ...form, tiles } };
  }

  private advance(next: Step, typingIn?: string): void {
    if (!typingIn || typingIn !== this.typingIn) {
      this.past = [...this.past, this.step].slice(-MOST_STEPS);
    }
    this.future = [];
    this.arrive(next, typingIn);
  }

  private travel(from: Step[], to: Step[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.step);
    this.arrive(next);
  }

  private arrive(step: Step, typingIn?: string): void {
    this.step = step;
    this.stepCount++;
    this.typingIn = typingIn;
    this.onChange();
  }
}
