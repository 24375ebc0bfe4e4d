// The little that the worker uses of its npm packages. They are installed apart, by scripts/studio.

declare module "pyodide" {
  interface Options {
    indexURL: string;
    lockFileContents: object;
    createPyodideModule: unknown;
    jsglobals: object;
  }
  interface Pyodide {
    unpackArchive(data: Uint8Array, format: "zip", options: { extractDir: string }): void;
    runPython(code: string): unknown;
  }
  export function loadPyodide(options: Options): Promise<Pyodide>;
}

declare module "pyodide/pyodide.asm.mjs" {
  export default function createPyodideModule(settings: object): Promise<unknown>;
}

declare module "pyodide/pyodide-lock.json" {
  export const info: object;
}

declare module "brotli-wasm" {
  export default function init(wasm: Uint8Array): Promise<unknown>;
  export function compress(data: Uint8Array, options: { quality: number }): Uint8Array;
  export function decompress(data: Uint8Array): Uint8Array<ArrayBuffer>;
}

declare module "@resvg/resvg-wasm" {
  export function initWasm(wasm: Uint8Array): Promise<void>;
  export class Resvg {
    constructor(svg: string, options: { fitTo: { mode: "width"; value: number } });
    render(): { asPng(): Uint8Array; free(): void };
    free(): void;
  }
}
