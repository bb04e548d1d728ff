import start, { type Engine } from "@engine/ratrun.js";

/** The page compiles the engine once, and its workers share that. */
export function instantiate(code: WebAssembly.Module): Promise<Engine> {
  return new Promise((resolve, reject) => {
    start({
      instantiateWasm: (imports, done) => {
        WebAssembly.instantiate(code, imports).then((instance) => done(instance, code), reject);
      },
    }).then(resolve, reject);
  });
}
