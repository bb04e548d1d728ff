import startRatrun, { type Engine } from "@engine/ratrun.js";
import startTools from "@engine/tools.js";
import { instantiate } from "./instantiate";

let engine: Promise<Engine>;

/** The first message is the engine, and each later one a task. */
self.onmessage = async ({
  data,
}: MessageEvent<{ name: string; code: WebAssembly.Module } | Uint8Array>) => {
  if (!(data instanceof Uint8Array)) {
    engine = instantiate(data.name === "tools" ? startTools : startRatrun, data.code);
    return;
  }
  try {
    const result = (await engine).work(data, (progress) => self.postMessage(progress));
    self.postMessage(result, { transfer: typeof result === "string" ? [] : [result.buffer] });
  } catch (error) {
    // Unlike a rejection, this reaches the page.
    reportError(error);
  }
};
