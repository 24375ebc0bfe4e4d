// A row of colours to pick from: automatic, some that suit, and any other.
import { element, setAttributes } from "../dom";
import { type Key, named, t, worded } from "../words";
import type { Part } from "./fields";

/** One colour, or a light and a deep end. */
export type Colour = string | string[];

interface Options {
  name: string;
  legend: Key;
  colours: Colour[];
  current(): Colour | undefined;
  pick(colour: Colour | null, isSliding: boolean): void;
}

const SIX_DIGITS = /^#[0-9a-f]{6}$/i;
const endsOf = (colour?: Colour) => [colour ?? []].flat();
const isSame = (one?: Colour, other?: Colour) =>
  `${one}`.toLowerCase() === `${other}`.toLowerCase();

function paint(swatch: HTMLElement, colour?: Colour): void {
  const [light = "", deep = light] = endsOf(colour).filter((end) => SIX_DIGITS.test(end));
  swatch.style.background = light && `linear-gradient(135deg, ${light}, ${deep})`;
}

export function swatches({ name, legend, colours, current, pick }: Options): Part {
  const radios = [undefined, ...colours].map((colour) => {
    const input = element("input", { type: "radio", name, class: "swatch" });
    if (colour) paint(input, colour);
    else setAttributes(input, { ...named("automatic"), class: "swatch automatic" });
    input.addEventListener("change", () => pick(colour ?? null, false));
    return { input, colour };
  });
  const own = element("input", { type: "color", "data-key": name, ...named("colour.own") });
  own.addEventListener("input", () => pick(own.value, true));
  const ownSwatch = element("span", { class: "swatch own" }, own);
  const row = element("div", { class: "swatches" }, ...radios.map(({ input }) => input), ownSwatch);
  return {
    element: element("fieldset", {}, worded("legend", legend), row),
    update() {
      const now = current();
      for (const { input, colour } of radios) {
        input.checked = isSame(colour, now);
        const value = endsOf(colour).at(-1);
        if (value) setAttributes(input, { "aria-label": t("colour.named", { value }) });
      }
      const isOwn = !radios.some(({ input }) => input.checked);
      const deep = endsOf(now).at(-1) ?? "";
      ownSwatch.classList.toggle("chosen", isOwn);
      paint(ownSwatch, isOwn ? now : undefined);
      if (SIX_DIGITS.test(deep) && own !== document.activeElement) own.value = deep;
    },
  };
}
