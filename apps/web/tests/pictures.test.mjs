import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build, native, phone, photograph, touch } from "./browser.mjs";
import { download, shows, site, upload, visit } from "./harness.mjs";

test("a round maze is solved from the camera, and takes other ends and a crop", async () => {
  const page = await visit("", phone);
  await page.tap("#picture");
  const photo = await photograph(page, "wilson:8x8:3:grid=round", 1200);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.tap("#camera")]);
  assert.equal(await chooser.element().getAttribute("capture"), "environment");
  await chooser.setFiles(photo);
  await shows(page, "Here is the way.");

  const { x, y, width, height } = await page.locator("#picture").boundingBox();
  const [across, down] = [x + width / 2, y + height / 2];
  await touch(page, [[across - 50, down]]);
  await shows(page, "Now tap the goal.");
  await touch(page, [[across + 50, down]]);
  await shows(page, "Here is the way.");
  await page.tap("#sheet");
  assert.equal(readFileSync(await download(page, "#save")).readUInt32BE(16), 1200);

  await page.tap("#crop");
  await page.tap("#sheet");
  await touch(page, [[across - 60, y + 30]], [[across, y + 60]], [[across + 60, y + 100]]);
  await shows(page, "No maze was found.");
  await page.tap("#sheet");
  await page.tap("#undo");
  await shows(page, "Here is the way.");
});

test("a photographed square maze is counted in cells, and can be played", async () => {
  const page = await visit("picture");
  await upload(page, "#open", await photograph(page, "prim:12x15:4", 1200));
  const { steps } = JSON.parse(native("solve", "prim:12x15:4", "--json"));
  await shows(page, `Fewest steps: ${steps / 2}`);
  await page.click("#play-it");
  await page.waitForSelector("body[data-status=playing]");
});

test("files are known by content, and an SVG fetches nothing", async () => {
  const page = await visit("picture");
  native("show", "prim:7x5:2", "-o", `${build}web/maze.svg`);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  const svg = readFileSync(`${build}web/maze.svg`, "utf8").replace(
    "</svg>",
    `<image href="${site.url}named.png" width="9" height="9"/></svg>`,
  );
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await upload(page, "#open", file("maze.txt", svg));
  const { steps } = JSON.parse(native("solve", "prim:7x5:2", "--json"));
  await shows(page, `Fewest steps: ${steps / 2}`);
  assert.ok(!asked.some((url) => url.endsWith("named.png")));
  await upload(page, "#open", file("maze.csv", "PK\x03\x04 xl/workbook.xml"));
  await shows(page, "save it as CSV");
});
