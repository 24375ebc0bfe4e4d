// "Who's here?": adding, counting, ticking and removing people, and taking them from a link.
import { create, find, findAll, root } from "../shared/dom";
import { allTicked, counted, merged, named, ticked, withNewcomer } from "./attendance";
import { MAX_NAME_CHARACTERS, MAX_PEOPLE, type Person, present, readPeople } from "./group";
import { peopleFromLink } from "./link";
import { readNames } from "./names";
import { dated, fill, nameTags, onPress, say, stepper, type Table, today, type View } from "./page";
import { loadGroup } from "./store";

const field = find<HTMLTextAreaElement>("#names");
const problem = find("#problem");
let offered: Person[] = [];

function complain(text: string): void {
  problem.textContent = text;
  if (text) problem.scrollIntoView({ block: "nearest" });
}

/** Whether anyone is here, counting typed names. If not, it leads to where that is changed. */
export function needPeople(): boolean {
  if (field.value.trim()) find("#add-names").click();
  if (field.value.trim()) return false; // they were refused, and the page says why
  const { people } = loadGroup();
  if (present(people).length) return true;
  find(people.length ? "[data-person]" : "#names").focus();
  complain(say("nobody"));
  return false;
}

function changePeople(table: Table, rule: (people: Person[]) => Person[], notice?: string): void {
  complain("");
  table.change(({ people }) => ({ people: rule(people), tickedOn: today() }), notice);
}

/** Adds all of a list or, past a limit, none. Names take the place of a headcount's numbers. */
function add(table: Table, list: Person[], join: typeof merged): boolean {
  const before = named(loadGroup().people);
  const after = join(before, list);
  if (after.length > MAX_PEOPLE) complain(say("too_many", { n: MAX_PEOPLE }));
  else if (list.some(({ name }) => [...name].length > MAX_NAME_CHARACTERS)) {
    complain(say("too_long", { n: MAX_NAME_CHARACTERS }));
  } else {
    const known = before.length + list.length - after.length;
    changePeople(table, () => after, known ? say("known", { n: known }) : undefined);
    return true;
  }
  return false;
}

function addTyped(table: Table): void {
  const names = readNames(field.value, root.lang, say("headings"));
  const list = readPeople(names.map((name) => ({ name })));
  // One name alone is a new person, even if a namesake is here already.
  const join = list.length > 1 ? merged : (people: Person[]) => list.reduce(withNewcomer, people);
  if (!names.length) field.focus();
  else if (names.length > MAX_PEOPLE) complain(say("too_many", { n: MAX_PEOPLE }));
  else if (add(table, list, join)) field.value = "";
}

/** Asks before it adds the people of a link. */
export function offerPeople(value: string): void {
  offered = peopleFromLink(value);
  find("#offered").replaceChildren(...offered.map(nameTags(offered)));
  if (offered.length) find<HTMLDialogElement>("#offer").showModal();
  else complain(say("damaged"));
}

function wireHeadcount(table: Table): HTMLInputElement {
  // Typing 12 passes through 1, which must not cost the others their teams and turns.
  let beforeTyping: Person[] | undefined;
  const input = stepper("#headcount", (count) => {
    changePeople(table, (people) => {
      const before = beforeTyping ?? people;
      if (named(people).length) return people; // another tab has added them
      return count > MAX_PEOPLE ? before : counted(before, count);
    });
    if (count > MAX_PEOPLE) complain(say("too_many", { n: MAX_PEOPLE }));
  });
  input.addEventListener("focus", () => {
    beforeTyping = loadGroup().people;
  });
  input.addEventListener("blur", () => {
    beforeTyping = undefined;
  });
  return input;
}

export function wirePeople(table: Table): View {
  const card = find("#people");
  const list = find("#list");
  const headcount = wireHeadcount(table);
  const isRemoving = () => card.classList.contains("removing");

  function press(shown: Person, at: number): void {
    const rule = (people: Person[]) => {
      if (people[at]?.name !== shown.name) return people; // another tab has changed the list
      return isRemoving() ? people.toSpliced(at, 1) : ticked(people, at, !shown.here);
    };
    changePeople(table, rule, isRemoving() ? say("removed", { name: shown.name }) : undefined);
  }

  onPress("#add-names", () => addTyped(table));
  onPress("#accept", () => {
    add(table, offered, merged);
  });
  onPress("#tick-all", () => {
    changePeople(table, (people) => allTicked(people, present(people).length < people.length));
  });
  onPress("#remove", () => {
    card.classList.toggle("removing");
  });

  return ({ people, tickedOn }) => {
    const here = present(people).length;
    const hasNames = named(people).length > 0;
    const tag = nameTags(people);
    const focused = findAll("button", list).indexOf(document.activeElement as HTMLElement);
    const buttons = people.map((person, at) => {
      const button = create("button", tag(person));
      button.dataset.person = "";
      button.ariaPressed = `${person.here}`;
      button.addEventListener("click", () => press(person, at));
      return button;
    });
    list.replaceChildren(...buttons);
    buttons[Math.min(focused, buttons.length - 1)]?.focus({ preventScroll: true });

    const tally = [say("here", { n: here, total: people.length }), dated(tickedOn)];
    find("#here").textContent = people.length ? tally.filter(Boolean).join(" · ") : "";
    find("#tick-all").textContent = say(here < people.length ? "all" : "none");
    fill(headcount, people.length || "");
    card.classList.toggle("named", hasNames);
    if (!hasNames) card.classList.remove("removing");
  };
}
