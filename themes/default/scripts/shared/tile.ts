// A tile's colours. Only this file and the generator know how a tile is put together.
import { find, maybe } from "./dom";

export type Colours = [light: string, deep: string, ink: string, button: string];

/** The colours of the first tile in `holder`, unless a theme draws none. */
export function coloursOf(holder: Element): Colours | undefined {
  const tile = maybe("svg[fill^=url]", holder);
  const ground = tile && maybe(`${tile.getAttribute("fill")}`.slice("url(".length, -1));
  if (!ground) return;
  return [
    find("stop", ground).getAttribute("stop-color"),
    find("[offset]", ground).getAttribute("stop-color"),
    tile.getAttribute("stroke"),
    ground.dataset.button,
  ] as Colours;
}
