// What engine/commands.py can be asked, and what it answers.
import type { Edit, Form, Path } from "./model";

export interface Problem {
  severity: "error" | "warning";
  message: string;
  hint: string;
  line: number | null;
  path: Path;
}

export interface About {
  languages: string[];
  palette: [light: string, deep: string][];
  /** `holds` is the name of a gamereel.base.fields.Value. */
  fields: { key: string; holds: string; isOnByDefault: boolean }[];
  columnFields: string[];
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
  budget: number;
  /** A budget that leaves some room, as the catalogue writes it. */
  fitting: string;
}

export interface Column {
  number: number;
  heading: string;
  samples: string[];
  field: string | null;
  guess: string | null;
}

/** What to do with a list. "fitting" updates the draft if the two have games in common. */
export type Way = "fitting" | "replace" | "update" | "prune" | "add";

export interface Choices {
  way: Way;
  columns?: string;
  sheet?: string;
  /** The columns correct earlier ones, so what only those brought is taken out. */
  withdraws?: boolean;
}

export interface Tally {
  code: string;
  count: number;
  /** A row without a name goes by its number. */
  names: (string | number)[];
}

export interface Listing {
  ok: boolean;
  text: string;
  way: Way | "open";
  needs: "columns" | "sheet" | null;
  unit: string;
  imported: number;
  skipped: (Tally & { reason: string })[];
  changes: Tally[];
  columns: Column[];
  sheets: string[];
  sheet: string | null;
  problems: Problem[];
}

export interface Source {
  text: string;
  files: Record<string, string>;
}

type Download = [Source, { data: string | null; problems: Problem[] }];

export interface Commands {
  about: [object, About];
  marks: [object, { name: string; picture: string }[]];
  bring: [Source & Choices & { name: string; data: string; language: string }, Listing];
  edit: [
    { text: string; edits: Edit[] },
    { text: string; form: Omit<Form, "tiles"> | null; refused: boolean },
  ];
  preview: [Source, { site: Site | null; problems: Problem[] }];
  check: [Source, { problems: Problem[]; size: Size | null; pages?: Pages }];
  site: Download;
  page: Download;
  cards: Download;
}
