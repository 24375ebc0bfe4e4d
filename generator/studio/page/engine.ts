// The page's line to the worker in which gamereel runs.
import type { Commands } from "./answers";
import { keepForOffline, PartLoader } from "./parts";

type Reply = { answer: string } | { failure: string };
type UrlRules = { createScriptURL(url: string): string };
export type EngineState = "loading" | "starting" | "ready" | "unreachable" | "broken";

/** The worker was stopped before it answered. */
export class Interrupted extends Error {}

function scriptUrlMaker(): (url: string) => string {
  const rules: UrlRules = { createScriptURL: (url) => url };
  const { trustedTypes } = self as {
    trustedTypes?: { createPolicy(name: string, rules: UrlRules): UrlRules };
  };
  const policy = trustedTypes?.createPolicy("workers", rules) ?? rules;
  return (url) => policy.createScriptURL(url);
}

export class Engine {
  state: EngineState = "loading";
  /** How much has been downloaded, from 0 to 1. */
  progress = 0;
  worksOffline = false;
  private worker?: Worker;
  private awaited: ((reply?: Reply) => void)[] = [];
  private untilReady: (() => void)[] = [];
  private readonly loader = new PartLoader();
  private readonly scriptUrl = scriptUrlMaker();
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Also the way to try again, and to stop what takes too long. */
  async start(): Promise<void> {
    this.stop("loading");
    try {
      const { worker: code, ...parts } = await this.loader.load((share) => {
        this.progress = share;
        this.onChange();
      });
      this.enter("starting");
      this.worker = this.workerFrom(code as ArrayBuffer);
      const views = Object.entries(parts).map(([name, data]) => [name, new Uint8Array(data)]);
      await this.send(Object.fromEntries(views), Object.values(parts));
    } catch (error) {
      if (error instanceof Interrupted) return;
      console.warn(error);
      this.stop(this.state === "loading" ? "unreachable" : "broken");
      return;
    }
    this.enter("ready");
    for (const resume of this.untilReady.splice(0)) resume();
    this.worksOffline = await keepForOffline(this.scriptUrl);
    this.onChange();
  }

  async whenReady(): Promise<void> {
    if (this.state !== "ready") await new Promise<void>((resume) => this.untilReady.push(resume));
  }

  /** Waits for as long as the worker takes to start. */
  async ask<Name extends keyof Commands>(
    command: Name,
    question: Commands[Name][0],
  ): Promise<Commands[Name][1]> {
    await this.whenReady();
    return JSON.parse(await this.send(JSON.stringify([command, question])));
  }

  private workerFrom(code: ArrayBuffer): Worker {
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    const worker = new Worker(this.scriptUrl(url), { type: "module" });
    worker.addEventListener("error", () => this.stop("broken"));
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      // Python goes on after an exception of its own, but not after running out of memory.
      const isFatal = "failure" in data && !data.failure.startsWith("PythonError");
      this.awaited.shift()?.(data);
      if (isFatal) this.stop("broken");
    });
    return worker;
  }

  private async send(message: unknown, transfer: Transferable[] = []): Promise<string> {
    this.worker?.postMessage(message, transfer);
    const reply = await new Promise<Reply | undefined>((take) => this.awaited.push(take));
    if (!reply) throw new Interrupted();
    if ("failure" in reply) throw new Error(reply.failure);
    return reply.answer;
  }

  private stop(state: EngineState): void {
    this.worker?.terminate();
    for (const interrupt of this.awaited.splice(0)) interrupt();
    this.enter(state);
  }

  private enter(state: EngineState): void {
    this.state = state;
    this.onChange();
  }
}
