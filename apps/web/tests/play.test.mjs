import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { desktop, native, parKeys, phone, press, swipe, touch } from "./browser.mjs";
import { download, shows, site, status, upload, visit } from "./harness.mjs";

test("a first visit plays by touch within one tap, and a swipe never scrolls", async () => {
  const page = await visit("", phone);
  await page.tap("#play");
  for (const key of parKeys("level:1")) await swipe(page, key);
  await shows(page, "Perfect!");
  assert.equal(await page.evaluate(() => scrollY + visualViewport.offsetTop), 0);
  await page.goto(`${site.url}#level:5`);
  await shows(page, "Level 5");
  for (const key of parKeys("level:5")) await swipe(page, key);
  await status(page, "won");
});

test("a tap walks, and a pinch zooms without moving", async () => {
  const page = await visit("level:1", phone);
  const { y, height } = await page.locator("#board").boundingBox();
  const picture = () => page.locator("#board").screenshot();
  const before = await picture();
  await touch(
    page,
    [
      [150, 280],
      [210, 280],
    ],
    [
      [140, 280],
      [220, 280],
    ],
    [
      [100, 280],
      [260, 280],
    ],
  );
  assert.notDeepEqual(await picture(), before);
  await shows(page, "Steps 0");
  await page.reload();
  await status(page, "playing");
  await touch(page, [[50, y + height / 2 + 92]]);
  await shows(page, "Steps 3");
});

test("a double tap does not fall through to the next screen", async () => {
  const page = await visit("", phone);
  const { x, y } = await page.locator("#editor").boundingBox();
  await page.evaluate(
    async ([clientX, clientY]) => {
      const editor = document.querySelector("#editor");
      editor.dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY, bubbles: true }));
      editor.click();
      await null;
      const canvas = document.querySelector("#draft canvas");
      canvas.onpointerdown = () => Object.assign(window, { fellThrough: true });
      canvas.dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY, bubbles: true }));
    },
    [x + 42, y + 12],
  );
  assert.equal(await page.evaluate(() => window.fellThrough), undefined);
});

test("no key is lost, and a screen reader hears the way and the result", async () => {
  const page = await visit("level:14");
  assert.match(await page.textContent("#spoken"), /column 2, row 8\. Open: Right\./);
  await press(page, parKeys("level:14"));
  await shows(page, "Perfect!");
  assert.match(await page.textContent("#spoken"), /Steps 37/);
  await press(page, ["Enter"]);
  await shows(page, "Level 15");
});

test("Space does not undo a catch, and a hint comes from the worker", async () => {
  const page = await visit("level:5");
  await press(page, ["d", "d", "s", "s", "d", "d", "d"]);
  await page.waitForSelector("#caught");
  await press(page, ["Space"]);
  await status(page, "caught");
  await press(page, ["Enter", "h"]);
  await shows(page, "You can win in");
});

test("a clicked button leaves Space to the game", async () => {
  const page = await visit("level:5");
  await page.click("#restart");
  await press(page, ["Space"]);
  await shows(page, "Steps 1");
});

test("progress survives a reload and two tabs, and goes to a file and back", async () => {
  const one = await visit("level:1");
  const two = await one.context().newPage();
  await two.goto(`${site.url}#level:2`);
  await status(two, "playing");
  await press(two, parKeys("level:2"));
  await press(one, parKeys("level:1"));
  await one.goto(`${site.url}#prim:9x1:1`);
  await shows(one, "prim:9x1:1");
  await press(one, ["d", "d", "d"]);
  await one.reload();
  await shows(one, "Steps 3");
  await one.goto(`${site.url}#settings`);
  const saved = await readFile(await download(one, "#export"));

  const other = await visit("settings");
  await upload(other, "#import", {
    name: "save.json",
    mimeType: "application/json",
    buffer: saved,
  });
  await other.click("#as-1");
  await other.click("#back");
  await shows(other, "★ 6");
});

test("blocked storage is reported, and play goes on", async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("no");
      },
    });
  const page = await visit("level:1", desktop, block);
  await shows(page, "full or blocked");
  await page.click("#cancel");
  await press(page, parKeys("level:1"));
  await shows(page, "Perfect!");
});

test("music and effects sound, and Chinese follows the browser", async () => {
  const listen = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(this.buffer?.duration);
      start.call(this);
    };
  };
  const page = await visit("level:1", { ...desktop, locale: "zh-CN" }, listen);
  await shows(page, "第 1 关");
  await press(page, ["s"]);
  await page.waitForFunction(
    () => heard.some((seconds) => seconds > 10) && heard.some((seconds) => seconds < 1),
  );
});

test("where a swipe does not unlock sound, a tap is asked for", async () => {
  const page = await visit("level:1", phone, () => {
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
  });
  await swipe(page, "ArrowDown");
  await shows(page, "Tap once to turn on the sound.");
});

test("a maze of another grid is won by keys", async () => {
  const code = "wilson:6x6:3:grid=weave";
  const { route } = JSON.parse(native("solve", code, "--json"));
  const page = await visit(code);
  await status(page, "playing");
  await press(
    page,
    route.slice(1).map(([x, y], i) => {
      const [across, down] = [x - route[i][0], y - route[i][1]];
      return across > 0
        ? "ArrowRight"
        : across < 0
          ? "ArrowLeft"
          : down > 0
            ? "ArrowDown"
            : "ArrowUp";
    }),
  );
  await status(page, "won");
});
