import { isInLatinFont, type Media } from "./media";
import type { Painter } from "./painter";
import type { PdfCall } from "./pdf";

/** The text in pieces, each with the font that has its letters. */
function runsOf(words: string): [string, string][] {
  const runs: [string, string][] = [];
  for (const letter of words) {
    const font = isInLatinFont(letter.codePointAt(0) ?? 0) ? "latin" : "chinese";
    if (runs.at(-1)?.[0] === font) runs[runs.length - 1][1] += letter;
    else runs.push([font, letter]);
  }
  return runs;
}

/** Notes what is drawn on a page, for the worker that writes the PDF. */
export class PageRecorder implements Painter {
  readonly calls: PdfCall[] = [];

  constructor(private readonly media: Media) {}

  place(...matrix: [number, number, number, number, number, number]): void {
    this.calls.push(["place", ...matrix]);
  }

  path(verbs: Uint8Array, points: Float64Array): void {
    this.calls.push(["path", verbs.slice(), points.slice()]);
  }

  fill(colour: number): void {
    this.calls.push(["fill", colour]);
  }

  stroke(...pen: [number, number, number, number, number]): void {
    this.calls.push(["stroke", ...pen]);
  }

  text(words: string, align: number, colour: number): void {
    this.calls.push(["text", runsOf(words), align, colour]);
  }

  measure(words: string): number {
    return this.media.ruler.measure(words);
  }

  art(id: string): void {
    this.calls.push(["svg", this.media.read(id) ?? ""]);
  }

  pixels(rgba: Uint8Array, width: number, height: number): void {
    const sheet = this.media.ruler.sheet(width, height);
    sheet.place(width, 0, 0, height, 0, 0);
    sheet.pixels(rgba, width, height, false);
    this.calls.push(["image", sheet.dataUrl()]);
  }

  clip(...area: [number, number, number, number]): void {
    this.calls.push(["clip", ...area]);
  }

  unclip(): void {
    this.calls.push(["unclip"]);
  }
}
