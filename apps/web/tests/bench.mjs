// The site's speed, as Markdown tables. bench/run --web runs it.
import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { build, launch, parKeys, phone, photograph, serve } from "./browser.mjs";

const site = await serve();
const browser = await launch();
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const heading = (...cells) => {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
};
const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

heading(
  "Phone, processor slowed 4x",
  "Gzipped",
  "Playable after",
  "Frames a second",
  "Script in a frame, median",
  "99th percentile",
);
async function playOnPhone(code) {
  const keys = parKeys(code).slice(0, 50);
  const sent = [];
  site.change = (_path, bytes) => sent.push(bytes) && bytes;
  const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
    rate: 4,
  });
  await page.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      const look = () =>
        document.querySelector("body[data-status] canvas[width]") && resolve(performance.now());
      new MutationObserver(look).observe(document, { subtree: true, attributes: true });
    });
  });
  await page.goto(`${site.url}#${code}`);
  const playable = await page.evaluate(() => window.playable);
  const bytes = sent.reduce((sum, file) => sum + gzipSync(file).length, 0);
  // Keys come from within the page, since driving it from outside would take most of a slow processor.
  const frames = await page.evaluate(async (keys) => {
    const frames = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request((now) => {
        const began = performance.now();
        draw(now);
        frames.push([now, performance.now() - began]);
      });
    for (const key of keys) {
      for (const type of ["keydown", "keyup"])
        document.activeElement.dispatchEvent(
          new KeyboardEvent(type, { key: key === "Space" ? " " : key, bubbles: true }),
        );
      await new Promise((resolve) => setTimeout(resolve, 125));
    }
    return frames;
  }, keys);
  const costs = frames.map(([, cost]) => cost).sort((a, b) => a - b);
  const rate = (1000 * (frames.length - 1)) / (frames.at(-1)[0] - frames[0][0]);
  await page.close();
  return { bytes, playable, rate, costs };
}
for (const code of ["level:36", "prim:1000x1000:1"]) {
  const runs = [];
  while (runs.length < 5) runs.push(await playOnPhone(code));
  const { bytes, playable, rate, costs } = runs.sort((a, b) => a.playable - b.playable)[2];
  row(
    code,
    `${Math.round(bytes / 1000)} kB`,
    ms(playable),
    rate.toFixed(0),
    ms(costs[costs.length >> 1]),
    ms(costs[Math.floor(costs.length * 0.99)]),
  );
}

heading("Engine call", "Whole native command, one core", "Chromium", "Ratio");
const page = await browser.newPage();
await page.goto(site.url);
const quickest = async (work) => {
  const times = [];
  for (let run = 0; run < 4; ++run) times.push(await work());
  return Math.min(...times);
};
for (const [job, command, code] of [
  ["show", "show", "prim:3000x3000:1"],
  ["steps", "solve --json", "backtracker:3000x3000:1"],
  ["count", "count", "prim:13x13:1:loops=100"],
]) {
  const natively = await quickest(() => {
    const began = performance.now();
    execFileSync(
      "taskset",
      ["-c", "0", `${build}release/bin/ratrun`, ...command.split(" "), code],
      { stdio: "ignore" },
    );
    return performance.now() - began;
  });
  const inPage = await quickest(() =>
    page.evaluate(
      async ([job, code]) => {
        window.engine ??= await (await import("/engine/tools.js")).default();
        const began = performance.now();
        window.engine[job](code);
        return performance.now() - began;
      },
      [job, code],
    ),
  );
  row(
    `${command.split(" ")[0]} ${code}`,
    ms(natively),
    ms(inPage),
    `${(inPage / natively).toFixed(1)}x`,
  );
}
heading(
  "A 12-megapixel photograph",
  "Whole `ratrun solve`",
  "Chromium, until the route shows",
  "Ratio",
);
for (const code of ["prim:30x40:1", "prim:18x18:1:grid=round"]) {
  const photo = await photograph(page, code, 3000);
  const natively = await quickest(() => {
    const began = performance.now();
    execFileSync(`${build}release/bin/ratrun`, ["solve", photo, "--json"], { stdio: "ignore" });
    return performance.now() - began;
  });
  const inPage = await quickest(async () => {
    const tab = await browser.newPage(phone);
    await tab.goto(`${site.url}#picture`);
    const [chooser] = await Promise.all([tab.waitForEvent("filechooser"), tab.tap("#camera")]);
    const began = performance.now();
    await chooser.setFiles(photo);
    await tab.waitForFunction(() =>
      /Here is|Fewest/.test(document.querySelector("#verdict")?.textContent),
    );
    const taken = performance.now() - began;
    await tab.close();
    return taken;
  });
  row(code, ms(natively), ms(inPage), `${(inPage / natively).toFixed(1)}x`);
}
heading("Making 40 puzzles in Chromium", "Median", "Slowest");
for (const grade of ["easy", "medium", "hard"]) {
  const times = await page.evaluate(
    (grade) =>
      Array.from({ length: 40 }, (_, seed) => {
        const began = performance.now();
        window.engine.puzzle(grade, seed);
        return performance.now() - began;
      }).sort((a, b) => a - b),
    grade,
  );
  row(grade, ms(times[20]), ms(times[39]));
}
await browser.close();
site.close();
