import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { build, native, parKeys, phone, press, swipe } from "./browser.mjs";
import { shows, site, status, visit } from "./harness.mjs";

const rowsOf = (text) => text.replace(/^(par|title) .*\n/gm, "");

test("puzzles and the daily are the native ones", async () => {
  const page = await visit("daily?date=2027-01-09");
  await status(page, "playing");
  writeFileSync(`${build}web/daily.txt`, native("play", "--daily", "2027-01-09"));
  await press(page, parKeys(`${build}web/daily.txt`));
  await shows(page, "Perfect!");
  await page.click("#leave");
  await page.click("#medium");
  await shows(page, "Puzzle · Medium");
  for (const grade of ["easy", "medium", "hard"]) {
    const made = await page.evaluate(
      async (grade) => (await (await import("/engine/tools.js")).default()).puzzle(grade, 5),
      grade,
    );
    assert.equal(made, rowsOf(native("generate", "--puzzle", grade, "--seed", "5")));
  }
});

test("a level made by touch survives a reload, and its link opens natively", async () => {
  const page = await visit(
    "editor",
    {
      ...phone,
    },
    () => {
      navigator.share = async ({ text }) => Object.assign(window, { shared: text });
    },
  );
  await page.tap("#tool-boxes");
  await page.tap("#draft");
  await page.reload();
  await shows(page, "Par 10");
  await page.tap("#share");
  const link = await page.evaluate(() => window.shared);
  assert.ok(link.startsWith(`${site.url}#puzzle:`));
  assert.match(native("show", link, "--format", "level"), /^\.+B\.+$/m);
  await page.goto(link);
  await shows(page, "Shared level");
  for (const key of parKeys(link)) await swipe(page, key);
  await status(page, "won");
});

test("a gamepad starts and plays a level", async () => {
  const page = await visit("");
  await page.evaluate(() => {
    window.pad = { buttons: [{ pressed: true }], axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await status(page, "playing");
  await page.evaluate(() => window.pad.axes.splice(1, 1, 1));
  await shows(page, "Steps 3");
  // The fourth button restarts, but only on a pad whose buttons are known.
  await page.evaluate(() => {
    Object.assign(window.pad, { axes: [0, 0], buttons: [{}, {}, {}, { pressed: true }] });
  });
  await page.waitForTimeout(300);
  await shows(page, "Steps 3");
  await page.evaluate(() => Object.assign(window.pad, { mapping: "standard" }));
  await shows(page, "Steps 0");
});
