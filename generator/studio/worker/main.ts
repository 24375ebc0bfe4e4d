// Runs gamereel off the page's thread. The first message brings the parts, and each later one a
// question for engine/commands.py. Every message gets one answer, in order.
import { Resvg, initWasm as startResvg } from "@resvg/resvg-wasm";
import startBrotli, { compress, decompress } from "brotli-wasm";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

type Parts = Record<"brotli" | "gamereel" | "python" | "library" | "resvg", Uint8Array>;
type Answer = (question: string) => string;

const START = `
import sys
sys.path.insert(0, "/app/generator")
from studio.engine import stand_ins
stand_ins.install()
from studio.engine.commands import answer
answer
`;

/** All that Python can reach of JavaScript. engine/stand_ins.py uses it. */
const NATIVE = {
  brotli: (data: Uint8Array, quality: number) => compress(data, { quality }),
  png(svg: string, width: number): Uint8Array {
    const picture = new Resvg(svg, { fitTo: { mode: "width", value: width } });
    const pixels = picture.render();
    const png = pixels.asPng();
    pixels.free();
    picture.free();
    return png;
  },
};

async function start(parts: Parts): Promise<Answer> {
  await startBrotli(parts.brotli);
  // Pyodide fetches these two by itself. It gets them from memory, and nothing else at all.
  self.fetch = async (url) => {
    if (`${url}`.endsWith("/python_stdlib.zip")) return new Response(decompress(parts.library));
    if (!`${url}`.endsWith("/pyodide.asm.wasm")) return Response.error();
    const headers = { "Content-Type": "application/wasm" };
    return new Response(decompress(parts.python), { headers });
  };
  const [python] = await Promise.all([
    loadPyodide({
      indexURL: `${location.origin}/`,
      lockFileContents: { info, packages: {} },
      createPyodideModule,
      jsglobals: NATIVE,
    }),
    startResvg(decompress(parts.resvg)),
  ]);
  python.unpackArchive(parts.gamereel, "zip", { extractDir: "/app" });
  return python.runPython(START) as Answer;
}

function reportFailure(error: unknown): void {
  postMessage({ failure: `${error}` });
}

function serve(answer: Answer): void {
  self.addEventListener("message", ({ data }: MessageEvent<string>) => {
    try {
      postMessage({ answer: answer(data) });
    } catch (error) {
      reportFailure(error);
    }
  });
  postMessage({ answer: "null" });
}

function startWith({ data }: MessageEvent<Parts>): void {
  start(data).then(serve, reportFailure);
}

self.addEventListener("message", startWith, { once: true });
