import type { Engine } from "@engine/ratrun.js";

/** A file or a paste, as far as a browser can decode it. Pasted text has no name. */
export type Incoming = { name: string } & (
  | { kind: "text"; content: string }
  | { kind: "bytes" | "refused"; content: ArrayBuffer }
  | { kind: "picture"; width: number; height: number; data?: Uint8ClampedArray; url?: string }
  | { kind: "too large" | "unreadable" | "undecodable" }
);

/** A camera's picture is read as well at this size, and a phone has no memory for more. */
const mostPhotoPixels = 6_000_000;
/** Safari's canvas holds 16.7 million pixels at most. */
const stripPixels = 4_000_000;

function pixelsOf(image: HTMLImageElement, width: number, height: number): Uint8ClampedArray {
  const rows = Math.min(height, Math.ceil(stripPixels / width));
  const context = new OffscreenCanvas(width, rows).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  const data = new Uint8ClampedArray(4 * width * height);
  for (let top = 0; top < height; top += rows) {
    context.clearRect(0, 0, width, rows);
    context.drawImage(image, 0, -top, width, height);
    data.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, 4 * width * top);
  }
  return data;
}

/** As an image, an SVG runs no script and fetches nothing. */
async function readPicture(file: File, head: ArrayBuffer, engine: Engine): Promise<Incoming> {
  const isSvg = engine.encodingOf(head) === "svg";
  const image = new Image();
  const blob = new Blob([file], { type: isSvg ? "image/svg+xml" : "" });
  const src = URL.createObjectURL(blob);
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src })).finally(
    () => URL.revokeObjectURL(src),
  );
  const { naturalWidth, naturalHeight } = image;
  // In a drawing each pixel may be a tile, so only what cameras write is made smaller.
  const isPhoto = /^(\xFF\xD8|....ftyp)/s.test(
    String.fromCharCode(...new Uint8Array(head).slice(0, 8)),
  );
  const scale = isSvg
    ? engine.svgEnlargement(naturalWidth, naturalHeight)
    : Math.min(1, isPhoto ? Math.sqrt(mostPhotoPixels / naturalWidth / naturalHeight) : 1);
  const [width, height] = [naturalWidth, naturalHeight].map((side) => Math.ceil(side * scale));
  const picture = { name: file.name, kind: "picture", width, height } as const;
  // The engine refuses it by its size, before it is decoded.
  if (width * height > engine.mostPixels) return picture;
  return {
    ...picture,
    data: pixelsOf(image, width, height),
    url: await read(blob, "readAsDataURL"),
  };
}

/** Unlike `Blob.text`, this heeds a byte order mark. */
function read(file: Blob, as: "readAsText" | "readAsDataURL"): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, onerror) =>
    Object.assign(reader, { onload: () => resolve(reader.result as string), onerror })[as](file),
  );
}

export function fileOfDataUrl(name: string, url: string): File {
  const bytes = atob(url.slice(url.indexOf(",") + 1));
  return new File([new Uint8Array(bytes.length).map((_, i) => bytes.charCodeAt(i))], name);
}

export async function readFile(file: File, engine: Engine): Promise<Incoming> {
  const { name } = file;
  if (file.size > engine.mostFileBytes) return { name, kind: "too large" };
  try {
    const head = await file.slice(0, engine.tellingBytes).arrayBuffer();
    const kind = engine.encodingOf(head);
    if (kind === "refused") return { name, kind, content: head };
    if (kind === "bytes") return { name, kind, content: await file.arrayBuffer() };
    if (kind === "text") return { name, kind, content: await read(file, "readAsText") };
    return await readPicture(file, head, engine).catch(() => ({
      name,
      kind: "undecodable",
    }));
  } catch {
    return { name, kind: "unreadable" };
  }
}

export function pastedText(content: string, engine: Engine): Incoming {
  return content.length > engine.mostFileBytes
    ? { name: "…", kind: "too large" }
    : { name: "", kind: "text", content };
}

export async function readTransfer(data: DataTransfer, engine: Engine): Promise<Incoming> {
  return data.files.length > 0
    ? readFile(data.files[0], engine)
    : pastedText(data.getData("text/plain"), engine);
}

export function chooseFile(fromCamera: boolean, chosen: (file: File) => void): void {
  // Safari may collect one that is not in the page while the person is still choosing.
  document.getElementById("chooser")?.remove();
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    id: "chooser",
    hidden: true,
  });
  document.body.append(input);
  if (fromCamera) {
    input.accept = "image/*";
    input.setAttribute("capture", "environment");
  }
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  input.click();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
