// Remembers what was played, so that every game has its turn.

import { find, findAll, maybe, onPress, onSinglePress, spoken } from "../../scripts/shared/dom";
import { dayNumber } from "../../scripts/shared/random";
import { openDialog } from "../dialog/dialog";
import { copyLink } from "../links/copy";
import { type Game, part } from "../picker/part";
import { sortedBy } from "../sort/orders";
import { decode, encode } from "./link";
import { lacking, merged, type Play, sittingOut, without, withPlay } from "./plays";
import { createStore } from "./store";
import { DAY_MS, dateOf, listPlays, offerGames } from "./view";

const today = (): number => dayNumber(new Date());
const idsOf = (games: Game[]): string[] => games.map((game) => game.id);

part((picker) => {
  const allIds = idsOf(picker.games);
  const [read, change, resolve] = createStore(allIds);
  const dialog = find<HTMLDialogElement>("#plays");
  const select = find<HTMLSelectElement>("#plays select");
  const date = find<HTMLInputElement>("#plays input");
  const playedButton = find("#played");
  const letIn = find("#let-in");
  const handOver = find("#hand-over");
  const forgetful = find("#forgetful");
  let plays: Play[];
  let lastDays: Map<string, number>;
  let resting = new Set<string>();
  /** The plays of a link, while the dialog asks whether to merge them. */
  let offered: Play[] | undefined;

  /** Today's play of the winner, unless a new round has begun since. */
  const winnersPlay = (): Play | undefined =>
    plays.find(
      (play) =>
        play[0] === picker.target?.id &&
        play[1] === today() &&
        (resting.has(play[0]) || play === plays.at(-1)),
    );

  function showButtons(): void {
    playedButton.ariaPressed = `${!!winnersPlay()}`;
    letIn.hidden = !resting.size;
    for (const count of findAll("b", letIn)) count.textContent = `${resting.size}`;
  }

  function showDialog(): void {
    dialog.classList.toggle("merging", !!offered);
    handOver.classList.remove("copied");
    listPlays(picker, offered ? lacking(plays, offered) : plays, (play) => {
      edit((all) => without(all, play));
      dialog.focus();
    });
  }

  function recall(): void {
    plays = read();
    lastDays = new Map(plays as unknown as [string, number][]);
    for (const { id, facts } of picker.games) facts.played = lastDays.get(id)?.toString();
  }

  function update(): void {
    recall();
    picker.refresh();
    if (dialog.open) showDialog();
  }

  function edit(how: (all: Play[]) => Play[]): void {
    forgetful.hidden = change(how);
    if (!forgetful.hidden && !dialog.open) picker.notify(forgetful);
    update();
  }

  const record = (id: string, day = today()) => edit((all) => withPlay(all, id, day, allIds));

  function open(theirs?: Play[]): void {
    offered = theirs;
    offerGames(picker.games, select);
    date.valueAsNumber = today() * DAY_MS;
    date.max = date.value;
    showDialog();
    openDialog(dialog);
  }

  picker.sieves.push((games) => {
    resting = new Set(plays.length ? sittingOut(plays, idsOf(games)) : []);
    return games.filter((game) => !resting.has(game.id));
  });
  picker.orders.played = () => sortedBy(picker.games, ({ id }) => -(lastDays.get(id) ?? 0));
  picker.remarks.push(({ id }, place) => {
    const day = lastDays.get(id);
    if (!day || place === "winner") return;
    return spoken(find("#played-on")).replace("{date}", dateOf(day));
  });
  picker.on("refresh", showButtons);
  picker.on("winner", showButtons);
  picker.on("link", (link) => {
    if (!link.has("history")) return;
    const theirs = decode(link.get("history") as string);
    if (!theirs) picker.notify(find("#damaged"));
    else if (lacking(plays, resolve(theirs)).some(([id]) => id)) open(resolve(theirs));
    else picker.notify(find("#nothing-new"));
  });
  addEventListener("storage", update);
  addEventListener("visibilitychange", update);

  onSinglePress(playedButton, () => {
    const play = winnersPlay();
    if (play) edit((all) => without(all, play));
    else if (picker.target) record(picker.target.id);
  });
  for (const type of ["click", "auxclick"]) {
    maybe("#play")?.addEventListener(type, (event) => {
      const isContextMenu = (event as MouseEvent).button > 1;
      if (!isContextMenu && !winnersPlay()) playedButton.click();
    });
  }
  onPress(letIn, () => {
    record("", Math.max(today(), ...lastDays.values()));
    find("#draw").focus({ preventScroll: true });
  });
  onPress(find("#history"), () => {
    open();
    edit((all) => all); // finds out whether this browser can remember
  });
  onSinglePress(find("#add-play"), () => {
    if (date.reportValidity()) record(select.value, date.valueAsNumber / DAY_MS);
  });
  onPress(find("#merge"), () => {
    const theirs = offered as Play[];
    offered = undefined;
    edit((all) => merged(all, theirs));
    dialog.focus();
  });
  onPress(handOver, () => copyLink(handOver, [["history", encode(plays)]]));
  recall();
});
