// Remembers what was played, so that every game has its turn.

import { find, findAll, onPress, onSinglePress, spoken } from "../../scripts/shared/dom";
import { dayNumber } from "../../scripts/shared/random";
import { openDialog } from "../dialog/dialog";
import { type Game, part } from "../picker/part";
import { sortedBy } from "../sort/orders";
import { peoplesPage, wireHandover } from "./handover";
import { decode } from "./link";
import { wirePlayed } from "./played";
import {
  lacking,
  lastDaysOf,
  latestRound,
  merged,
  type Play,
  sittingOut,
  without,
  withPlay,
} from "./plays";
import { createStore } from "./store";
import { DAY_MS, dateOf, listPlays, offerGames } from "./view";

/** What the dialog shows: the history, the plays that a link would add, or just the hand-over. */
type View = "own" | "offer" | "handing";

const today = (): number => dayNumber(new Date());
const idsOf = (games: Game[]): string[] => games.map((game) => game.id);

part((picker) => {
  const allIds = idsOf(picker.games);
  const [read, change, resolve] = createStore(picker.games);
  const dialog = find<HTMLDialogElement>("#plays");
  const select = find<HTMLSelectElement>("#plays select");
  const date = find<HTMLInputElement>("#plays [type=date]");
  const letIn = find("#let-in");
  const forgetful = find("#forgetful");
  let plays: Play[];
  let round: Play[];
  let lastDays = new Map<string, number>();
  let resting = new Set<string>();
  /** What a link brings: its plays, and the address at which its people are asked about. */
  let offered: Play[] = [];
  let onwards: string | undefined;

  const resetHandover = wireHandover(picker, () => plays);

  function show(view = dialog.className): void {
    dialog.className = view;
    listPlays(picker, view === "offer" ? lacking(plays, offered) : plays, (play) => {
      edit((all) => without(all, play));
      dialog.focus();
    });
  }

  function recall(): void {
    const before = lastDays;
    plays = read();
    round = latestRound(plays, allIds);
    lastDays = lastDaysOf(plays);
    // A long list reads a game's facts at their first use, so the others' are left alone.
    for (const game of picker.games.filter(({ id }) => before.has(id) || lastDays.has(id))) {
      game.facts.played = lastDays.get(game.id)?.toString();
    }
  }

  function update(): void {
    recall();
    picker.refresh();
    if (dialog.open) show();
  }

  function edit(how: (all: Play[]) => Play[]): void {
    forgetful.hidden = change(how);
    if (!forgetful.hidden && !dialog.open) picker.notify(forgetful);
    update();
  }

  const record = (id: string, day = today()) => edit((all) => withPlay(all, id, day, allIds));

  function open(view: View): void {
    offerGames(picker.games, select);
    date.valueAsNumber = today() * DAY_MS;
    date.max = date.value;
    resetHandover();
    show(view);
    openDialog(dialog);
  }

  picker.sieves.push((games) => {
    resting = new Set(round.length ? sittingOut(round, idsOf(games)) : []);
    return games.filter((game) => !resting.has(game.id));
  });
  picker.orders.played = () => sortedBy(picker.games, ({ id }) => -(lastDays.get(id) ?? 0));
  picker.remarks.push(({ id }, place) => {
    const day = lastDays.get(id);
    if (!day || place === "winner") return;
    return spoken(find("#played-on")).replace("{date}", dateOf(day));
  });
  picker.on("refresh", () => {
    letIn.hidden = !resting.size;
    for (const count of findAll("b", letIn)) count.textContent = `${resting.size}`;
  });
  picker.on("link", (link) => {
    if (!link.has("history")) return;
    const theirs = decode(link.get("history") as string);
    const hasSetFilters = [...picker.filters.keys()].some((key) => link.has(key));
    offered = resolve(theirs ?? []);
    onwards = peoplesPage(link);
    if (!theirs) picker.notify(find("#damaged"));
    else if (lacking(plays, offered).some(([id]) => id)) open("offer");
    else if (onwards) location.assign(onwards);
    else if (!hasSetFilters) picker.notify(find("#nothing-new"));
  });
  addEventListener("storage", update);
  addEventListener("visibilitychange", update);

  wirePlayed(picker, {
    current: () => plays.filter((play) => resting.has(play[0]) || play === plays.at(-1)),
    record,
    erase: (play) => edit((all) => without(all, play)),
  });
  onPress(letIn, () => {
    record("", Math.max(today(), ...lastDays.values()));
    find("#draw").focus({ preventScroll: true });
  });
  onPress(find("#history"), () => {
    open("own");
    edit((all) => all); // finds out whether this browser can remember
  });
  onSinglePress(find("#pass-on"), () => open("handing"));
  onSinglePress(find("#add-play"), () => {
    if (date.reportValidity()) record(select.value, date.valueAsNumber / DAY_MS);
  });
  onPress(find("#merge"), () => {
    edit((all) => merged(all, offered));
    show("own");
    dialog.focus();
    // In place of the dialog's own entry, so that Back leads to the list.
    if (onwards) location.replace(onwards);
  });
  recall();
});
