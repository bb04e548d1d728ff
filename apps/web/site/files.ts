import type { Engine } from "@engine/ratrun.js";

/** A file or a paste, as far as a browser can decode it. Pasted text has no name. */
export type Incoming = { name: string } & (
  | { kind: "text"; content: string }
  | { kind: "bytes" | "refused"; content: ArrayBuffer }
  | { kind: "picture"; width: number; height: number; data?: Uint8ClampedArray }
  | { kind: "too large" | "unreadable" | "undecodable" }
);

/** As an image, an SVG runs no script and fetches nothing. */
async function readPicture(file: File, isSvg: boolean, engine: Engine): Promise<Incoming> {
  const image = new Image();
  const src = URL.createObjectURL(new Blob([file], { type: isSvg ? "image/svg+xml" : "" }));
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src })).finally(
    () => URL.revokeObjectURL(src),
  );
  const scale = isSvg ? engine.svgEnlargement(image.naturalWidth, image.naturalHeight) : 1;
  const picture = {
    name: file.name,
    kind: "picture",
    width: image.naturalWidth * scale,
    height: image.naturalHeight * scale,
  } as const;
  // The engine refuses it by its size, before it is decoded.
  if (picture.width * picture.height > engine.mostPixels) return picture;
  const context = new OffscreenCanvas(picture.width, picture.height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, picture.width, picture.height);
  return { ...picture, data: context.getImageData(0, 0, picture.width, picture.height).data };
}

/** Unlike `Blob.text`, this heeds a byte order mark. */
function readText(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, onerror) =>
    Object.assign(reader, { onload: () => resolve(reader.result as string), onerror }).readAsText(
      file,
    ),
  );
}

export async function readFile(file: File, engine: Engine): Promise<Incoming> {
  const { name } = file;
  if (file.size > engine.mostFileBytes) return { name, kind: "too large" };
  try {
    const head = await file.slice(0, engine.tellingBytes).arrayBuffer();
    const kind = engine.encodingOf(head);
    if (kind === "refused") return { name, kind, content: head };
    if (kind === "bytes") return { name, kind, content: await file.arrayBuffer() };
    if (kind === "text") return { name, kind, content: await readText(file) };
    return await readPicture(file, kind === "svg", engine).catch(() => ({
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
  const input = Object.assign(document.createElement("input"), { type: "file" });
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
