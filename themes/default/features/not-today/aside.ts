// "Not today": the games that are set aside, the buttons for that, and the bar that lists them.
import {
  create,
  find,
  maybe,
  onPress,
  onSinglePress,
  showIf,
  spoken,
} from "../../scripts/shared/dom";
import { load, parsed, save } from "../../scripts/shared/storage";
import { watchClock } from "../picker/clock";
import type { Game, Picker } from "../picker/part";

const LASTS_MS = 12 * 3_600_000;
/** Nobody goes through a longer list to strike games off. */
const MOST_CARDS_WITH_A_BUTTON = 150;

/** When each game was set aside, by id. Another tab may have changed it. */
function stored(): Map<string, number> {
  const entries = Object.entries(Object(parsed(load("aside")))) as [string, number][];
  return new Map(entries.filter(([, since]) => Math.abs(Date.now() - since) < LASTS_MS));
}

export function wireAside(picker: Picker): void {
  const skip = maybe("#skip");
  const restore = maybe("#restore");
  const restoreOne = maybe("#restore-one") ?? restore;
  const inDetails = maybe("#details-skip");
  let since = stored();

  function setAside(games: Game[], isAside: boolean): void {
    since = stored();
    for (const { id } of games) {
      if (isAside) since.set(id, Date.now());
      else since.delete(id);
    }
    save("aside", JSON.stringify(Object.fromEntries(since)));
    picker.refresh();
  }

  function toggle(game: Game): void {
    const { target, isSpinning } = picker;
    setAside([game], !since.has(game.id));
    if (game !== target || !since.has(game.id)) return;
    picker.putBack();
    if (isSpinning) picker.draw(game);
  }

  function buttonFor(game: Game): HTMLElement {
    const button = create("button");
    button.type = "button";
    button.className = "skip";
    onSinglePress(button, () => toggle(game));
    return button;
  }

  function label(button: HTMLElement, game: Game): void {
    const isAside = since.has(game.id);
    const words = spoken(isAside ? restoreOne : skip);
    if (words !== button.textContent) button.textContent = words;
    button.ariaLabel = `${spoken(skip)}: ${game.name()}${isAside ? `. ${words}` : ""}`;
    button.ariaPressed = `${isAside}`;
  }

  picker.sieves.push((games) => {
    since = stored();
    return games.filter((game) => !since.has(game.id));
  });
  picker.on("card", (game) => {
    const card = game.card();
    card.classList.toggle("skipped", since.has(game.id));
    if (!skip || inDetails || picker.games[MOST_CARDS_WITH_A_BUTTON]) return;
    label(maybe(".skip", card) ?? card.appendChild(buttonFor(game)), game);
  });
  picker.on("details", (game) => {
    if (!skip) return;
    const button = buttonFor(game);
    onPress(button, () => label(button, game));
    label(button, game);
    inDetails?.replaceChildren(button);
  });
  picker.on("refresh", () => {
    const aside = since.size ? picker.games.filter((game) => since.has(game.id)) : [];
    const buttons = aside.map((game) => {
      const button = buttonFor(game);
      button.className = "";
      button.textContent = game.name();
      button.ariaLabel = `${spoken(restoreOne)}: ${game.name()}`;
      return button;
    });
    maybe("#aside-games")?.replaceChildren(...buttons);
    showIf(maybe("#aside"), aside.length);
    showIf(restore, aside.length);
  });

  onSinglePress(skip, () => {
    if (!picker.target) return;
    setAside([picker.target], true);
    if (picker.pool.length) {
      find("#draw").focus();
      find("#draw").click();
    } else {
      picker.putBack();
      restore?.focus();
    }
  });
  onPress(restore, () => setAside(picker.games, false));
  // Whichever of its buttons was pressed is gone.
  onPress(maybe("#aside"), () => find("#draw").focus({ preventScroll: true }));
  watchClock(() => {
    if (stored().size !== since.size) picker.refresh();
  });
}
