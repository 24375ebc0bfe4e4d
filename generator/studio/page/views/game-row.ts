// One row of the table. It shows whichever game stands at `index`.
import type { About, Problem } from "../answers";
import type { App } from "../app";
import { button, element, pictureUrl, setAttributes } from "../dom";
import { icon } from "../icons";
import type { Fields } from "../model";
import { anyText } from "../values";
import { t, tOr } from "../words";
import { fieldFor, type Part, textInput } from "./fields";
import { COLUMNS, gameDetails } from "./game-details";
import { problemText, showProblems } from "./problem-text";

export interface RowActions {
  /** `focus` selects what has the focus in the game's new row. */
  move(index: number, to: number, focus: string): void;
  remove(index: number): void;
  toggleDetails(index: number): void;
  pickTile(index: number): void;
}

export function nameOf(game: Fields | undefined, language: string): string {
  const builtin = anyText(game?.builtin, language);
  return anyText(game?.name, language) || builtin.charAt(0).toUpperCase() + builtin.slice(1);
}

export class GameRow {
  readonly element = element("li");
  index = 0;
  private readonly picture = element("img", { alt: "" });
  private readonly problems = element("div", { class: "problems", "aria-live": "polite" });
  private readonly grip = element("button", { type: "button", class: "grip" }, icon("grip"));
  private readonly tile: HTMLElement;
  private readonly opener: HTMLElement;
  private readonly bin = element("button", { type: "button", class: "bin" }, icon("remove"));
  private readonly inputs: Part[];
  private readonly makeDetails: () => Part;
  private readonly app: App;
  private details?: Part;

  constructor(app: App, about: About, actions: RowActions) {
    this.app = app;
    this.makeDetails = () => gameDetails(app, about, () => this.index, actions);
    this.tile = button({ class: "tile" }, () => actions.pickTile(this.index), this.picture);
    this.opener = button(
      { class: "opener" },
      () => actions.toggleDetails(this.index),
      icon("more"),
    );
    this.inputs = COLUMNS.map((key) =>
      textInput(app, {
        path: () => ["games", this.index, key],
        holds: about.fields.find((field) => field.key === key)?.holds ?? "TEXT",
        example: () => (key === "name" ? this.name || t("field.name") : "–"),
      }),
    );
    // The second press of a double click would land on the next game.
    this.bin.addEventListener("click", ({ detail }) => {
      if (detail < 2) actions.remove(this.index);
    });
    const inputs = this.inputs.map((input) => input.element);
    const cells = [this.grip, this.tile, ...inputs, this.bin, this.opener];
    this.element.append(element("div", { class: "cells" }, ...cells), this.problems);
  }

  private get name(): string {
    return nameOf(this.app.form?.games[this.index], this.app.textLanguage);
  }

  show(index: number, isOpen: boolean): void {
    this.index = index;
    const name = this.name || `${index + 1}`;
    const id = `game-${index}-problems`;
    const tile = this.app.form?.tiles[index];
    setAttributes(this.element, { "data-index": index, class: isOpen && "open" });
    setAttributes(this.problems, { id });
    setAttributes(this.picture, { src: tile ? pictureUrl(tile) : undefined, hidden: !tile });
    setAttributes(this.grip, { "aria-label": t("games.move", { name }), title: t("games.drag") });
    setAttributes(this.tile, { "aria-label": t("games.tile", { name }), title: t("field.tile") });
    const removal = t("games.remove", { name });
    setAttributes(this.bin, { "aria-label": removal, title: removal });
    setAttributes(this.opener, {
      "aria-label": t("games.more", { name }),
      "aria-expanded": `${isOpen}`,
    });
    for (const input of this.inputs) {
      const label = `${tOr(`field.${input.element.dataset.key}`, "")}: ${name}`;
      setAttributes(input.element, { "aria-label": label, "aria-describedby": id });
      input.update();
    }
    this.showDetails(isOpen);
    const isTold = ({ path }: Problem) =>
      this.details && fieldFor(this.details.element, path.slice(2));
    const untold = this.app.problemsAt(["games", index]).filter((problem) => !isTold(problem));
    showProblems(
      this.problems,
      untold.map((problem) => problemText(this.app, problem, true)),
    );
  }

  private showDetails(isOpen: boolean): void {
    if (isOpen && !this.details) {
      this.details = this.makeDetails();
      this.element.append(this.details.element);
    } else if (!isOpen) {
      this.details?.element.remove();
      this.details = undefined;
    }
    this.details?.update();
  }
}
