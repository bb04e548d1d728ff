import type { Engine, Ratrun } from "@engine/ratrun.js";
import toolsUrl from "@engine/tools.wasm?url";
import { chooseFile, download, fileOfDataUrl, pastedText, readFile } from "./files";
import { compile } from "./instantiate";
import type { Media } from "./media";
import { PageRecorder } from "./page-recorder";
import type { PdfMessage } from "./pdf";
import { Persistence } from "./persistence";
import type { Sheet } from "./sheet";
import { Sound } from "./sound";
import { Store } from "./store";
import { Workers } from "./workers";

const letterCountries = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|PR|DO|SV|NI|BZ)$/;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** What the engine's Host asks of the browser. */
export class Platform {
  readonly app: Ratrun;
  readonly sound: Sound = new Sound(() => this.app.askForTap());
  readonly store: Store = new Store(() => this.app);
  readonly persistence: Persistence = new Persistence(() => this.app.catchUp());
  readonly languages = navigator.languages.map((language) => language.replaceAll("-", "_"));
  readonly paper = letterCountries.test(navigator.language) ? "Letter" : "A4";
  readonly site = location.origin + location.pathname;
  hasKeys = !matchMedia("(pointer: coarse)").matches;
  /** Called after anything has changed. */
  refresh = (): void => {};

  private readonly workers: Workers;
  private readonly tools: Workers = new Workers(
    "tools",
    () => compile(toolsUrl),
    () => this.app,
  );
  private readonly saving = new Set<number>();

  constructor(
    code: WebAssembly.Module,
    private readonly engine: Engine,
    readonly media: Media,
  ) {
    this.workers = new Workers(
      "ratrun",
      async () => code,
      () => this.app,
    );
    this.app = new engine.Ratrun(this);
  }

  get animates(): boolean {
    return !reducedMotion.matches;
  }

  start(request: number, task: Uint8Array, needsTools: boolean): void {
    (needsTools ? this.tools : this.workers).start(request, task.slice());
  }

  cancel(request: number): void {
    this.workers.cancel(request);
    this.tools.cancel(request);
    this.saving.delete(request);
  }

  chooseFile(fromCamera: boolean): void {
    chooseFile(fromCamera, async (file) => this.app.receive(await readFile(file, this.engine)));
  }

  readDataUrl(name: string, url: string): void {
    const read = async () => readFile(fileOfDataUrl(name, url), this.engine);
    read()
      .catch(() => ({ name, kind: "undecodable" }) as const)
      .then((incoming) => this.app.receive(incoming));
  }

  copy(text: string): void {
    this.withClipboard((clipboard) => clipboard.writeText(text));
  }

  share(text: string): boolean {
    if (this.hasKeys || !navigator.share) return false;
    navigator.share({ text }).catch((error) => error.name === "AbortError" || this.copy(text));
    return true;
  }

  paste(): void {
    this.withClipboard(async (clipboard) =>
      this.app.receive(pastedText(await clipboard.readText(), this.engine)),
    );
  }

  saveText(request: number, name: string, text: string): void {
    this.save(request, name, async () => new Blob([text], { type: "application/octet-stream" }));
  }

  savePng(request: number, name: string, sheet: Sheet): void {
    this.save(request, name, () => new Promise((resolve) => sheet.canvas.toBlob(resolve)));
  }

  savePdf(
    request: number,
    name: string,
    title: string,
    width: number,
    height: number,
    pages: number,
  ): void {
    this.save(request, name, async () => {
      const writer = new Worker(new URL("./pdf.ts", import.meta.url), { type: "module" });
      const ask = (message: PdfMessage): Promise<Blob | null> =>
        new Promise((resolve, reject) => {
          writer.onmessage = ({ data }) => resolve(data);
          writer.onerror = reject;
          writer.postMessage(message);
        });
      try {
        await ask({ title });
        for (let page = 0; page < pages && this.saving.has(request); ++page) {
          const recorder = new PageRecorder(this.media);
          this.app.drawPage(request, page, recorder);
          await ask({ width, height, calls: recorder.calls });
          this.app.report(request, (page + 1) / pages);
        }
        return await ask("finish");
      } finally {
        writer.terminate();
      }
    });
  }

  saveGif(request: number, name: string, delays: number[]): void {
    this.save(request, name, async () => {
      const { applyPalette, GIFEncoder, quantize } = await import("gifenc");
      const gif = GIFEncoder();
      for (let page = 0; page < delays.length && this.saving.has(request); ++page) {
        const { data, width, height } = this.app.paintPage(request, page).image();
        const palette = quantize(data, 256);
        gif.writeFrame(applyPalette(data, palette), width, height, {
          palette,
          delay: delays[page],
        });
        this.app.report(request, page / delays.length);
        await nextTask();
      }
      gif.finish();
      return new Blob([gif.bytes()], { type: "image/gif" });
    });
  }

  private async save(
    request: number,
    name: string,
    make: () => Promise<Blob | null>,
  ): Promise<void> {
    this.saving.add(request);
    const content = await make().catch(() => null);
    if (!this.saving.delete(request)) return;
    if (!content) return this.app.fail(request, "");
    // On a phone, the system's sheet is how a picture gets into the album or to a friend.
    const shared = { files: [new File([content], name, { type: content.type })] };
    if (!this.hasKeys && content.type.startsWith("image/") && navigator.canShare?.(shared)) {
      navigator
        .share(shared)
        .catch((error) => error.name === "AbortError" || download(name, content));
    } else {
      download(name, content);
    }
    this.app.finish(request, "");
  }

  /** There is no clipboard on a plain http site, and the user may refuse it on any. */
  private withClipboard(use: (clipboard: Clipboard) => Promise<void>): void {
    const attempt = async (): Promise<void> => use(navigator.clipboard);
    attempt().catch(() => this.app.refuseClipboard());
  }
}

/** Lets the page take input. A timer would crawl while the tab is in the background. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}
