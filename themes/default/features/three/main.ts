// Draws three games side by side, for a show of hands.
import { create, find, onPress } from "../../scripts/shared/dom";
import { cryptoRandom } from "../../scripts/shared/random";
import { type Game, part } from "../picker/part";
import { chooseThree } from "./choose";

part((picker) => {
  const button = find<HTMLButtonElement>("#three");
  const box = find("#choices");
  let choices: Game[] = [];

  function buttonFor(game: Game): HTMLElement {
    const choice = create("button", ...picker.portrait(game).slice(0, 3));
    choice.dataset.choice = game.id;
    onPress(choice, () => {
      picker.crown(game);
      find("#draw").focus();
    });
    return choice;
  }

  function show(games: Game[] = []): void {
    choices = games;
    box.replaceChildren(...games.map(buttonFor));
  }

  onPress(button, () => {
    if (picker.isSpinning) return;
    picker.putBack();
    show(chooseThree(picker.pool, cryptoRandom));
    find("button", box).focus();
  });
  picker.on("winner", () => show());
  picker.on("refresh", () => {
    button.disabled = !picker.pool.length;
    if (choices.some((game) => !picker.pool.includes(game))) show();
  });
});
