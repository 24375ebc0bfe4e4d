import assert from "node:assert/strict";
import { test } from "node:test";
import { minifyShader } from "../../scripts/bundle-shaders.mjs";

const CASES = {
  "the version keeps its line, and comments go": [
    "// Why.\n#version 300 es\n/* a\nb */ precision highp float; // c\nvoid main() { }",
    "#version 300 es\nprecision highp float;void main(){}",
  ],
  "signs do not fuse": ["void main() { f(x - -y, x + ++y); }", "void main(){f(x- -y,x+ ++y);}"],
  "a directive between statements keeps its line": [
    "float a;\n  #define TWO 2\nfloat b;",
    "float a;\n#define TWO 2\nfloat b;",
  ],
};

for (const [name, [source, minified]] of Object.entries(CASES)) {
  test(name, () => assert.equal(minifyShader(source), minified));
}
