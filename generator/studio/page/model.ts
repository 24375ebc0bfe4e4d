// A catalogue as the forms hold it. An edit shows here at once, and reaches the text a moment later.

export type Value = string | Value[] | Fields;
export interface Fields {
  [key: string]: Value;
}

/** Like ["games", 3, "players"] or ["site", "colors", "accent"]. */
export type Path = (string | number)[];

export type Edit =
  | { op: "set"; path: Path; value: Value | null; keepsId?: boolean }
  | { op: "add"; values: Fields }
  | { op: "remove"; index: number }
  | { op: "move"; index: number; to: number };

export interface Form {
  settings: Fields;
  games: Fields[];
  /** The picture of each game's tile, as last built. */
  tiles: string[];
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const startsWith = (path: Path, start: Path): boolean =>
  start.every((part, at) => part === path[at]);

export function valueAt(form: Form, [section, ...keys]: Path): Value | undefined {
  let value: Value | undefined =
    section === "site" ? form.settings : form.games[+(keys.shift() ?? 0)];
  for (const key of keys) value = isFields(value) ? value[key] : undefined;
  return value;
}

function withValue(old: Value | undefined, [key, ...rest]: Path, value: Value | null): Fields {
  const fields = { ...(isFields(old) ? old : {}) };
  const name = `${key}`;
  if (rest.length) fields[name] = withValue(fields[name], rest, value);
  else if (value === null) delete fields[name];
  else fields[name] = value;
  return fields;
}

function moved<T>(items: T[], index: number, to: number): T[] {
  const result = [...items];
  result.splice(to, 0, ...result.splice(index, 1));
  return result;
}

export function edited(form: Form, edit: Edit): Form {
  const { settings, games, tiles } = form;
  switch (edit.op) {
    case "add":
      return { settings, games: [...games, edit.values], tiles: [...tiles, ""] };
    case "remove": {
      const stays = (_: unknown, index: number) => index !== edit.index;
      return { settings, games: games.filter(stays), tiles: tiles.filter(stays) };
    }
    case "move":
      return {
        settings,
        games: moved(games, edit.index, edit.to),
        tiles: moved(tiles, edit.index, edit.to),
      };
    case "set": {
      const [section, ...keys] = edit.path;
      if (section === "site") return { ...form, settings: withValue(settings, keys, edit.value) };
      const changed = (game: Fields, index: number) =>
        index === keys[0] ? withValue(game, keys.slice(1), edit.value) : game;
      return { ...form, games: games.map(changed) };
    }
  }
}

/** Turning a built-in game on or off counts as a setting. */
export function changesGames(form: Form, edit: Edit): boolean {
  if (edit.op === "set") return edit.path[0] === "games";
  return !(edit.op === "add" ? edit.values : form.games[edit.index])?.builtin;
}

/** Without the values that the very next edit replaces, as each keystroke does. */
export function condensed(edits: Edit[]): Edit[] {
  const target = (edit?: Edit) => (edit?.op === "set" ? edit.path.join("\n") : undefined);
  return edits.filter((edit, at) => !target(edit) || target(edit) !== target(edits[at + 1]));
}
