// The ten dice on the felt. They are buttons; WebGL paints them, or else the CSS cubes inside them.
import { find, findAll, prefersStill } from "../shared/dom";
import {
  type Angles,
  FIRST_TOUCHDOWN_MS,
  type Flight,
  poseAt,
  resting,
  STAGGER_MS,
  TUMBLE_MS,
  touchdownMs,
  WAVE_GAP_MS,
  wound,
} from "./motion";
import { isTooSlow, lagAfter } from "./pace";
import { createPainter, isEmulated, type Painter, type Sprite } from "./painter";
import { type Die, isLoose } from "./rules";

/** A button is this many half edges wide. The style sheet's em, inside the tray, is one. */
const BUTTON_WIDTH = 3;
const CUBE_CAMERA = "perspective(14em) rotateX(20deg) scale3d(.92,.92,.92)";
/** Sharper than this costs fill rate and shows nothing more. */
const MAX_PIXEL_RATIO = 2;
/** Half the edge of a die without its rounding, as in the shaders. */
const CORE = 0.72;

const turned = (angles: Angles) =>
  new DOMMatrix().rotate(0, 0, angles[2]).rotate(angles[0], 0).rotate(0, angles[1], 0);

const eitherWay = () => (Math.random() < 0.5 ? 1 : -1);

export type Tray = ReturnType<typeof createTray>;

export function createTray() {
  const tray = find("#tray");
  const buttons = findAll<HTMLButtonElement>("[data-die]");
  const cubes = findAll(".cube");
  const canvas = find<HTMLCanvasElement>("canvas");

  const [red, ivory, ink] = ["--die", "--ivory", "--pip"].map((token) => {
    // However a token is written, a computed colour reads "rgb(r, g, b)". The head has no box, so
    // asking it costs no layout.
    document.head.style.color = `var(${token})`;
    const channels = getComputedStyle(document.head).color.match(/\d+/g) as string[];
    return channels.map((channel) => +channel / 255);
  }) as [number[], number[], number[]];

  let paint: Painter | undefined;
  let lag = 0;
  let dice: Die[] = [];
  let spots: number[][] = [];
  let frame = 0;
  const flights: Flight[] = [];

  function spriteAt(now: number, die: Die, index: number): Sprite {
    const { angles, lift } = poseAt(flights[index] as Flight, now);
    const pose = turned(angles);
    // A tilted die stands on its lowest edge, so it rocks on the felt and never sinks into it.
    pose.m43 = lift + 1 + CORE * (Math.abs(pose.m13) + Math.abs(pose.m23) + Math.abs(pose.m33) - 1);
    const loose = isLoose(die);
    return {
      pose,
      spot: spots[index] as number[],
      body: loose ? red : ivory,
      ink: loose ? ivory : ink,
    };
  }

  function turnCube({ pose }: Sprite, index: number): void {
    const cube = cubes[index] as HTMLElement;
    cube.style.transform = `${CUBE_CAMERA} translateZ(${pose.m43 - 1}em) ${pose}`;
    if (performance.now() < (flights[index] as Flight).start) return;
    // The face that will end up on top is lit. Following the tumble instead would repaint sixty
    // faces in every frame.
    findAll("i", cube).forEach((face, i) => {
      face.classList.toggle("up", i + 1 === dice[index]?.value);
    });
  }

  /**
   * Draws the dice as they are now, and asks for another frame only while one of them moves.
   * If WebGL cannot keep up, the CSS cubes take over for the rest of the visit.
   */
  function draw(lastFrameAt?: number): void {
    const now = performance.now();
    if (lastFrameAt) lag = lagAfter(lag, now - lastFrameAt);
    if (isTooSlow(lag)) paint = undefined;
    const sprites = dice.map((die, index) => spriteAt(now, die, index));
    paint?.(sprites);
    tray.classList.toggle("css", !paint);
    if (!paint) sprites.forEach(turnCube);
    cancelAnimationFrame(frame);
    if (flights.some(({ start }) => now < start + TUMBLE_MS))
      frame = requestAnimationFrame(() => draw(now));
  }

  /** Finds the buttons' places. Only this reads the layout, so that frames never do. */
  function measure(): void {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    // Setting a size, even the same one, makes the browser wait for the graphics card.
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (paint && (size.width !== canvas.width || size.height !== canvas.height))
      Object.assign(canvas, size);
    spots = buttons.map((button) => {
      const box = button.getBoundingClientRect();
      const across = box.x - x + (box.width - width) / 2;
      const down = box.y - y + (box.height - height) / 2;
      return [across, down, width / 2, height / 2].map((px) => (px * BUTTON_WIDTH) / box.width);
    });
  }

  /** Follows the buttons to where they are now. */
  function refit(): void {
    measure();
    draw();
  }

  /** Shows `shown`; dice in the air fly on. */
  function show(shown: Die[]): void {
    dice = shown;
    draw();
  }

  /** Lays the dice down at once. */
  function place(placed: Die[]): void {
    placed.forEach(({ value }, index) => {
      const to = resting(index, value);
      flights[index] = { from: { angles: to, lift: 0 }, to, start: -TUMBLE_MS, airMs: 1 };
    });
  }

  function launch(index: number, value: number, turns: Angles, delayMs: number, airMs: number) {
    const now = performance.now();
    const from = poseAt(flights[index] as Flight, now);
    const to = wound(from.angles, resting(index, value), turns);
    // A die that is still in the air cannot wait for its turn.
    flights[index] = { from, to, start: now + (from.lift ? 0 : delayMs), airMs };
  }

  /** Throws the loose ones among `thrown` onto their numbers, one after another. */
  function tumble(thrown: Die[]): void {
    let order = 0;
    if (prefersStill()) place(thrown);
    else {
      thrown.forEach((die, index) => {
        if (!isLoose(die)) return;
        const delayMs = STAGGER_MS * order;
        const airMs = touchdownMs(order) - delayMs;
        launch(index, die.value, [eitherWay(), eitherWay(), 0], delayMs, airMs);
        order++;
      });
    }
  }

  /** Sends a hop through all ten. */
  function wave(): void {
    if (prefersStill()) return;
    dice.forEach(({ value }, index) => {
      launch(index, value, [0, 0, 1], WAVE_GAP_MS * index, FIRST_TOUCHDOWN_MS);
    });
  }

  function startPainting(gl: WebGL2RenderingContext): void {
    const restart = () => {
      paint = createPainter(gl);
      refit();
    };
    canvas.addEventListener("webglcontextrestored", restart);
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never restores the context.
      event.preventDefault();
      restart();
    });
    paint = createPainter(gl);
  }

  /** Draws the first picture. Call it once the page has its text, so that one layout serves both. */
  function open(): void {
    const gl = canvas.getContext("webgl2");
    // Without a graphics card even the first picture, which would tell, freezes the page.
    if (gl && !isEmulated(gl)) startPainting(gl);
    refit();
    new ResizeObserver(refit).observe(canvas);
  }

  return { open, refit, show, place, tumble, wave };
}
