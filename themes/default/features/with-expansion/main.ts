// An expansion may let other numbers play. Where only that fits, the game says which.
import { find, findAll, spoken } from "../../scripts/shared/dom";
import { holds } from "../filters/amounts";
import { part } from "../picker/part";

part((picker) => {
  const words = find("#only-with");
  for (const { facts } of picker.games) {
    if (facts.seats) facts.players = `${facts.players} ${facts.seats}`;
  }
  picker.remarks.push((game) => {
    const { players, seats } = game.facts;
    const typed = picker.filters.get("players");
    // The game's own range is the first.
    if (!typed || !seats || holds(`${players}`, typed)) return;
    const expansions = findAll("[data-seats]", game.card());
    const needed = expansions.find(({ dataset }) => holds(`${dataset.seats}`, typed));
    return needed && spoken(words).split("{name}").join(spoken(needed));
  });
});
