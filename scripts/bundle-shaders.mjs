// Lets a script import a .glsl file as text. A shader may use `#include "FILE"`.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const DIRECTIVE = /^\s*(#.*\n)/m;

/** A space stays only where two names, numbers or signs would otherwise read as one. */
const withoutSpaces = (code) =>
  code.replace(/\s+/g, (space, at) => {
    const around = code.charAt(at - 1) + code.charAt(at + space.length);
    return /^(\w\w|\+\+|--)$/.test(around) ? " " : "";
  });

/** Strips comments and spaces. A directive, such as `#version`, keeps a line of its own. */
export function minifyShader(source) {
  const pieces = source.replace(COMMENT, " ").split(DIRECTIVE);
  return pieces
    .map((piece) => (piece.startsWith("#") ? `\n${piece}` : withoutSpaces(piece)))
    .join("")
    .trim();
}

const withIncludes = (path) =>
  readFileSync(path, "utf8").replace(/^#include "(.+)"/gm, (_, name) =>
    withIncludes(join(dirname(path), name)),
  );

export const shaders = {
  name: "shaders",
  setup(build) {
    build.onLoad({ filter: /\.glsl$/ }, ({ path }) => ({
      contents: minifyShader(withIncludes(path)),
      loader: "text",
    }));
  },
};
