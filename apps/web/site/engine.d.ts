/** What apps/web/engine/ offers. */
declare module "@engine/ratrun.js" {
  type Painter = import("./painter").Painter;
  type Incoming = import("./files").Incoming;

  export interface Key {
    key: string;
    code: string;
    shift: boolean;
    control: boolean;
    repeats: boolean;
  }

  export class Ratrun {
    constructor(platform: import("./platform").Platform);
    model(): string;
    act(id: string, value: number, text: string): void;
    submit(id: string): void;
    point(
      id: string,
      phase: number,
      held: number,
      x: number,
      y: number,
      factor: number,
      across: number,
      down: number,
    ): void;
    draw(id: string, painter: Painter, width: number, height: number, scale: number): void;
    letsThrough(x: number, y: number): boolean;
    takesFirst(key: Key): boolean;
    press(key: Key): boolean;
    release(key: Key): void;
    releaseKeys(): void;
    holdPad(buttons: number, across: number, down: number): void;
    labelKey(key: string, code: string): void;
    untilTick(): number;
    tick(): void;
    suspend(): void;
    /** Returns whether all is stored. */
    flush(): boolean;
    catchUp(): void;
    fetched(): void;
    link(): string | undefined;
    follow(address: string): void;
    textToCopy(): string;
    open(incoming: Incoming): void;
    receive(incoming: Incoming): void;
    refuseClipboard(): void;
    askForTap(): void;
    finish(request: number, bytes: Uint8Array | string): void;
    /** With no reason, the engine gives a general one. */
    fail(request: number, reason: string): void;
    report(request: number, progress: number): void;
    drawPage(request: number, page: number, painter: Painter): void;
    paintPage(request: number, page: number): import("./sheet").Sheet;
  }

  export interface Engine {
    Ratrun: typeof Ratrun;
    mostFileBytes: number;
    mostPixels: number;
    tellingBytes: number;
    svgEnlargement(width: number, height: number): number;
    encodingOf(head: ArrayBuffer): "text" | "bytes" | "picture" | "svg" | "refused";
    work(task: Uint8Array, report: (progress: number) => void): Uint8Array<ArrayBuffer> | string;
  }

  export default function start(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }): Promise<Engine>;
}

/** Of an Engine, it has only `work`. */
declare module "@engine/tools.js" {
  export { default } from "@engine/ratrun.js";
}
