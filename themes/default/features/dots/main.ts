// The dots behind the page. A frame is drawn only when the mouse has moved or a ring is running.

import { find, maybe, prefersStill, root } from "../../scripts/shared/dom";
import { coloursOf } from "../../scripts/shared/tile";
import { type Picker, part } from "../picker/part";

/** The style sheet draws the dots at rest, as far apart as this. */
const PITCH_PX = 24;
const RADIUS_PX = 1.1;
const SWELL_PX = 2.4;
const MOUSE_REACH_PX = 170;
const RING_PX_PER_MS = 0.95;
const RING_MS = 1200;
const RING_HALF_WIDTH_PX = 70;
const NUDGE_PX = 7;
const FAINTEST = 0.03;

/** A centre, and the colours that the dots near it take. */
type Centre = [x: number, y: number, colours?: readonly string[]];

/** 1 at no distance, easing to 0 at `reach`. */
const nearness = (distance: number, reach: number): number =>
  Math.max(0, 1 - (distance / reach) ** 2) ** 2;

/** Draws the dots that the mouse, or a ring of this age, has stirred. */
function paint(canvas: HTMLCanvasElement, age: number, ring?: Centre, mouse?: Centre): void {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const { clientWidth, clientHeight } = canvas;
  const grey = getComputedStyle(canvas).color;
  const [ringX, ringY, ringColours] = ring ?? [0, 0];
  canvas.width = clientWidth * devicePixelRatio; // which also clears it
  canvas.height = clientHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  for (let y = PITCH_PX / 2; y < clientHeight; y += PITCH_PX) {
    for (let x = PITCH_PX / 2; x < clientWidth; x += PITCH_PX) {
      const away = Math.hypot(x - ringX, y - ringY) || 1;
      const behind = age * RING_PX_PER_MS - away;
      const wave = ring ? nearness(behind, RING_HALF_WIDTH_PX) * (1 - (age / RING_MS) ** 2) : 0;
      const glow = mouse ? nearness(Math.hypot(x - mouse[0], y - mouse[1]), MOUSE_REACH_PX) : 0;
      const strength = Math.max(wave, glow);
      const nudge = (wave * NUDGE_PX) / away;
      if (strength < FAINTEST) continue;
      // The ring's front is the tile's light end, and its wake the deep one.
      pen.fillStyle = (wave > glow ? ringColours?.[behind > 0 ? 1 : 0] : mouse?.[2]?.[0]) ?? grey;
      pen.globalAlpha = Math.min(1, 0.3 + strength * 1.5);
      pen.beginPath();
      pen.arc(
        x + (x - ringX) * nudge,
        y + (y - ringY) * nudge,
        RADIUS_PX + strength * SWELL_PX,
        0,
        7,
      );
      pen.fill();
    }
  }
}

function wireDots(picker: Picker, canvas: HTMLCanvasElement): void {
  let mouse: Centre | undefined;
  let ring: Centre | undefined;
  let ringStart = 0;
  let isFrameDue = false;

  function requestPaint(): void {
    if (isFrameDue || prefersStill()) return;
    isFrameDue = true;
    requestAnimationFrame(() => {
      const age = performance.now() - ringStart;
      isFrameDue = false;
      if (age > RING_MS) ring = undefined;
      paint(canvas, age, ring, mouse);
      if (ring) requestPaint();
    });
  }

  picker.on("land", (game) => {
    const { x, y, width, height } = find("#reel").getBoundingClientRect();
    ring = [x + width / 2, y + height / 2, coloursOf(game.card())];
    ringStart = performance.now();
    requestPaint();
  });

  function followMouse(event: PointerEvent): void {
    // A browser may report a mouse that it has not yet seen, in the corner.
    if (event.pointerType !== "mouse" || !(event.clientX || event.clientY)) return;
    const card = (event.target as Element).closest("[data-game]");
    const hasLeft = event.type === "pointerleave";
    mouse = hasLeft ? undefined : [event.clientX, event.clientY, card ? coloursOf(card) : []];
    requestPaint();
  }
  root.addEventListener("pointermove", followMouse);
  root.addEventListener("pointerleave", followMouse);
}

part((picker) => {
  const canvas = maybe<HTMLCanvasElement>("body>canvas[aria-hidden]");
  if (canvas?.getContext("2d")) wireDots(picker, canvas);
});
