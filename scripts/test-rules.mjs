// Runs tests/scripts/*.test.ts, the tests of the pages' pure rules, in Node's test runner.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const TESTS = fileURLToPath(new URL("../tests/scripts/", import.meta.url));
const prefix = process.argv[2] ?? "";
const names = readdirSync(TESTS).filter((n) => n.startsWith(prefix) && n.endsWith(".test.ts"));
const outdir = mkdtempSync(join(tmpdir(), "gamereel-rules-"));

await build({
  entryPoints: names.map((name) => join(TESTS, name)),
  bundle: true,
  platform: "node",
  sourcemap: "inline",
  outdir,
});
const files = readdirSync(outdir).map((name) => join(outdir, name));
const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
flags.push(`--test-concurrency=${availableParallelism()}`); // by itself it leaves a core idle
const options = { stdio: ["ignore", "pipe", "inherit"], encoding: "utf8", maxBuffer: Infinity };
const { status, stdout } = spawnSync(process.execPath, [...flags, ...files], options);
console.log(stdout.replace(/^ *✔ .*\n/gm, "").trimEnd()); // what is left: failures and counts
rmSync(outdir, { recursive: true });
process.exit(status ?? 1);
