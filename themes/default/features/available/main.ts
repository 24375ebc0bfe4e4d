// A game that is on loan or being repaired is listed and marked, but no draw lands on it.
import { find, maybe, spoken } from "../../scripts/shared/dom";
import { part } from "../picker/part";

part((picker) => {
  const words = find("#out");
  const ids = new Set(words.dataset.ids?.split(" "));
  for (const { id, facts } of picker.games) {
    if (ids.has(id)) facts.out = "yes";
  }
  picker.sieves.push((games) => games.filter(({ facts }) => !facts.out));
  picker.remarks.push((game, place) => {
    const saysSo = place === "card" && maybe("[data-out]", game.card());
    return game.facts.out && !saysSo ? spoken(words) : undefined;
  });
});
