// The dots behind the page. A frame is drawn only when the mouse has moved or a ring is running.
import { find, prefersStill } from "../shared/dom";
import { coloursOf } from "./cards";

const PITCH_PX = 24;
const RADIUS_PX = 1.1;
const SWELL_PX = 2.4;
const MOUSE_REACH_PX = 170;
const RING_PX_PER_MS = 0.95;
const RING_MS = 1200;
const RING_HALF_WIDTH_PX = 70;
const NUDGE_PX = 7;

/** A centre, and the colours that the dots near it take. */
type Source = [x: number, y: number, colours?: readonly string[]];

const canvas = find<HTMLCanvasElement>("canvas");
const pen = canvas.getContext("2d");

let mouse: Source | undefined;
let ring: Source | undefined;
let ringStart = 0;
let isFrameDue = false;
let grey = "";
let width = 0;
let height = 0;

/** 1 at no distance, easing to 0 at `reach`. */
const nearness = (distance: number, reach: number): number =>
  Math.max(0, 1 - (distance / reach) ** 2) ** 2;

function paint(): void {
  if (!pen) return;
  const age = performance.now() - ringStart;
  if (age > RING_MS) ring = undefined;
  const resting = new Path2D();
  pen.clearRect(0, 0, width, height);
  for (let y = PITCH_PX / 2; y < height; y += PITCH_PX) {
    for (let x = (width / 2) % PITCH_PX; x < width; x += PITCH_PX) {
      const [ringX, ringY, ringColours] = ring ?? [0, 0];
      const away = Math.hypot(x - ringX, y - ringY) || 1;
      const behind = age * RING_PX_PER_MS - away;
      const wave = ring ? nearness(behind, RING_HALF_WIDTH_PX) * (1 - (age / RING_MS) ** 2) : 0;
      const glow = mouse ? nearness(Math.hypot(x - mouse[0], y - mouse[1]), MOUSE_REACH_PX) : 0;
      const strength = Math.max(wave, glow);
      const nudge = (wave * NUDGE_PX) / away;
      const [dotX, dotY] = [x + (x - ringX) * nudge, y + (y - ringY) * nudge];
      resting.moveTo(dotX, dotY);
      resting.arc(dotX, dotY, RADIUS_PX, 0, 7);
      if (!strength) continue;
      // The ring's front is the tile's light end, and its wake the deep one.
      pen.fillStyle = (wave > glow ? ringColours?.[behind > 0 ? 1 : 0] : mouse?.[2]?.[0]) ?? grey;
      pen.globalAlpha = Math.min(1, strength * 2);
      pen.beginPath();
      pen.arc(dotX, dotY, RADIUS_PX + strength * SWELL_PX, 0, 7);
      pen.fill();
    }
  }
  pen.globalAlpha = 1;
  pen.fillStyle = grey;
  pen.fill(resting);
}

function requestPaint(): void {
  if (isFrameDue) return;
  isFrameDue = true;
  requestAnimationFrame(() => {
    isFrameDue = false;
    paint();
    if (ring) requestPaint();
  });
}

/** Takes up the canvas's size, the screen's density and the scheme's colour. */
export function refreshGrid(): void {
  width = canvas.clientWidth;
  height = canvas.clientHeight;
  grey = getComputedStyle(canvas).color;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.globalCompositeOperation = "destination-over"; // swollen dots cover the resting ones
  paint();
}

export function sendRing(from: Element, colours: readonly string[]): void {
  if (prefersStill()) return;
  const box = from.getBoundingClientRect();
  ring = [box.x + box.width / 2, box.y + box.height / 2, colours];
  ringStart = performance.now();
  requestPaint();
}

export function wireGrid(): void {
  new ResizeObserver(refreshGrid).observe(canvas);
  addEventListener("resize", refreshGrid); // also when only the density changes
  const follow = (event: PointerEvent) => {
    if (event.pointerType !== "mouse" || prefersStill()) return;
    const card = (event.target as Element).closest("[data-game]");
    const hasLeft = event.type === "pointerleave";
    mouse = hasLeft
      ? undefined
      : [event.clientX, event.clientY, card ? coloursOf(card) : undefined];
    requestPaint();
  };
  document.documentElement.onpointermove = document.documentElement.onpointerleave = follow;
}
