import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build, desktop, parKeys, phone, photograph, press, touch } from "./browser.mjs";
import { download, shows, site, status, upload, visit } from "./harness.mjs";

test("Back, a link and a closed tab lose no game", async () => {
  const page = await visit("prim:9x1:1");
  await status(page, "playing");
  await press(page, ["d", "d"]);
  await page.goto(`${site.url}#level:2`);
  await shows(page, "Level 2");
  await press(page, parKeys("level:2").slice(0, 3));
  await page.goBack();
  await shows(page, "Steps 2");
  await press(page, ["d", "d"]);
  // As on an iPhone, where this is the last that a page hears.
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  const next = await page.context().newPage();
  await next.goto(site.url);
  await shows(next, "Maze 9 × 1");
  await next.click("#play");
  await shows(next, "Steps 4");
  await next.goto(`${site.url}#level:2`);
  await shows(next, "Steps 3");
});

test("a reloaded tab keeps its own player", async () => {
  const one = await visit("players");
  await one.fill("#name", "Mia");
  const two = await one.context().newPage();
  await two.goto(`${site.url}#players`);
  await two.click("#add");
  await two.fill("#name", "Leo");
  for (const [page, name] of [
    [one, "Mia"],
    [two, "Leo"],
  ]) {
    await page.reload();
    await shows(page, `✓ ${name}`);
  }
});

test("a large photograph and its corrections outlive a reload, and go into a backup", async () => {
  const page = await visit("picture", phone, () => {
    const { getImageData } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.getImageData = function (...area) {
      if (this.canvas.width * this.canvas.height > 4096 * 4096)
        throw new Error("too large for Safari");
      return getImageData.apply(this, area);
    };
  });
  await upload(page, "#open", await photograph(page, "prim:12x15:4", 4242));
  await shows(page, "Fewest steps");
  assert.equal(await page.locator("input[type=file]").count(), 1, "the chooser is in the page");
  const { x, y, width, height } = await page.locator("#picture").boundingBox();
  await touch(page, [[x + width / 2, y + height / 2]]);
  await touch(page, [[x + width / 2, y + height / 2]]);
  await shows(page, "Fewest steps: 0");
  await page.waitForURL(/kept=/);
  await page.waitForTimeout(1000);
  await page.reload();
  await shows(page, "Fewest steps: 0");
  await page.goto(`${site.url}#things`);
  const other = await visit("things?tab=pictures");
  await upload(other, "#import", await download(page, "#export"));
  await other.click("#as-1");
  await other.click("#open-0");
  await shows(other, "Fewest steps: 0");
});

test("Esc in a field of Print loses no typing", async () => {
  const page = await visit("print");
  await page.click("#more");
  await page.click("#add-section");
  await page.locator("#title").pressSequentially("Rainy");
  await press(page, ["Escape", "Escape"]);
  await page.goto(`${site.url}#print`);
  await page.reload();
  assert.equal(await page.inputValue("#title"), "Rainy");
  assert.equal(await page.locator("#section option").count(), 2);
});

test("what release 1.1 stored opens whole, and stays for a copy of that release", async () => {
  const stored = JSON.parse(readFileSync(`${build}../tests/promises/browser-1.1.json`));
  const page = await visit(
    "",
    desktop,
    (stored) => localStorage.length || Object.assign(localStorage, stored),
    stored,
  );
  await shows(page, "Leo");
  await page.click("#play");
  await shows(page, "Steps 2");
  await page.goto(`${site.url}#players`);
  await page.click("#player-1");
  await shows(page, "★ 3");
  await page.click("#play");
  await shows(page, "Steps 3");
  await page.goto(`${site.url}#editor`);
  assert.equal(await page.inputValue("#title"), "Old draft");
  const now = await page.evaluate(() => ({ ...localStorage }));
  for (const [key, text] of Object.entries(stored)) {
    const { last_player: _, ...kept } = JSON.parse(now[key]);
    assert.deepEqual(kept, JSON.parse(text), key);
  }
});

test("where the browser may forget, a win brings the offer of a backup", async () => {
  const page = await visit("level:1", desktop, () => {
    navigator.storage.persist = async () => false;
  });
  await press(page, parKeys("level:1"));
  await page.goto(`${site.url}#`);
  assert.ok(await download(page, "#keep-safe", "#back-up"));
});
