// "Who starts?"
import { create, find } from "../shared/dom";
import { cryptoRandom } from "../shared/random";
import { orderOf, reordered } from "./order";
import { deal, nameTags, onPress, say, type Table, type View } from "./page";
import { needPeople } from "./people-card";

export function wireOrder(table: Table): View {
  const list = find("#order");

  onPress("#make-order", () => {
    if (!needPeople()) return;
    table.change(
      ({ people }) => ({ people: reordered(people, cryptoRandom) }),
      list.firstChild ? say("order") : undefined,
    );
    find("#starter").textContent = find("li", list).textContent;
    list.scrollIntoView({ block: "nearest" });
    deal([...list.children].reverse()); // the starter is the last to be given away
  });

  return ({ people }) => {
    const tag = nameTags(people);
    list.replaceChildren(...orderOf(people).map((person) => create("li", tag(person))));
    find("#starter").textContent = "";
  };
}
