import type startEngine from "@engine/ratrun.js";
import type { Engine } from "@engine/ratrun.js";

/** Not compileStreaming, which needs a content type that some hosts get wrong. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}

/** The page compiles the engine once, and its workers share that. */
export function instantiate(start: typeof startEngine, code: WebAssembly.Module): Promise<Engine> {
  return new Promise((resolve, reject) => {
    start({
      instantiateWasm: (imports, done) => {
        WebAssembly.instantiate(code, imports).then((instance) => done(instance, code), reject);
      },
    }).then(resolve, reject);
  });
}
