// The teams: the wish for them, the split, and its text for a chat.
import { create, find, findAll } from "../shared/dom";
import { cryptoRandom } from "../shared/random";
import { present } from "./group";
import {
  dated,
  deal,
  fill,
  nameTags,
  onPress,
  say,
  stepper,
  type Table,
  today,
  type View,
} from "./page";
import { needPeople } from "./people-card";
import { shuffled } from "./shuffle";
import { split, teamCount, teamsOf } from "./teams";

const FIRST_HUE = 250;
/** The golden angle, which keeps any number of neighbours apart. */
const HUE_STEP = 137.5;

function asText(team: HTMLElement): string {
  const names = findAll("bdi", team).map((tag) => tag.textContent + (tag.dataset.namesake ?? ""));
  return `${find("h3", team).textContent}: ${names.join(", ")}`;
}

export function wireTeams(table: Table): View {
  const board = find("#teams");
  const wish = (bySize: boolean) => (wanted: number) => table.change(() => ({ wanted, bySize }));
  const countField = stepper("#team-count", wish(false));
  const sizeField = stepper("#team-size", wish(true));

  onPress("#make-teams", () => {
    if (!needPeople()) return;
    table.change(
      (group) => ({
        people: split(group.people, teamCount(group), cryptoRandom),
        splitOn: today(),
      }),
      board.firstChild ? say("teams") : undefined,
    );
    board.scrollIntoView({ block: "nearest" });
    deal(shuffled(findAll("[data-member]"), cryptoRandom));
  });
  onPress("#copy-teams", async () => {
    const text = findAll("[data-team]").map(asText).join("\n");
    try {
      await navigator.clipboard.writeText(text);
      table.notify(say("copied"));
    } catch {
      prompt("", text); // plain http has no clipboard, and a browser may refuse it
    }
  });

  return (group) => {
    const { people, wanted, bySize, splitOn } = group;
    // The field that was not set shows what follows from the other.
    const count = teamCount(group);
    const share = present(people).length / count;
    const sizes = new Set([Math.floor(share), Math.ceil(share)]);
    fill(countField, bySize ? "" : wanted);
    fill(sizeField, bySize ? wanted : "");
    countField.placeholder = share ? `${count}` : "";
    sizeField.placeholder = share ? [...sizes].join("–") : "";

    const tag = nameTags(people);
    const cards = teamsOf(people).flatMap((team, at) => {
      const members = team.map((person) => {
        const member = create("li", tag(person));
        member.dataset.member = "";
        return member;
      });
      const card = create(
        "div",
        create("h3", say("team", { n: at + 1 })),
        create("ul", ...members),
      );
      card.dataset.team = "";
      card.style.setProperty("--hue", `${FIRST_HUE + at * HUE_STEP}`);
      return team.length ? [card] : [];
    });
    board.replaceChildren(...cards);
    find("#split-on").textContent = cards.length ? dated(splitOn) : "";
  };
}
