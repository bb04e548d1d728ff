import { lineCaps, type Painter, trace } from "./painter";

const font = 'bold 100px Quicksand, "Ratrun Menus", "Ratrun Chinese", sans-serif';
const aligns = ["left", "center", "right"] as const;

function css(argb: number): string {
  return `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;
}

/** A Painter on a canvas element. */
export class Sheet implements Painter {
  readonly context: CanvasRenderingContext2D;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly pictures: Map<string, HTMLImageElement>,
  ) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Makes it blank, at this size. */
  reset(width: number, height: number): this {
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    this.context.resetTransform();
    this.context.clearRect(0, 0, width, height);
    this.context.font = font;
    return this;
  }

  sheet(width: number, height: number): Sheet {
    return new Sheet(document.createElement("canvas"), this.pictures).reset(width, height);
  }

  paste(sheet: Sheet, x: number, y: number): void {
    this.context.drawImage(sheet.canvas, x, y);
  }

  image(): ImageData {
    return this.context.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  dataUrl(): string {
    return this.canvas.toDataURL();
  }

  place(a: number, b: number, c: number, d: number, x: number, y: number): void {
    this.context.setTransform(a, b, c, d, x, y);
  }

  path(verbs: Uint8Array, points: Float64Array): void {
    this.context.beginPath();
    trace(this.context, verbs, points);
  }

  fill(colour: number): void {
    this.context.fillStyle = css(colour);
    this.context.fill();
  }

  box(x: number, y: number, width: number, height: number, colour: number): void {
    this.context.fillStyle = css(colour);
    this.context.fillRect(x, y, width, height);
  }

  stroke(colour: number, width: number, dash: number, gap: number, ends: number): void {
    this.setPen(css(colour), width, gap > 0 ? [dash, gap] : [], ends);
    this.context.stroke();
  }

  text(words: string, align: number, colour: number, shine: number, outline: number): void {
    let ink: string | CanvasGradient = css(colour);
    if (shine !== colour) {
      ink = this.context.createLinearGradient(0, -70, 0, 0);
      ink.addColorStop(0, css(shine));
      ink.addColorStop(1, css(colour));
    }
    this.context.textAlign = aligns[align];
    this.context.fillStyle = ink;
    this.context.fillText(words, 0, 0);
    if (outline === 0) return;
    this.setPen(ink, outline, [], 0);
    this.context.strokeText(words, 0, 0);
  }

  measure(words: string): number {
    return this.context.measureText(words).width;
  }

  art(id: string): void {
    this.context.drawImage(this.pictures.get(id) as HTMLImageElement, 0, 0, 1, 1);
  }

  pixels(rgba: Uint8Array, width: number, height: number, smooth: boolean): void {
    const source = this.sheet(width, height);
    source.context.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
    this.context.imageSmoothingEnabled = smooth;
    this.context.imageSmoothingQuality = "high";
    this.context.drawImage(source.canvas, 0, 0, 1, 1);
    this.context.imageSmoothingEnabled = true;
  }

  clip(x: number, y: number, width: number, height: number): void {
    this.context.save();
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    this.context.clip();
  }

  unclip(): void {
    this.context.restore();
  }

  private setPen(
    ink: string | CanvasGradient,
    width: number,
    dashes: number[],
    ends: number,
  ): void {
    this.context.strokeStyle = ink;
    this.context.lineWidth = width;
    this.context.lineCap = lineCaps[ends];
    this.context.lineJoin = ends === 0 ? "round" : "miter";
    this.context.setLineDash(dashes);
  }
}
