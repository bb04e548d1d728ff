import chineseUrl from "@made/chinese.ttf?url";
import latinUrl from "@made/latin.ttf?url";
import PDFDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { isInLatinFont, type Media } from "./media";
import { lineCaps, type Painter, trace } from "./painter";

type Matrix = [number, number, number, number, number, number];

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

/** A Painter on the pages of a PDF, with its fonts embedded. */
export class PdfPainter implements Painter {
  hasUsedChinese = false;
  private readonly parts: BlobPart[] = [];
  private matrix: Matrix = [1, 0, 0, 1, 0, 0];
  private traceShape = (): void => {};

  private constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly media: Media,
  ) {
    pdf.on("data", (part) => this.parts.push(part));
  }

  /** The Chinese font is large, so it is fetched only for a document that needs it. */
  static async create(title: string, needsChinese: boolean, media: Media): Promise<PdfPainter> {
    const latin = await fetchFont(latinUrl);
    const pdf = new PDFDocument({
      autoFirstPage: false,
      font: latin as never,
      info: { Title: title, Creator: "Ratrun" },
    });
    pdf.registerFont("latin", latin);
    pdf.registerFont("chinese", needsChinese ? await fetchFont(chineseUrl) : latin);
    return new PdfPainter(pdf, media);
  }

  addPage(width: number, height: number): void {
    this.pdf.addPage({ size: [width, height], margin: 0 });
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
    const [keptVerbs, keptPoints] = [verbs.slice(), points.slice()];
    this.traceShape = () => trace(this.pdf, keptVerbs, keptPoints);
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

  text(words: string, align: number, colour: number): void {
    this.placed(() => {
      let x = (-this.measure(words) * align) / 2;
      this.pdf.fillColor(...ink(colour));
      for (const [font, run] of runsOf(words)) {
        this.hasUsedChinese ||= font === "chinese";
        this.pdf.font(font, 100).text(run, x, 0, { baseline: "alphabetic", lineBreak: false });
        x += this.pdf.widthOfString(run);
      }
    });
  }

  measure(words: string): number {
    return runsOf(words).reduce(
      (sum, [font, run]) => sum + this.pdf.font(font, 100).widthOfString(run),
      0,
    );
  }

  art(id: string): void {
    const options = { width: 100, height: 100, assumePt: true, preserveAspectRatio: "none" };
    this.placed(() => drawSvg(this.pdf.scale(0.01), this.media.read(id) ?? "", 0, 0, options));
  }

  pixels(rgba: Uint8Array, width: number, height: number): void {
    const sheet = this.media.ruler.sheet(width, height);
    sheet.place(width, 0, 0, height, 0, 0);
    sheet.pixels(rgba, width, height, false);
    this.placed(() => this.pdf.image(sheet.dataUrl(), 0, 0, { width: 1, height: 1 }));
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
