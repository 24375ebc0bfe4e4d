// One game in full, in a dialog. A press anywhere on its card opens it.
import {
  contentOf,
  create,
  find,
  findAll,
  maybe,
  onPress,
  root,
  showIf,
  spoken,
} from "../../scripts/shared/dom";
import { linkOf, openBeside } from "../cards/cards";
import { openDialog } from "../dialog/dialog";
import { type Game, part } from "../picker/part";

part((picker) => {
  const dialog = find<HTMLDialogElement>("#details");
  const opener = find("#about");
  const link = find<HTMLAnchorElement>("#details-link");

  /** Fills the part of the dialog that is marked `name`, or hides it. Some lists have no such part. */
  function fill(name: string, ...content: (Node | string)[]): void {
    const place = maybe(`[data-shows=${name}]`, dialog);
    place?.replaceChildren(...content);
    showIf(place?.closest("section") ?? place, place?.textContent);
  }

  function show(game: Game): void {
    const card = game.card();
    const [tile, name, , text] = picker.portrait(game);
    const copies = (tag: "i" | "li", ...facts: string[]) =>
      findAll(facts.map((fact) => `[data-${fact}]`).join(), card).map((fact) =>
        create(tag, ...contentOf(fact)),
      );
    const { weight } = game.facts;
    const rating = weight ? [create("i", `${(+weight).toLocaleString(root.lang)} / 5`)] : [];
    const rules = findAll("[data-rules]").find(({ dataset }) => dataset.rules === game.id);
    find("h2", dialog).replaceChildren(tile, name);
    fill("remarks", picker.remarksOn(game, "details"));
    fill("text", text);
    fill("figures", ...copies("i", "players", "best", "minutes", "age"));
    fill("weight", ...copies("i", "weight"), ...rating);
    fill("labels", ...copies("i", "kind", "mode", "account", "tag"));
    fill("where", ...copies("i", "where"));
    fill("expansions", ...copies("li", "expansion"));
    fill("rules", ...contentOf(rules ?? null));
    link.href = linkOf(card)?.href ?? "";
    link.classList.toggle("shelved", !!game.facts.where);
    showIf(link, linkOf(card));
    openBeside(link);
    picker.emit("details", game);
    openDialog(dialog);
    dialog.scrollTop = 0;
  }

  function addButton(game: Game): HTMLElement {
    const card = game.card();
    const button = card.appendChild(create("button"));
    button.className = "about";
    linkOf(card)?.setAttribute("tabindex", "-1"); // it leads to the same as the button
    onPress(card, (press) => {
      const pressed = (press.target as Element).closest("a,button");
      const isOurs = !pressed || pressed === button || pressed === linkOf(card);
      if (!isOurs || press.ctrlKey || press.metaKey) return;
      press.preventDefault();
      show(game);
    });
    return button;
  }

  picker.on("card", (game) => {
    const button = maybe(".about", game.card()) ?? addButton(game);
    button.ariaLabel = `${spoken(opener)}: ${game.name()}`;
  });
  onPress(opener, () => {
    if (picker.target) show(picker.target);
  });
  picker.on("link", (keys) => {
    const game = picker.named(keys.get("about"));
    if (game) show(game);
  });
});
