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
const FAINTEST = 0.03;

/** A centre, and the colours that the dots near it take. */
type Source = [x: number, y: number, colours?: readonly string[]];

const canvas = find<HTMLCanvasElement>("canvas");
const pen = canvas.getContext("2d");

let mouse: Source | undefined;
let ring: Source | undefined;
let ringStart = 0;
let isFrameDue = false;
let grey = "";
/** All dots at rest, as a pattern of one. */
let resting: CanvasPattern | string = "";
/** PITCH_PX, made a whole number of the screen's pixels so that every dot is equally sharp. */
let pitch = PITCH_PX;
let width = 0;
let height = 0;

/** 1 at no distance, easing to 0 at `reach`. */
const nearness = (distance: number, reach: number): number =>
  Math.max(0, 1 - (distance / reach) ** 2) ** 2;

function dot(on: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  on.beginPath();
  on.arc(x, y, radius, 0, 2 * Math.PI);
  on.fill();
}

/** Redraws the dot at x, y if the mouse or the ring is near it. */
function stir(on: CanvasRenderingContext2D, x: number, y: number, age: number): void {
  const [ringX, ringY, ringColours] = ring ?? [0, 0];
  const away = Math.hypot(x - ringX, y - ringY) || 1;
  const behind = age * RING_PX_PER_MS - away;
  const wave = ring ? nearness(behind, RING_HALF_WIDTH_PX) * (1 - (age / RING_MS) ** 2) : 0;
  const glow = mouse ? nearness(Math.hypot(x - mouse[0], y - mouse[1]), MOUSE_REACH_PX) : 0;
  const strength = Math.max(wave, glow);
  if (strength < FAINTEST) return;
  const nudge = (wave * NUDGE_PX) / away;
  on.clearRect(x - pitch / 4, y - pitch / 4, pitch / 2, pitch / 2);
  // The ring's front is the tile's light end, and its wake the deep one.
  on.fillStyle = (wave > glow ? ringColours?.[behind > 0 ? 1 : 0] : mouse?.[2]?.[0]) ?? grey;
  on.globalAlpha = Math.min(1, 0.3 + strength * 1.5);
  dot(on, x + (x - ringX) * nudge, y + (y - ringY) * nudge, RADIUS_PX + strength * SWELL_PX);
}

function paint(): void {
  if (!pen) return;
  const age = performance.now() - ringStart;
  if (age > RING_MS) ring = undefined;
  pen.resetTransform();
  pen.globalAlpha = 1;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = resting;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  if (!ring && !mouse) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  for (let y = pitch / 2; y < height; y += pitch) {
    for (let x = pitch / 2; x < width; x += pitch) stir(pen, x, y, age);
  }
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
  const cell = document.createElement("canvas");
  cell.width = cell.height = Math.round(PITCH_PX * devicePixelRatio);
  pitch = cell.width / devicePixelRatio;
  const cellPen = cell.getContext("2d");
  if (!pen || !cellPen) return;
  cellPen.fillStyle = grey;
  dot(cellPen, cell.width / 2, cell.width / 2, RADIUS_PX * devicePixelRatio);
  resting = pen.createPattern(cell, null) as CanvasPattern;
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
