// The game of the day heads the list, while it fits the filters.
import { gameOfTheDay } from "../../scripts/shared/daily";
import { contentOf, create, maybe, onPress, showIf } from "../../scripts/shared/dom";
import { dayNumber } from "../../scripts/shared/random";
import { watchClock } from "../picker/clock";
import type { Game, Picker } from "../picker/part";

export function wireDaily(picker: Picker): void {
  const button = maybe("#daily");
  let shownDay: number | undefined;
  let game: Game | undefined;

  function show(): void {
    const day = dayNumber(new Date());
    if (day !== shownDay) {
      const here = picker.games.filter(({ isOut }) => !isOut);
      const ids = here.map(({ id }) => id);
      shownDay = day;
      game = here[ids.indexOf(gameOfTheDay(ids, day))];
      const [tile = "", name = ""] = game ? picker.portrait(game) : [];
      button?.replaceChildren(tile, create("small", ...contentOf(maybe("#daily-label"))), name);
    }
    showIf(button, game && picker.listed.includes(game) && !picker.unknown.has(game));
  }

  picker.on("refresh", show);
  watchClock(show);
  onPress(button, () => {
    if (game && !picker.isSpinning) picker.spinTo(game);
  });
}
