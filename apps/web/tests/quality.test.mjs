import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { build, desktop, native, parKeys, phone, press, program, sideways } from "./browser.mjs";
import { download, shows, site, status, visit } from "./harness.mjs";

test("codes, pars and counts equal the native ones", async () => {
  const page = await visit("");
  const ask = (job, codes) =>
    page.evaluate(
      async ([job, codes]) => {
        const engine = await (await import("/engine/tools.js")).default();
        return codes.map((code) => engine[job](code));
      },
      [job, codes],
    );
  const promised = readFileSync(`${build}../tests/promises/mazes.txt`, "utf8").match(/^\S+/gm);
  for (let level = 41; level <= 100; ++level) promised.push(`level:${level}`);
  assert.deepEqual(
    await ask("show", promised),
    promised.map((code) => native("show", code)),
  );
  assert.deepEqual(
    await ask("steps", promised),
    promised.map((code) => JSON.parse(native("solve", code, "--json")).steps),
  );
  const looped = ["prim:40x40:1:loops=10", "wilson:8x8:2:loops=100", "prim:900x4:1:loops=30"];
  assert.deepEqual(
    await ask("count", looped),
    looped.map((code) => JSON.parse(native("count", code, "--json")).routes),
  );
});

test("the first playable screen needs under 1.1 MB", async () => {
  const sent = new Map();
  site.change = (path, bytes) => sent.set(path, gzipSync(bytes).length) && bytes;
  await status(await visit("level:1"), "playing");
  site.change = (_path, bytes) => bytes;
  const total = [...sent.values()].reduce((sum, size) => sum + size);
  assert.ok(total > 100_000 && total < 1_100_000, `${total} bytes`);
  assert.deepEqual(
    [...sent.keys()].filter((path) => /tools|pdf/.test(path)),
    [],
  );
});

test("no screen has a fault of access, or is wider than its device", async () => {
  const tabs = ["search", "compare", "routes", "generate", "count", "draw"].map(
    (tab) => `lab?tab=${tab}`,
  );
  const smallest = { ...phone, viewport: { width: 320, height: 568 } };
  for (const device of [desktop, smallest, { ...smallest, locale: "zh-CN" }, sideways]) {
    const page = await visit("", device);
    await page.evaluate(axe.source);
    for (const link of [
      "campaign",
      "custom",
      "settings",
      "puzzles",
      "editor",
      "players",
      "things",
      "picture",
      ...tabs,
      "lab?lesson=astar",
      "print",
      "",
      "level:73",
      "pause",
    ]) {
      await (link === "pause" ? page.click("#pause") : page.goto(`${site.url}#${link}`));
      await page.waitForTimeout(300);
      const { violations } = await page.evaluate(() => axe.run());
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${link}: ${id}: ${html}`)),
        [],
      );
      const cutOff = await page.$$eval("button, input, select", (all) =>
        all
          .filter((part) => {
            const { right, bottom } = part.getBoundingClientRect();
            const scrolls = part.closest(".scroll, .split");
            return (
              right > innerWidth + 1 ||
              (!scrolls && bottom > innerHeight + 1) ||
              (part.matches("button") && part.scrollWidth > part.clientWidth + 2)
            );
          })
          .map((part) => part.id),
      );
      assert.deepEqual(cutOff, [], link);
    }
  }
});

test("after one visit it is whole offline, and a new version waits for the game to end", async () => {
  const page = await visit("level:2", { ...desktop, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await press(page, parKeys("level:2").slice(0, 4));
  await page.context().setOffline(true);
  site.change = () => "";
  await page.reload();
  await shows(page, "Steps 4");
  await page.goto(`${site.url}#print?count=1&title=%E8%BF%B7`);
  assert.ok(readFileSync(await download(page, "#save")).includes("WenQuanYi"));

  await page.context().setOffline(false);
  await page.goto(`${site.url}#level:2`);
  site.change = (path, bytes) =>
    path.endsWith("sw.js")
      ? bytes.toString().replace(/("index.html",revision:")/, "$1new")
      : path.endsWith(".html")
        ? `${bytes}<p id="new"></p>`
        : bytes;
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await page.waitForTimeout(3000);
  assert.equal(await page.locator("#new").count(), 0);
  await page.goto(`${site.url}#`);
  await page.waitForSelector("#new", { state: "attached" });
  await page.click("#play");
  await shows(page, "Steps 4");
});

test("a script that fails to load is explained", async () => {
  const page = await visit("");
  await page.route("**/*.js", (route) => route.abort());
  await page.reload();
  await shows(page, "Reload the page to try again.");
});

test("the site carries the licences of its parts", () => {
  const licences = readFileSync(`${build}site/licences.txt`, "utf8");
  for (const part of [
    "Boost",
    "{fmt}",
    "Niels Lohmann",
    "Quicksand",
    "Emscripten",
    "musl",
    "LLVM",
    "Google",
  ])
    assert.ok(licences.includes(part), part);
});

test("Firefox plays a level and steps the Lab", async () => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr"),
    timeout: 120_000,
  });
  try {
    const page = await firefox.newPage();
    await page.goto(`${site.url}#level:5`);
    await page.waitForSelector("body[data-status=playing]");
    await press(
      page,
      parKeys("level:5").map((key) => (key === "Space" ? " " : key)),
    );
    await page.waitForSelector("#result");
    await page.screenshot({ path: `${build}web/firefox.png` });
    await page.evaluate(() => location.assign("#lab?maze=level:1&step=2"));
    await page.waitForFunction(() =>
      document.querySelector("#sentence")?.textContent.includes("Took 0,0"),
    );
  } finally {
    await firefox.close();
  }
});
