import type { Engine } from "@engine/ratrun.js";

/** A file or a paste, as far as a browser can decode it. Pasted text has no name. */
export type Incoming = { name: string } & (
  | { kind: "text"; content: string }
  | { kind: "bytes"; content: ArrayBuffer }
  | { kind: "picture"; width: number; height: number; data?: Uint8ClampedArray }
  | { kind: "too large" | "unreadable" }
);

async function readPicture(file: File, mostPixels: number): Promise<Incoming> {
  const image = new Image();
  await new Promise((onload, onerror) =>
    Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }),
  ).finally(() => URL.revokeObjectURL(image.src));
  const picture = {
    name: file.name,
    kind: "picture",
    width: image.naturalWidth,
    height: image.naturalHeight,
  } as const;
  // The engine refuses it by its size, before it is decoded.
  if (picture.width * picture.height > mostPixels) return picture;
  const context = new OffscreenCanvas(picture.width, picture.height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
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
    if (file.type.startsWith("image/")) return await readPicture(file, engine.mostPixels);
    if (/\.npy$/i.test(name)) return { name, kind: "bytes", content: await file.arrayBuffer() };
    return { name, kind: "text", content: await readText(file) };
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

export function chooseFile(chosen: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  input.click();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
