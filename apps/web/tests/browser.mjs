import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const build = fileURLToPath(new URL("../../../build/", import.meta.url));
export const program = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
export const native = (...words) =>
  execFileSync(`${build}release/bin/ratrun`, words, {
    encoding: "utf8",
    stdio: "pipe",
    env: { LC_ALL: "C.UTF-8" },
    maxBuffer: 1 << 28,
  });

export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const sideways = { ...phone, viewport: { width: 740, height: 360 } };
export const tablet = { ...phone, viewport: { width: 820, height: 1180 }, deviceScaleFactor: 1.5 };
export const desktop = { viewport: { width: 1280, height: 720 } };

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves the site from a sub-folder, and the bare engine beside it. `change` may alter a file. */
export async function serve() {
  const site = { change: (_path, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, site.url).pathname.replace(/\/$/, "/index.html");
    const file = path.replace(/^\/some\/folder\//, "site/").replace(/^\/engine\//, "web/bin/");
    const bytes = file === path ? undefined : await readFile(build + file).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, {
      "content-type": types[extname(path)] ?? "application/octet-stream",
    });
    response.end(bytes && site.change(path, bytes));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/some/folder/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch() {
  return chromium.launch({ executablePath: program("chromium"), args: ["--disable-quic"] });
}

/** The keys that make par. */
export function parKeys(code) {
  const { route } = JSON.parse(native("solve", code, "--json"));
  const names = {
    "1,0": "ArrowRight",
    "-1,0": "ArrowLeft",
    "0,1": "ArrowDown",
    "0,-1": "ArrowUp",
    "0,0": "Space",
  };
  return route.slice(1).map(([x, y], i) => names[`${x - route[i][0]},${y - route[i][1]}`]);
}

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Real touches: each stage lists where the fingers are. */
export async function touch(page, ...stages) {
  const session = await page.context().newCDPSession(page);
  // All at once, or on a busy machine a swipe would last long enough to be a hold.
  const sent = [...stages, []].map((fingers, i) => {
    const type = i === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
    return session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  });
  await Promise.all(sent);
  await session.detach();
}

export async function swipe(page, key) {
  if (key === "Space") return page.tap("#wait");
  const [across, down] = {
    ArrowRight: [1, 0],
    ArrowLeft: [-1, 0],
    ArrowDown: [0, 1],
    ArrowUp: [0, -1],
  }[key];
  await touch(page, [[180, 280]], [[180 + 50 * across, 280 + 50 * down]]);
}

/** A printed maze on a table: tilted, soft and half in shadow. Returns the JPEG's path. */
export async function photograph(page, code, width) {
  native("print", code, "--title", "Sunday maze", "-o", `${build}web/photo.pdf`);
  const png = execFileSync("pdftoppm", ["-png", "-scale-to", `${width}`, `${build}web/photo.pdf`], {
    maxBuffer: 1 << 26,
  });
  const jpeg = await page.evaluate(
    async ([png, width]) => {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const sheet = await createImageBitmap(new Blob([bytes]));
      const height = (width * 4) / 3;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      pen.fillStyle = "#8c6440";
      pen.fillRect(0, 0, width, height);
      pen.filter = `blur(${width / 1400}px)`;
      pen.setTransform(1.22, 0.07, -0.05, 1.18, width / 2, height / 2);
      pen.drawImage(sheet, -sheet.width / 2, -sheet.height / 2);
      pen.resetTransform();
      pen.filter = "none";
      pen.fillStyle = pen.createLinearGradient(0, 0, width, height);
      pen.fillStyle.addColorStop(0, "#fffaf0");
      pen.fillStyle.addColorStop(1, "#8a8278");
      pen.globalCompositeOperation = "multiply";
      pen.fillRect(0, 0, width, height);
      return canvas.toDataURL("image/jpeg", 0.85).split(",")[1];
    },
    [png.toString("base64"), width],
  );
  await writeFile(`${build}web/photo.jpg`, jpeg, "base64");
  return `${build}web/photo.jpg`;
}
