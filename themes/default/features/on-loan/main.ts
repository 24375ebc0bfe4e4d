// A game that is on loan or being repaired is listed and marked, but no draw lands on it.
import { find, maybe, spoken } from "../../scripts/shared/dom";
import { part } from "../picker/part";

part((picker) => {
  const words = find("#out");
  const ids = new Set(words.dataset.ids?.split(" "));
  for (const game of picker.games) game.isOut = ids.has(game.id);
  picker.sieves.push((games) => games.filter(({ isOut }) => !isOut));
  picker.remarks.push((game, place) => {
    const saysSo = place === "card" && maybe("[data-out]", game.card());
    return game.isOut && !saysSo ? spoken(words) : undefined;
  });
});
