// What engine/commands.py can be asked, and what it answers.
import type { Edit, Fields, Form, Path } from "./model";

export interface Problem {
  severity: "error" | "warning";
  message: string;
  hint: string;
  /** Its kind, or "" where gamereel names none. */
  code: string;
  line: number | null;
  path: Path;
}

/** A fault in gamereel, which is shown like any other problem. */
export function problemOf(error: Error): Problem {
  const message = error.message.trim().split("\n").at(-1) ?? "";
  return { severity: "error", message, hint: "", code: "", line: null, path: [] };
}

export interface About {
  languages: string[];
  palette: [light: string, deep: string][];
  /** `holds` is the name of a gamereel.base.fields.Value. */
  fields: { key: string; holds: string; isOnByDefault: boolean }[];
  accents: string[];
  grounds: string[];
  columnFields: string[];
  /** The column fields that may be in one language, as "rules.de". */
  translatable: string[];
  modes: string[];
  extras: string[];
}

/** HTML by its path from the site's root. */
export type Pages = Record<string, string>;

export interface Site {
  pages: Pages;
  title: Record<string, string>;
  description: Record<string, string>;
  languages: string[];
  icon: string;
  tiles: string[];
}

export interface Size {
  weight: number;
  /** Null where it follows the list. */
  budget: number | null;
}

export interface Column {
  number: number;
  heading: string;
  /** How the `columns` option names it. */
  typed: string;
  samples: string[];
  field: string | null;
  guess: string | null;
}

/** What to do with a list. "prune" also removes the games that left it, "trim" all that it lacks. */
export type Way = "update" | "prune" | "trim" | "add" | "replace";

/** As the import's options. */
export interface Choices {
  way: Way;
  columns?: string;
  /** The person has chosen each of these columns. */
  pointed?: boolean;
  sheet?: string;
  encoding?: string;
  hidden?: boolean;
  yes?: boolean;
}

export interface Tally {
  code: string;
  count: number;
  /** A row without a name goes by its number. */
  names: (string | number)[];
  field?: string;
}

export interface Question {
  code: string;
  /** In English, for a code that the studio has no words for. */
  message: string;
  columns: number[];
  examples: string[];
  /** The first is the reading that is shown. */
  choices: {
    code: string;
    label: string;
    subject: string;
    columns: string | null;
    sheet: string | null;
  }[];
}

/** Something that the draft has, and that a listing lacks. With "public", that is a column's privacy. */
export interface Loss {
  code:
    | "public"
    | "games"
    | "erased"
    | "changed"
    | "settings"
    | "logo"
    | "order"
    | "comments"
    | "text";
  field: string | null;
  count: number;
  examples: { name?: string; field?: string; before?: string; after?: string }[];
}

/** How a list was read. */
export interface Reading {
  games: Fields[];
  columns: Column[];
  sheet: string | null;
  encoding: { name: string; example: string | null } | null;
}

/** What a list would make of the draft, and the import's report on it. */
export interface Listing extends Reading, Source {
  ok: boolean;
  way: Exclude<Way, "trim"> | "open";
  /** What is opened is a site without its catalogue, as far as its page tells. */
  isReadBack?: boolean;
  needs: "columns" | "sheet" | "confirm" | null;
  questions: Question[];
  /** What gives this reading, whether it was chosen now or remembered. */
  options: { columns: string | null; sheet: string | null };
  losses: Loss[];
  unit: string;
  skipped: (Tally & { reason: string })[];
  changes: Tally[];
  /** By field, the cells that could not be read. */
  unread: Tally[];
  hidden: { rows: number; columns: number[] };
  /** Fields that the last list had, and this one has no column for. */
  missing: string[];
  sheets: string[];
  /** The encoding's example as other encodings read it. */
  spellings: Record<string, string>;
  problems: Problem[];
}

export interface Bringing extends Work, Choices {
  /** The draft's games are the sample's. */
  sample: boolean;
  language: string;
  name: string;
  /** A file, or a folder's files by their paths, as base64. */
  data: string | Record<string, string>;
  /** The reading that this one corrects, and the catalogue that the list first met. */
  earlier?: Reading & { met: string };
}

export interface Source {
  text: string;
  files: Record<string, string>;
}

/** With what tells the origins of texts that were edited in the YAML. */
export interface Work extends Source {
  typed_over?: string;
}

type Download = [Work, { data: string | null; problems: Problem[] }];

export interface Commands {
  about: [object, About];
  marks: [object, { name: string; picture: string }[]];
  bring: [Bringing, Listing];
  edit: [
    { text: string; edits: Edit[] },
    { text: string; form: Omit<Form, "tiles"> | null; refused: boolean },
  ];
  preview: [Source, { site: Site | null; problems: Problem[] }];
  check: [Source, { problems: Problem[]; size: Size | null; pages?: Pages }];
  site: Download;
  page: Download;
  project: Download;
  list: Download;
  cards: Download;
  booklet: Download;
  deck: Download;
}
