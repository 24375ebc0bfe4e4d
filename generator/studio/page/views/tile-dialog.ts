// Picks a mark from pictures, for a game or for the app's icon, and a game's colour.
import type { App, View } from "../app";
import { element, fill, find, findAll, pictureUrl, setAttributes, setText } from "../dom";
import type { Path } from "../model";
import { anyText } from "../values";
import { named, t } from "../words";
import type { Part } from "./fields";
import { type Colour, swatches } from "./swatches";

export class TileDialog implements View {
  private readonly dialog = find<HTMLDialogElement>("#tile");
  private readonly marks = find("#marks");
  private readonly app: App;
  private colours?: Part;
  /** The game's position. Without one, the dialog is for the icon. */
  private game?: number;

  constructor(app: App) {
    this.app = app;
    this.dialog.addEventListener("click", ({ target }) => {
      if (target === this.dialog || (target as Element).closest("[data-closes]"))
        this.dialog.close();
    });
    this.marks.addEventListener("change", ({ target }) =>
      app.set(this.markPath, (target as HTMLInputElement).value || null, true),
    );
  }

  private get markPath(): Path {
    return this.game === undefined ? ["site", "icon"] : ["games", this.game, "mark"];
  }

  async open(game?: number): Promise<void> {
    this.game = game;
    this.colours ??= this.colourChoices();
    this.dialog.showModal();
    this.update();
    if (!this.marks.childElementCount) await this.loadMarks();
  }

  update(): void {
    const { app, game } = this;
    if (!this.dialog.open || !this.colours) return;
    const isIcon = game === undefined;
    if (!isIcon && !app.form?.games[game]) this.dialog.close(); // undone meanwhile
    const name = isIcon ? "" : anyText(app.valueAt(["games", game, "name"]), app.textLanguage);
    const picture = isIcon ? app.builder.site?.icon : app.form?.tiles[game];
    setText(find("#tile-title"), isIcon ? t("site.icon") : name || t("field.tile"));
    setAttributes(find("#tile-now"), {
      src: picture ? pictureUrl(picture) : undefined,
      hidden: !picture,
    });
    this.colours.element.hidden = isIcon;
    this.colours.update();
    const mark = anyText(app.valueAt(this.markPath), "").toLowerCase();
    for (const radio of findAll<HTMLInputElement>("input", this.marks)) {
      radio.checked = radio.value === mark;
    }
  }

  private colourChoices(): Part {
    const path = () => ["games", this.game ?? 0, "color"];
    const part = swatches({
      name: "tile-color",
      legend: "field.color",
      colours: this.app.about?.palette ?? [],
      current: () => this.app.valueAt(path()) as Colour | undefined,
      pick: (colour) => this.app.set(path(), colour, true),
    });
    find("#tile-colours").append(part.element);
    return part;
  }

  private async loadMarks(): Promise<void> {
    const radio = (value: string) => element("input", { type: "radio", name: "mark", value });
    const automatic = radio("");
    setAttributes(automatic, named("automatic"));
    const choices = (await this.app.engine.ask("marks", {})).map(({ name, picture }) => {
      const image = element("img", { src: pictureUrl(picture), alt: name, lang: "en" });
      return element("label", { title: name }, radio(name), image);
    });
    fill(this.marks, element("label", { class: "automatic" }, automatic), ...choices);
    this.update();
  }
}
