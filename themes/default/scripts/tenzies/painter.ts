// Paints the dice with WebGL 2.
import { DIE_VERTICES, FRAGMENT, SHADOW_VERTICES, VERTEX } from "./shaders";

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

/** Gives nothing where the shaders fail. Call it again for a restored context. */
export function createPainter(gl: Context): Painter | undefined {
  if (gl.isContextLost()) return;
  const program = gl.createProgram();
  [FRAGMENT, VERTEX].forEach((source, i) => {
    // VERTEX_SHADER is the next constant.
    const shader = gl.createShader(FRAGMENT_SHADER + i) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, LINK_STATUS)) return;
  gl.useProgram(program);
  gl.enable(CULL_FACE);
  gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
  const locate = (name: string) => gl.getUniformLocation(program, name);
  const poseAt = locate("pose");
  const spotAt = locate("spot");
  const bodyAt = locate("body");
  const inkAt = locate("ink");

  const draw = (sprites: Sprite[], first: number, count: number) => {
    for (const { pose, spot, body, ink } of sprites) {
      gl.uniformMatrix4fv(poseAt, false, pose.toFloat32Array());
      gl.uniform4fv(spotAt, spot);
      gl.uniform3fv(bodyAt, body);
      gl.uniform3fv(inkAt, ink);
      gl.drawArrays(TRIANGLES, first, count);
    }
  };

  return (sprites) => {
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(COLOR_AND_DEPTH);
    // Shadows overlap each other freely, and lie under every die.
    gl.disable(DEPTH_TEST);
    gl.enable(BLEND);
    draw(sprites, DIE_VERTICES, SHADOW_VERTICES);
    gl.enable(DEPTH_TEST);
    gl.disable(BLEND);
    draw(sprites, 0, DIE_VERTICES);
  };
}
