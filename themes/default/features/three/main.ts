// Three numbered games, for a show of hands or a poll.
import { create, find, findAll, maybe, onPress, spoken } from "../../scripts/shared/dom";
import { cryptoRandom } from "../../scripts/shared/random";
import { copy, linkTo } from "../links/copy";
import { type Game, part } from "../picker/part";
import { CHOICES, chooseThree } from "./choose";

/** A choice keeps its number in a link, even where one before it has left the list. */
type Choice = [number: number, game: Game];

part((picker) => {
  const button = find<HTMLButtonElement>("#three");
  const box = find("#choices");
  const poll = find("#poll");
  let choices: Choice[] = [];
  /** A link's choices need not be in this visitor's draw. Those that are must stay in it. */
  let drawable: Game[] = [];

  function buttonFor([number, game]: Choice): HTMLElement {
    const portrait = picker.portrait(game);
    portrait[1].append(" ", create("small"));
    const choice = create("button", create("span", `${number}`), ...portrait);
    choice.dataset.choice = game.id;
    choice.disabled = !!game.isOut; // since the link was made
    onPress(choice, () => {
      picker.crown(game);
      find("#draw").focus();
    });
    return choice;
  }

  function remarkOnChoices(): void {
    const remarks = findAll("small", box);
    for (const [at, [, game]] of choices.entries()) {
      remarks[at]?.replaceChildren(picker.remarksOn(game, "winner"));
    }
  }

  function lineFor([number, game]: Choice): string {
    const sentence = spoken(picker.portrait(game)[3]).replace(/\s+/g, " ");
    return `${number}. ${game.name()}${sentence && ` – ${sentence}`}\n`;
  }

  function show(games: (Game | undefined)[] = []): void {
    // Two ids of a link may name one game.
    choices = games.flatMap((game, at): Choice[] =>
      game && games.indexOf(game) === at ? [[at + 1, game]] : [],
    );
    picker.choices = games.map((game) => game?.id.replaceAll(",", "")).join();
    drawable = picker.pool.filter((game) => games.includes(game));
    box.replaceChildren(...choices.map(buttonFor));
    remarkOnChoices();
    poll.classList.remove("copied");
  }

  onPress(button, () => {
    if (picker.isSpinning) return;
    picker.putBack();
    show(chooseThree(picker.pool, cryptoRandom));
    find("button", box).focus();
  });
  onPress(poll, () => {
    copy(poll, choices.map(lineFor).join("") + linkTo([["three", `${picker.choices}`]]));
  });
  picker.on("link", (link) => {
    // A visit that is taken up again brings its choices with it.
    const wanted = link.get("three") ?? picker.choices;
    if (!wanted) return;
    const games = wanted.split(",", CHOICES).map(picker.named);
    picker.putBack();
    show(games);
    if (games.includes(undefined)) picker.notify(maybe("#gone"));
  });
  picker.on("winner", () => show());
  picker.on("refresh", () => {
    button.disabled = !picker.pool.length;
    if (drawable.some((game) => !picker.pool.includes(game))) show();
    remarkOnChoices();
  });
});
