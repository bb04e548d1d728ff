import chineseUrl from "@made/chinese.ttf?url";
import latinUrl from "@made/latin.ttf?url";
import PDFDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { lineCaps, trace } from "./painter";

type Matrix = [number, number, number, number, number, number];

type Drawing = "place" | "path" | "fill" | "stroke" | "text" | "svg" | "image" | "clip" | "unclip";
export type PdfCall = { [Name in Drawing]: [Name, ...Parameters<PdfPainter[Name]>] }[Drawing];
export type PdfMessage =
  { title: string } | { width: number; height: number; calls: PdfCall[] } | "finish";

function ink(argb: number): [[number, number, number], number | undefined] {
  const alpha = argb >>> 24;
  return [
    [(argb >> 16) & 255, (argb >> 8) & 255, argb & 255],
    alpha < 255 ? alpha / 255 : undefined,
  ];
}

async function fetchFont(url: string): Promise<Buffer> {
  return new Uint8Array(await (await fetch(url)).arrayBuffer()) as Buffer;
}

/** The pages of a PDF, with its fonts embedded. */
class PdfPainter {
  private readonly parts: BlobPart[] = [];
  private matrix: Matrix = [1, 0, 0, 1, 0, 0];
  private traceShape = (): void => {};

  private readonly pdf: PDFKit.PDFDocument;
  private hasChinese = false;

  constructor(title: string, latin: Buffer) {
    this.pdf = new PDFDocument({
      autoFirstPage: false,
      font: latin as never,
      info: { Title: title, Creator: "Ratrun" },
    });
    this.pdf.registerFont("latin", latin).on("data", (part) => this.parts.push(part));
  }

  async addPage(width: number, height: number, calls: PdfCall[]): Promise<void> {
    // The Chinese font is large, so it is fetched only for a document that needs it.
    if (
      !this.hasChinese &&
      calls.some((call) => call[0] === "text" && call[1].some(([font]) => font === "chinese"))
    ) {
      this.pdf.registerFont("chinese", await fetchFont(chineseUrl));
      this.hasChinese = true;
    }
    this.pdf.addPage({ size: [width, height], margin: 0 });
    for (const [method, ...values] of calls) Reflect.apply(this[method], this, values);
  }

  finish(): Promise<Blob> {
    return new Promise((resolve) => {
      this.pdf.on("end", () => resolve(new Blob(this.parts, { type: "application/pdf" }))).end();
    });
  }

  place(...matrix: Matrix): void {
    this.matrix = matrix;
  }

  path(verbs: Uint8Array, points: Float64Array): void {
    this.traceShape = () => trace(this.pdf, verbs, points);
  }

  fill(colour: number): void {
    this.placed(() => {
      this.pdf.fillColor(...ink(colour));
      this.traceShape();
      this.pdf.fill();
    });
  }

  stroke(colour: number, width: number, dash: number, gap: number, ends: number): void {
    this.placed(() => {
      this.pdf
        .strokeColor(...ink(colour))
        .lineWidth(width)
        .lineCap(lineCaps[ends])
        .lineJoin(ends === 0 ? "round" : "miter");
      if (gap > 0) this.pdf.dash(Math.max(dash, 0.001), { space: gap });
      this.traceShape();
      this.pdf.stroke();
    });
  }

  text(runs: [string, string][], align: number, colour: number): void {
    const widths = runs.map(([font, run]) => this.pdf.font(font, 100).widthOfString(run));
    this.placed(() => {
      let x = (-widths.reduce((sum, width) => sum + width, 0) * align) / 2;
      this.pdf.fillColor(...ink(colour));
      for (const [index, [font, run]] of runs.entries()) {
        this.pdf.font(font, 100).text(run, x, 0, { baseline: "alphabetic", lineBreak: false });
        x += widths[index];
      }
    });
  }

  svg(drawing: string): void {
    const options = { width: 100, height: 100, assumePt: true, preserveAspectRatio: "none" };
    this.placed(() => drawSvg(this.pdf.scale(0.01), drawing, 0, 0, options));
  }

  image(url: string): void {
    this.placed(() => this.pdf.image(url, 0, 0, { width: 1, height: 1 }));
  }

  clip(x: number, y: number, width: number, height: number): void {
    this.pdf.save().rect(x, y, width, height).clip();
  }

  unclip(): void {
    this.pdf.restore();
  }

  private placed(draw: () => void): void {
    this.pdf.save().transform(...this.matrix);
    draw();
    this.pdf.restore();
  }
}

let painter: PdfPainter;

/** This file is a worker. It answers each message, and the last with the file. */
self.onmessage = async ({ data }: MessageEvent<PdfMessage>) => {
  try {
    if (data === "finish") return self.postMessage(await painter.finish());
    if ("title" in data) painter = new PdfPainter(data.title, await fetchFont(latinUrl));
    else await painter.addPage(data.width, data.height, data.calls);
    self.postMessage(null);
  } catch (error) {
    // Unlike a rejection, this reaches the page.
    reportError(error);
  }
};
