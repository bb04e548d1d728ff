import letters from "@made/letters.txt?raw";
import { encode } from "uqr";
import { Sheet } from "./sheet";

function byThemePath(files: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(files).map(([path, value]) => [
      path.slice(path.lastIndexOf("themes/")).replace(/mp3$/, "ogg"),
      value,
    ]),
  );
}

const texts = byThemePath(
  import.meta.glob("@assets/themes/*/*.{svg,json}", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
/** Each Ogg file as MP3, since Safari plays no Ogg before 18.4. */
export const soundUrls = byThemePath(
  import.meta.glob("@made/themes/*/*/*.mp3", { query: "?url", import: "default", eager: true }),
);

/** For each font, ranges such as "20-7e". */
const [latinRanges, chineseRanges] = letters
  .split("\n")
  .map((line) =>
    line.split(" ").map((range) => range.split("-").map((end) => Number.parseInt(end, 16))),
  );

function isWithin(ranges: number[][], letter: number): boolean {
  return ranges.some(([first, last = first]) => letter >= first && letter <= last);
}

export function isInLatinFont(letter: number): boolean {
  return isWithin(latinRanges, letter);
}

/** The themes and the fonts. */
export class Media {
  readonly pictures = new Map<string, HTMLImageElement>();
  readonly ruler = new Sheet(document.createElement("canvas"), this.pictures).reset(1, 1);

  /** The engine draws without waiting, so all is decoded first. */
  async load(): Promise<void> {
    const sprites = [...texts.keys()].filter(
      (path) => path.endsWith(".svg") && !path.endsWith("backdrop.svg"),
    );
    const decoded = sprites.map((path) => {
      const image = new Image();
      image.src = this.dataUrl(path);
      this.pictures.set(path, image);
      return image.decode();
    });
    await Promise.all([...decoded, document.fonts.load("bold 16px Quicksand")]);
  }

  list(folder: string): string[] {
    const prefix = folder.endsWith("/") ? folder : `${folder}/`;
    const paths = [...texts.keys(), ...soundUrls.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(paths.map((path) => path.slice(prefix.length).split("/")[0]))].sort();
  }

  read(path: string): string | undefined {
    return texts.get(path);
  }

  dataUrl(path: string): string {
    // Firefox draws no picture that lacks a size.
    const sized = texts
      .get(path)
      ?.replace(/viewBox="0 0 (\d+) (\d+)"/, '$& width="$1" height="$2"');
    return `data:image/svg+xml,${encodeURIComponent(sized ?? "")}`;
  }

  qrCode(text: string): boolean[][] {
    return encode(text, { border: 0, boostEcc: true }).data;
  }

  hasLetter(letter: number): boolean {
    return isInLatinFont(letter) || isWithin(chineseRanges, letter);
  }

  colour(name: string): number {
    this.ruler.context.fillStyle = name;
    return (0xff000000 | Number.parseInt(this.ruler.context.fillStyle.slice(1), 16)) >>> 0;
  }
}
