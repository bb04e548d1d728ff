import type { Ratrun } from "@engine/ratrun.js";

const mostAtOnce = 3;
/** Drawing cancels small tasks all the time, and a new worker costs more than letting them end. */
const graceMs = 150;
/** An engine's memory never shrinks, so a worker that has worked longer than this is let go. */
const lightWorkMs = 1000;

/** Runs the engine's tasks off the page's thread. Stopping one ends its worker. */
export class Workers {
  private readonly waiting = new Map<number, Uint8Array>();
  private readonly running = new Map<number, Worker>();
  private code?: Promise<WebAssembly.Module>;
  private readonly idle: Worker[] = [];

  constructor(
    private readonly name: "ratrun" | "tools",
    private readonly load: () => Promise<WebAssembly.Module>,
    private readonly app: () => Ratrun,
  ) {}

  start(request: number, task: Uint8Array): void {
    this.waiting.set(request, task);
    this.code ??= this.load();
    this.code.then(
      (code) => this.next(code),
      () => {
        this.code = undefined;
        this.app().fail(request, "");
        this.waiting.delete(request);
      },
    );
  }

  cancel(request: number): void {
    this.waiting.delete(request);
    if (this.running.has(request)) setTimeout(() => this.end(request, false), graceMs);
  }

  private spawn(code: WebAssembly.Module): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.postMessage({ name: this.name, code });
    return worker;
  }

  private end(request: number, reusable: boolean): void {
    const worker = this.running.get(request);
    if (!worker) return;
    this.running.delete(request);
    if (reusable) this.idle.push(worker);
    else worker.terminate();
    this.code?.then((code) => this.next(code));
  }

  private next(code: WebAssembly.Module): void {
    for (const [request, task] of this.waiting) {
      if (this.running.size >= mostAtOnce) return;
      const worker = this.idle.pop() ?? this.spawn(code);
      const began = performance.now();
      this.waiting.delete(request);
      this.running.set(request, worker);
      worker.onmessage = ({ data }: MessageEvent<number | string | Uint8Array>) => {
        if (typeof data === "number") return this.app().report(request, data);
        this.end(request, performance.now() - began < lightWorkMs);
        if (typeof data === "string") this.app().fail(request, data);
        else this.app().finish(request, data);
      };
      worker.onerror = () => {
        this.end(request, false);
        this.app().fail(request, "");
      };
      worker.postMessage(task, [task.buffer]);
    }
  }
}
