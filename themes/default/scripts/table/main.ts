// The table page. This wires its cards to the stored group, and follows links and other tabs.
import { keepFresh } from "../shared/app";
import { find, maybe, root } from "../shared/dom";
import { chooseLanguage, wireLanguageSwitch } from "../shared/language";
import { load } from "../shared/storage";
import { isMinutes, offered } from "../timer/rules";
import { fitResult, wireEnlarging } from "./enlarge";
import type { Group } from "./group";
import { wireOrder } from "./order-card";
import { ignoreSecondClick, onPress, say, type Table } from "./page";
import { offerPeople, wirePeople } from "./people-card";
import { forgetGroup, isStorageBlocked, loadGroup, saveGroup } from "./store";
import { wireTeams } from "./teams-card";
import { wireTimer } from "./timer-card";

const NOTICE_MS = 10_000;
/** How long forgetting everyone can be undone. */
const REGRET_MS = 60_000;

// The page shows nothing until this script has run, so it needs none in its head.
chooseLanguage();

const table: Table = { change, notify };
const views = [wirePeople(table), wireTeams(table), wireOrder(table)];
const changeTimer = wireTimer();
/** The group as it is on screen, in JSON. */
let shown = "";
let beforeChange: Group | undefined;
/** What made the change. Undo hides itself, and gives the keyboard's place back to this. */
let changer: HTMLElement;
let noticeTimeout = 0;

function show(): void {
  const group = loadGroup();
  shown = JSON.stringify(group);
  for (const view of views) view(group);
  fitResult();
}

function notify(notice = "", undone?: Group, lasts = NOTICE_MS): void {
  beforeChange = undone;
  if (undone) changer = document.activeElement as HTMLElement;
  find("#notice").textContent = notice;
  find("#undo").hidden = !undone;
  clearTimeout(noticeTimeout);
  if (notice) noticeTimeout = setTimeout(notify, lasts);
}

function change(rule: (group: Group) => Partial<Group>, notice?: string): void {
  const group = loadGroup();
  root.classList.toggle("forgetful", !saveGroup({ ...group, ...rule(group) }));
  notify(notice, notice ? group : undefined);
  show();
}

/** Another page may have changed the scheme or the group, and an undo must not overwrite that. */
function catchUp(): void {
  const scheme = load("scheme");
  if (scheme) root.dataset.scheme = scheme;
  else delete root.dataset.scheme;
  maybe("[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  if (JSON.stringify(loadGroup()) !== shown) notify();
  show();
}

/** A link acts once: a reload must not set the timer again, nor names stay in the address. */
function followLink(): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const minutes = Number.parseFloat(link.get("minutes") ?? "");
  const people = link.get("people");
  history.replaceState(null, "", location.pathname + location.search);
  if (isMinutes(minutes)) changeTimer((timer, now) => offered(timer, minutes, now));
  if (people !== null) offerPeople(people);
}

addEventListener("click", ignoreSecondClick, true);
onPress("#undo", () => {
  change((group) => beforeChange ?? group);
  changer.focus({ preventScroll: true });
});
onPress("#forget", () => {
  const group = loadGroup();
  notify(say("forgotten"), group, REGRET_MS);
  forgetGroup();
  show();
  find("#undo").focus();
});
for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, catchUp);
addEventListener("hashchange", followLink);
root.classList.toggle("forgetful", isStorageBlocked());
wireEnlarging();
wireLanguageSwitch(show);
catchUp();
followLink();
// A reload would lose typed names, an open question, the right to ring, or all that is not stored.
keepFresh(
  () =>
    root.matches(".forgetful,[data-timer=running],:has(.large,[open])") ||
    find<HTMLTextAreaElement>("#names").value !== "",
);
