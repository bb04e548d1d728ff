/**
 * What the engine's Canvas draws with. Colours are 0xAARRGGBB, text has a size of 100, and pictures
 * fill the unit square. Arrays are views of the engine's memory, good for the call alone.
 */
export interface Painter {
  place(a: number, b: number, c: number, d: number, x: number, y: number): void;
  path(verbs: Uint8Array, points: Float64Array): void;
  fill(colour: number): void;
  stroke(colour: number, width: number, dash: number, gap: number, ends: number): void;
  text(words: string, align: number, colour: number, shine: number, outline: number): void;
  measure(words: string): number;
  art(id: string): void;
  pixels(rgba: Uint8Array, width: number, height: number, smooth: boolean): void;
  clip(x: number, y: number, width: number, height: number): void;
  unclip(): void;
}

export const lineCaps = ["round", "square", "butt"] as const;

export interface Tracer {
  moveTo(x: number, y: number): unknown;
  lineTo(x: number, y: number): unknown;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): unknown;
  closePath(): unknown;
}

export function trace(onto: Tracer, verbs: Uint8Array, points: Float64Array): void {
  let at = 0;
  const next = (): number => points[at++];
  for (const verb of verbs) {
    if (verb === 0) onto.moveTo(next(), next());
    else if (verb === 1) onto.lineTo(next(), next());
    else if (verb === 2) onto.bezierCurveTo(next(), next(), next(), next(), next(), next());
    else onto.closePath();
  }
}
