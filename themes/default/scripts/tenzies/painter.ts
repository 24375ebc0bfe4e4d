// Paints the dice with WebGL 2.
import { DIE_FRAGMENT, DIE_VERTICES, SHADOW_FRAGMENT, SHADOW_VERTICES, VERTEX } from "./shaders";

export interface Sprite {
  pose: DOMMatrix;
  /** The shaders' `spot`. */
  spot: number[];
  /** Red, green and blue from 0 to 1. */
  body: number[];
  ink: number[];
}

export type Painter = (sprites: Sprite[]) => void;

// WebGL's constants by value, which the minifier can inline.
const TRIANGLES = 4;
const ONE = 1;
const ONE_MINUS_SRC_ALPHA = 0x303;
const CULL_FACE = 0xb44;
const DEPTH_TEST = 0xb71;
const BLEND = 0xbe2;
const COLOR_AND_DEPTH = 0x4100;
const FRAGMENT_SHADER = 0x8b30;
const LINK_STATUS = 0x8b82;
const SYNC_GPU_COMMANDS_COMPLETE = 0x9117;
const TIMEOUT_EXPIRED = 0x911b;
const UNMASKED_RENDERER = 0x9246;

const POLL_MS = 20;

type Context = WebGL2RenderingContext;
type Programs = [shadow: WebGLProgram, die: WebGLProgram];

/** Whether the processor stands in for a graphics card. */
export const isEmulated = (gl: Context): boolean =>
  !!gl.getExtension("WEBGL_debug_renderer_info") &&
  /swiftshader|llvmpipe|basic render/i.test(gl.getParameter(UNMASKED_RENDERER));

/** Calls back once all that was asked of `gl` is done, or the context is lost. Never blocks. */
export function whenDone(gl: Context, done: () => void): void {
  const fence = gl.fenceSync(SYNC_GPU_COMMANDS_COMPLETE, 0);
  const poll = () => {
    if (fence && gl.clientWaitSync(fence, 0, 0) === TIMEOUT_EXPIRED) setTimeout(poll, POLL_MS);
    else done();
  };
  gl.flush();
  poll();
}

function link(gl: Context, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  [fragment, VERTEX].forEach((source, i) => {
    // VERTEX_SHADER is the next constant.
    const shader = gl.createShader(FRAGMENT_SHADER + i) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  return program;
}

/** Starts compiling, without waiting for it. */
export const compile = (gl: Context): Programs | undefined =>
  gl.isContextLost() ? undefined : [link(gl, SHADOW_FRAGMENT), link(gl, DIE_FRAGMENT)];

/** Gives the function that draws a range of the program's vertices for each sprite. */
function createPass(gl: Context, program: WebGLProgram, first: number, count: number) {
  if (!gl.getProgramParameter(program, LINK_STATUS)) return;
  const locate = (name: string) => gl.getUniformLocation(program, name);
  const poseAt = locate("pose");
  const spotAt = locate("spot");
  const bodyAt = locate("body");
  const inkAt = locate("ink");

  return (sprites: Sprite[]) => {
    gl.useProgram(program);
    for (const { pose, spot, body, ink } of sprites) {
      gl.uniformMatrix4fv(poseAt, false, pose.toFloat32Array());
      gl.uniform4fv(spotAt, spot);
      gl.uniform3fv(bodyAt, body);
      gl.uniform3fv(inkAt, ink);
      gl.drawArrays(TRIANGLES, first, count);
    }
  };
}

/** Waits for the programs, and gives nothing where they fail. Call it again for a restored context. */
export function createPainter(gl: Context, programs = compile(gl)): Painter | undefined {
  if (!programs) return;
  const drawShadows = createPass(gl, programs[0], DIE_VERTICES, SHADOW_VERTICES);
  const drawDice = createPass(gl, programs[1], 0, DIE_VERTICES);
  if (!drawShadows || !drawDice) return;
  gl.enable(CULL_FACE);
  gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);

  return (sprites) => {
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(COLOR_AND_DEPTH);
    // Shadows overlap each other freely, and lie under every die.
    gl.disable(DEPTH_TEST);
    gl.enable(BLEND);
    drawShadows(sprites);
    gl.enable(DEPTH_TEST);
    gl.disable(BLEND);
    drawDice(sprites);
  };
}
