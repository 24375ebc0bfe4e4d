// Games that lack a figure which a filter asks about are marked, and one press lets them in.
import { find, findAll, onPress, showIf, spoken } from "../../scripts/shared/dom";
import { part } from "../picker/part";

part((picker) => {
  const button = find("#include");
  const words = find("#unsure");
  picker.remarks.push((game) => (picker.unknown.has(game) ? spoken(words) : undefined));
  picker.on("refresh", (filters) => {
    const { size } = picker.unknown;
    const someFits = picker.listed.some((game) => !game.isOut && !picker.unknown.has(game));
    showIf(button, size && someFits && !filters.has("unknown"));
    for (const count of findAll("b", button)) count.textContent = `${size}`;
  });
  onPress(button, () => {
    picker.filterBy([...picker.filters, ["unknown", "yes"]]);
    find("#draw").focus({ preventScroll: true });
  });
});
