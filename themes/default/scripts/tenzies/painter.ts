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
const DEPTH_TEST = 0xb71;
const BLEND = 0xbe2;
const COLOR_AND_DEPTH = 0x4100;
const FRAGMENT_SHADER = 0x8b30;
const LINK_STATUS = 0x8b82;

/** Gives nothing where WebGL 2 is missing or broken. Call it again for a restored context. */
export function createPainter(canvas: HTMLCanvasElement): Painter | undefined {
  const gl = canvas.getContext("webgl2");
  if (!gl || gl.isContextLost()) return;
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
  gl.enable(BLEND);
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
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(COLOR_AND_DEPTH);
    // Shadows overlap each other freely, and lie under every die.
    gl.disable(DEPTH_TEST);
    draw(sprites, DIE_VERTICES, SHADOW_VERTICES);
    gl.enable(DEPTH_TEST);
    draw(sprites, 0, DIE_VERTICES);
  };
}
