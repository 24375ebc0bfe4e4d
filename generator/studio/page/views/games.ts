// The table of games. It holds one page of rows at a time, so its speed is that of a short list.
import type { App, View } from "../app";
import { element, fill, find, setText, whenChanged } from "../dom";
import { type Fields, isFields, type Path, type Value } from "../model";
import { anyText } from "../values";
import { t } from "../words";
import { bringIntoView, fieldFor } from "./fields";
import { COLUMNS } from "./game-details";
import { GameRow, nameOf, type RowActions } from "./game-row";
import { wireReordering } from "./reorder";
import type { TileDialog } from "./tile-dialog";

const PAGE_ROWS = 40;

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const inEveryLanguage = (value?: Value) => (isFields(value) ? Object.values(value) : value);
const searchText = ({ name, builtin, kind }: Fields) =>
  folded([name, builtin, kind].map(inEveryLanguage).join(" "));

export class GamesView implements View, RowActions {
  private readonly list = find("#rows");
  private readonly search = find<HTMLInputElement>("#find");
  private readonly rows: GameRow[] = [];
  private readonly app: App;
  private readonly tiles: TileDialog;
  /** The positions of the games that the search found. A game stays while it is renamed. */
  private found: number[] = [];
  private total = 0;
  private page = 0;
  private open?: number;

  constructor(app: App, tiles: TileDialog) {
    this.app = app;
    this.tiles = tiles;
    this.search.addEventListener("input", () => this.turnTo(0));
    find("#add").addEventListener("click", () => this.add());
    find("#earlier").addEventListener("click", () => this.turnTo(this.page - 1));
    find("#later").addEventListener("click", () => this.turnTo(this.page + 1));
    wireReordering(this.list, (index, to) => this.move(index, to, ".grip"));
  }

  update(): void {
    const { form, about, tab } = this.app;
    if (tab !== "games" || !form || !about) return;
    this.startAtTop(this.app.intake.accepted);
    const isTyping = this.list.contains(document.activeElement) && form.games.length === this.total;
    if (!isTyping || !this.search.value) this.findGames(form.games, this.search.value);
    const lastPage = Math.max(0, Math.ceil(this.found.length / PAGE_ROWS) - 1);
    this.page = Math.max(0, Math.min(this.page, lastPage));
    const first = this.page * PAGE_ROWS;
    const shown = this.found.slice(first, first + PAGE_ROWS);

    for (const row of this.rows.splice(shown.length)) row.element.remove();
    shown.forEach((index, at) => {
      const row = this.rows[at] ?? new GameRow(this.app, about, this);
      if (!this.rows[at]) this.list.append(row.element);
      this.rows[at] = row;
      row.show(index, index === this.open);
    });
    const range = { first: first + 1, last: first + shown.length, count: this.found.length };
    setText(find("#range"), t("games.range", range));
    setText(
      find("#no-games"),
      shown.length ? "" : t(form.games.length ? "games.none" : "how.games"),
    );
    find("#pager").hidden = !lastPage;
    find("#earlier").ariaDisabled = `${!this.page}`;
    find("#later").ariaDisabled = `${this.page === lastPage}`;
  }

  reveal([section, index, ...keys]: Path): boolean {
    if (section !== "games" || !this.app.form) return false;
    if (typeof index !== "number") {
      if (this.app.form.games.length) return false;
      this.app.show("games");
      find("#add").focus();
      return true;
    }
    const [key = "name"] = keys;
    const isPicture = ["tile", "mark", "color"].includes(`${key}`);
    if (!isPicture && !this.app.about?.fields.some((field) => field.key === key)) return false;
    if (!isPicture && !COLUMNS.includes(`${key}`)) this.open = index;
    const row = this.rowOf(index);
    bringIntoView(fieldFor(row, [key]) ?? (row.querySelector(".tile") as HTMLElement));
    return true;
  }

  move(index: number, wanted: number, focus: string): void {
    const to = Math.max(0, Math.min(wanted, this.total - 1));
    if (to === index) return;
    this.open = this.open === index ? to : undefined;
    (document.activeElement as HTMLElement).blur();
    this.app.rearrange({ op: "move", index, to });
    this.rowOf(to).querySelector<HTMLElement>(focus)?.focus();
    setText(find("#spoken"), t("games.moved", { position: to + 1, count: this.total }));
  }

  remove(index: number): void {
    const name = nameOf(this.app.form?.games[index], this.app.textLanguage);
    const at = this.rows.findIndex((row) => row.index === index);
    this.open = undefined;
    this.app.rearrange({ op: "remove", index });
    const next = (this.rows[at] ?? this.rows.at(-1))?.element.querySelector<HTMLElement>(".bin");
    (next ?? find("#add")).focus();
    this.app.say({ key: "toast.removed", values: { name }, offersUndo: true });
  }

  toggleDetails(index: number): void {
    this.open = this.open === index ? undefined : index;
    this.update();
    this.list.querySelector(".open")?.scrollIntoView({ block: "nearest" });
  }

  pickTile(index: number): void {
    this.tiles.open(index);
  }

  private readonly startAtTop = whenChanged((_lists: number) => {
    this.search.value = "";
    this.page = 0;
    this.open = undefined;
    find("#panel-games").scrollTop = 0;
  });

  private readonly findGames = whenChanged((games: Fields[], query: string) => {
    const words = folded(query).split(/\s+/).filter(Boolean);
    const fits = (game: Fields) => words.every((word) => searchText(game).includes(word));
    this.found = games.flatMap((game, index) => (fits(game) ? index : []));
    this.total = games.length;
    this.offerKinds([...new Set(games.map((game) => anyText(game.kind, "")))].join("\n"));
  });

  private readonly offerKinds = whenChanged((kinds: string) => {
    const options = kinds.split("\n").filter(Boolean);
    fill(find("#kinds"), ...options.map((value) => element("option", { value })));
  });

  private add(): void {
    this.app.addGame(t("games.new"));
    const name = fieldFor(this.rowOf(this.total - 1), ["name"]) as HTMLInputElement;
    bringIntoView(name);
    name.select();
  }

  private turnTo(page: number): void {
    this.page = page;
    this.update();
    find("#panel-games").scrollTop = 0;
  }

  /** Turns to the game's page. */
  private rowOf(index: number): HTMLElement {
    this.app.show("games");
    if (!this.found.includes(index)) this.search.value = "";
    this.update();
    this.page = Math.floor(this.found.indexOf(index) / PAGE_ROWS);
    this.update();
    return this.rows.find((row) => row.index === index)?.element as HTMLElement;
  }
}
