// Offers the table page's headcount as the answer to "How many?".
import { findAll, maybe, onPress, showIf } from "../../scripts/shared/dom";
import { load, parsed } from "../../scripts/shared/storage";
import { peopleIn } from "../../scripts/table/here";
import { part } from "../picker/part";

part((picker) => {
  const button = maybe("#here");
  if (!button) return; // a theme's own page asks no questions
  const count = () => peopleIn(parsed(load("table"))).filter(({ here }) => here).length;

  const show = () => {
    for (const number of findAll("b", button)) number.textContent = `${count()}`;
    showIf(button, count() && !picker.filters.has("players"));
  };

  onPress(button, () => {
    picker.filterBy([...picker.filters, ["players", `${count()}`]]);
    maybe("#draw")?.focus();
  });
  picker.on("refresh", show);
  for (const event of ["storage", "pageshow"]) addEventListener(event, show);
});
