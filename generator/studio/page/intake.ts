// A list on its way into the draft. It is held in memory only, since it may have private columns.
import {
  type Bringing,
  type Choices,
  type Listing,
  type Problem,
  problemOf,
  type Way,
} from "./answers";
import type { App } from "./app";
import { Interrupted } from "./engine";
import { asBase64, type Folder, folderAsBase64 } from "./files";
import { fieldOf } from "./pointing";
import type { Draft } from "./timeline";
import { language, t } from "./words";

const PASTED = "pasted.txt";

interface Answered {
  choices: Choices;
  listing: Listing;
}

export interface Arrival {
  name: string;
  content: Blob | Folder;
  choices: Choices;
  /** What the choices would make of the draft `basis`. Missing while that is worked out. */
  listing?: Listing;
  basis?: Draft;
  /** gamereel failed on it. */
  fault?: Problem;
  /** The draft that it arrived to, and the last reading that went in. */
  met?: Draft;
  taken?: Answered;
  /** The reading that the choices correct. */
  earlier?: Listing;
  onTaken?: () => void;
}

const isSame = (one: Draft | undefined, other: Draft) =>
  one?.text === other.text && one.files === other.files && !other.edits.length;

export class Intake {
  arrival?: Arrival;
  /** The person is saying which column holds what. */
  isPointing = false;
  /** How many lists have gone into the draft. */
  accepted = 0;
  /** Resolves when the list that is being read has been. */
  reading: Promise<void> = Promise.resolve();
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get isReading(): boolean {
    return !!this.arrival && !this.arrival.listing && !this.arrival.fault;
  }

  /** A listing that waits for a yes, since it would remove or overwrite something. */
  get proposal(): Listing | undefined {
    const { listing, taken } = this.arrival ?? {};
    return listing?.ok && listing !== taken?.listing && !this.isPointing ? listing : undefined;
  }

  get title(): string {
    return this.arrival?.name === PASTED ? t("list.pasted") : (this.arrival?.name ?? "");
  }

  bring(name: string, content: Blob | Folder, onTaken?: () => void): void {
    const way = this.app.timeline.step.isSample ? "replace" : "update";
    this.read({ name, content, choices: { way }, onTaken });
  }

  bringText(text: string): void {
    const way = this.app.timeline.step.isSample ? "replace" : "add";
    this.read({ name: PASTED, content: new Blob([text]), choices: { way } });
  }

  /** Reads the same list again, with another answer. */
  choose(changes: Partial<Choices>): void {
    if (!this.arrival) return;
    const { choices, listing, taken, earlier } = this.arrival;
    const isCorrection = ["columns", "sheet", "encoding"].some((key) => key in changes);
    this.read({
      ...this.arrival,
      choices: { ...choices, ...changes },
      earlier: earlier ?? (isCorrection ? (taken?.listing ?? listing) : undefined),
    });
  }

  /** Puts the reading that is shown to another use. */
  useAs(way: Way): void {
    const { choices, listing } = this.arrival ?? {};
    if (!this.arrival || !choices) return;
    const columns = listing?.options.columns ?? choices.columns;
    const sheet = listing?.options.sheet ?? choices.sheet;
    this.read({ ...this.arrival, choices: { ...choices, columns, sheet, way } });
  }

  /** The yes. It holds for the draft that the person was told about, and for no later one. */
  consent(): void {
    const { arrival } = this;
    if (!arrival?.listing) return;
    if (isSame(arrival.basis, this.app.timeline.step)) this.take(arrival, arrival.listing);
    else this.read(arrival);
    this.app.update();
  }

  /** The no. It leads back to the last reading that went in, if one did. */
  decline(): void {
    const { arrival } = this;
    this.dismiss();
    if (arrival?.taken) this.arrival = { ...arrival, ...arrival.taken, earlier: undefined };
    this.app.show(this.arrival ? "games" : "list");
  }

  point(): void {
    this.isPointing = true;
    this.app.show("list");
  }

  dismiss(): void {
    this.arrival = undefined;
    this.isPointing = false;
  }

  /** Python cannot be interrupted, so it is started afresh. */
  cancel(): void {
    this.decline();
    this.release();
    if (this.app.engine.state === "ready") this.app.engine.start();
  }

  private read(from: Arrival): void {
    const arrival = { ...from, listing: undefined, fault: undefined };
    this.arrival = arrival;
    this.isPointing = false;
    this.app.builder.isHeld = true;
    this.app.toast = undefined;
    this.app.show("list");
    this.reading = this.work(arrival);
  }

  private async work(arrival: Arrival): Promise<void> {
    try {
      const listing = await this.listingOf(arrival);
      if (listing) this.receive(arrival, listing);
    } catch (error) {
      if (!(error instanceof Interrupted)) arrival.fault = problemOf(error as Error);
      else if (this.arrival === arrival) this.dismiss();
    }
    if (!this.isReading) this.release();
  }

  /** Nothing, if another list has arrived meanwhile. */
  private async listingOf(arrival: Arrival): Promise<Listing | undefined> {
    const { engine, builder, timeline } = this.app;
    const { content } = arrival;
    const data = await (content instanceof Blob ? asBase64(content) : folderAsBase64(content));
    let listing: Listing | undefined;
    // Edits that are made meanwhile would be lost, so the list then meets those too.
    while (this.arrival === arrival && !(listing && isSame(arrival.basis, timeline.step))) {
      await builder.until(() => timeline.isWritten);
      arrival.basis = timeline.step;
      if (!arrival.taken) arrival.met = timeline.step;
      listing = await engine.ask("bring", questionOf(arrival, timeline.step, data));
    }
    return this.arrival === arrival ? listing : undefined;
  }

  private receive(arrival: Arrival, listing: Listing): void {
    arrival.listing = listing;
    this.isPointing = listing.needs === "columns" && canPoint(listing);
    if (listing.ok && !listing.losses.length) this.take(arrival, listing);
  }

  private take(arrival: Arrival, listing: Listing): void {
    const { text, files, way } = listing;
    // From here on the list is in the draft, so a further reading of it is an update.
    arrival.choices = { ...arrival.choices, way: way === "add" ? "add" : "update" };
    arrival.taken = { choices: arrival.choices, listing };
    arrival.earlier = undefined;
    this.accepted++;
    this.app.tab = "games";
    this.app.replaceDraft({ text, edits: [], files, isSample: false });
    arrival.onTaken?.();
    arrival.onTaken = undefined;
  }

  private release(): void {
    this.app.builder.isHeld = false;
    this.app.builder.keepUp();
    this.app.update();
  }
}

/** Not where a file has tables that differ, since one answer would be for all of them. */
export const canPoint = ({ columns }: Listing): boolean =>
  columns.length > 1 && new Set(columns.map(({ number }) => number)).size === columns.length;

function questionOf(arrival: Arrival, draft: Draft, data: Bringing["data"]): Bringing {
  const { text, files, isSample: sample, typedOver: typed_over } = draft;
  const { name, choices, earlier, met } = arrival;
  const question = {
    text,
    files,
    typed_over,
    sample,
    name,
    data,
    language: language(),
    ...choices,
  };
  if (!earlier) return question;
  const { games, sheet, encoding } = earlier;
  const columns = earlier.columns.map((one) => ({ ...one, field: fieldOf(one, earlier) }));
  const before = met && !met.isSample ? met.text : "";
  return { ...question, earlier: { games, columns, sheet, encoding, met: before } };
}
