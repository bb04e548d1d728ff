// Safari's engine, through WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { build, native, parKeys, serve } from "./browser.mjs";

const site = await serve();
const probe = createServer();
await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
const { port } = probe.address();
probe.close();
const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
  detached: true,
  stdio: "ignore",
  env: { ...process.env, LANG: "C.UTF-8" },
});

async function call(path, body) {
  const response = await fetch(
    `http://127.0.0.1:${port}${path}`,
    body && { method: "POST", body: JSON.stringify(body) },
  );
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

async function eventually(attempt) {
  for (const end = Date.now() + 90_000; Date.now() < end; await sleep(100)) {
    if (await attempt().catch(() => false)) return;
  }
  assert.fail(`timed out: ${attempt}`);
}

let session;
after(async () => {
  await fetch(`http://127.0.0.1:${port}${session}`, { method: "DELETE" }).catch(() => {});
  process.kill(-driver.pid);
  site.close();
});
const run = (script) => call(`${session}/execute/sync`, { script, args: [] });
const shows = (text) =>
  eventually(() => run(`return document.body.innerText.includes(${JSON.stringify(text)})`));
const element = async (css) =>
  `${session}/element/${Object.values(await call(`${session}/element`, { using: "css selector", value: css }))[0]}`;

function press(keys) {
  const codes = {
    ArrowLeft: "\uE012",
    ArrowUp: "\uE013",
    ArrowRight: "\uE014",
    ArrowDown: "\uE015",
    Space: " ",
  };
  const actions = keys.flatMap((key) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: codes[key] })),
  );
  return call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
}

test("WebKit plays a level through a reload, decodes the sounds, and keeps a picture", async () => {
  await eventually(() => call("/status"));
  session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  await call(`${session}/url`, { url: `${site.url}#level:5` });
  await shows("Level 5");
  await press(parKeys("level:5").slice(0, 3));
  await shows("Steps 3");
  await call(`${session}/refresh`, {});
  await shows("Steps 3");
  await run(`const { decodeAudioData } = AudioContext.prototype;
    AudioContext.prototype.decodeAudioData = async function (bytes) {
      return (window.decoded = await decodeAudioData.call(this, bytes));
    };`);
  await press(parKeys("level:5").slice(3));
  await shows("Perfect!");
  await eventually(() => run("return window.decoded?.duration > 0"));
  writeFileSync(`${build}web/webkit.png`, await call(`${session}/screenshot`), "base64");

  native("show", "prim:12x9:3", "--cell", "60", "-o", `${build}web/webkit.jpg`);
  const verdict = `Fewest steps: ${JSON.parse(native("solve", "prim:12x9:3", "--json")).steps / 2}`;
  await run(`location.assign("#picture"); HTMLInputElement.prototype.click = () => {};`);
  await shows("Solve a picture");
  await call(`${await element("#open")}/click`, {});
  await call(`${await element("#chooser")}/value`, { text: `${build}web/webkit.jpg` });
  await shows(verdict);
  await sleep(1500);
  await call(`${session}/refresh`, {});
  await shows(verdict);
});
