import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { build, phone, touch } from "./browser.mjs";
import { download, shows, visit } from "./harness.mjs";

const says = (page, view, text) => page.waitForSelector(`${view}[aria-label*="${text}"]`);

test("the swamp lesson opens from its link, and paint changes both searches", async () => {
  const page = await visit("lab?lesson=swamp");
  await shows(page, "1/3");
  await says(page, "#view", "expanded: 0");
  await page.keyboard.press("End");
  await says(page, "#view", "Cost 28");
  await says(page, "#rival-view", "Cost 12: the cheapest");
  await shows(page, "wades through");
  await page.click("#brush-swamp");
  const { x, y, width, height } = await page.locator("#view").boundingBox();
  await page.mouse.move(x + width / 2, y + height * 0.46);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + height * 0.46, { steps: 9 });
  await page.mouse.move(x + width - 20, y + height * 0.46, { steps: 9 });
  await page.mouse.up();
  await says(page, "#view", "Cost 8: the cheapest");
  // The address follows at intervals, and may hold only the first strokes; leaving brings it up to date.
  await page.evaluate(() => dispatchEvent(new Event("beforeunload")));
  const link = await page.evaluate(() => location.hash.slice(1));
  assert.match(link, /terrain=/);
  await says(await visit(link), "#rival-view", "Cost 8: the cheapest");
});

test("a run saves as an animation, and as homework with its answers", async () => {
  const page = await visit("lab?lesson=swamp&tab=search&algorithm=astar");
  await says(page, "#view", "expanded: 0");
  const animation = await download(page, "#export", "#gif");
  assert.equal(readFileSync(animation).toString("latin1", 0, 6), "GIF89a");
  const homework = await download(page, "#homework");
  assert.match(execFileSync("pdftotext", [homework, "-"], { encoding: "utf8" }), /Cost 12/);
  copyFileSync(animation, `${build}web/lab.gif`);
  copyFileSync(homework, `${build}web/homework.pdf`);
});

test("the quiz is answered by touch", async () => {
  const page = await visit("lab?maze=level:1&tab=search&quiz=1", phone);
  await shows(page, "Which tile is taken next?");
  const { x, y, width, height } = await page.locator("#view").boundingBox();
  await touch(page, [[x + width / 2, y + height / 2]]);
  await shows(page, "is not on the open list");
  await page.tap("#sheet");
  await page.tap("#pick-1");
  await shows(page, "Right: 0,1");
});

test("a field keeps the focus while the search follows another", async () => {
  const page = await visit("lab?tab=generate");
  await page.fill("#width", "10");
  await page.click("#height");
  await page.waitForTimeout(500);
  assert.equal(await page.evaluate(() => document.activeElement.id), "height");
});
