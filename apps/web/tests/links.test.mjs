import assert from "node:assert/strict";
import { test } from "node:test";
import { native, phone, press, touch } from "./browser.mjs";
import { shows, site, status, visit } from "./harness.mjs";

test("the Lab's step goes into the address and comes back from it", async () => {
  const page = await visit("lab?maze=level:1&algorithm=astar&step=1");
  await shows(page, "1 / 24");
  await press(page, ["ArrowRight"]);
  await page.waitForURL(/step=2/);
  await page.reload();
  await shows(page, "Took 0,0 from the open list: F = 0 + 6 = 6");
});

test("a maze drawn by touch is in the link, which the native program opens too", async () => {
  const page = await visit("lab?maze=level:1&tab=draw", phone);
  const routes = (tab, count) => tab.getByText(`Routes: ${count}`).waitFor({ state: "attached" });
  await routes(page, 6);
  await page.waitForURL(/maze=/);
  const before = page.url();
  const { y, height } = await page.locator("#view").boundingBox();
  await touch(page, [[66, y + height / 2 + 34]]);
  await routes(page, 4);
  await page.waitForURL((url) => url.href !== before);
  const code = new URLSearchParams(page.url().split("?")[1]).get("maze");
  assert.equal(native("count", `${site.url}#${code}`), "Routes: 4\n");
  await routes(await visit(page.url().split("#")[1]), 4);
});

test("Back and Forward go by screens", async () => {
  const page = await visit("");
  await page.click("#campaign");
  await press(page, ["Enter", "s"]);
  await page.goBack();
  await page.waitForSelector("#map");
  await page.goBack();
  await page.waitForSelector("#logo");
  await page.goForward();
  await page.goForward();
  await status(page, "playing");
  await shows(page, "Steps 1");
});

test("a bad link is explained as plain text", async () => {
  for (const [link, message] of [
    ["<img src=x>", "damaged at '<img src=x>'"],
    ["lab?step=many", "damaged at 'step=many'"],
    ["maze:FAbcdefgh", "damaged or cut short"],
    [`maze:${"A".repeat(70_000)}`, "up to 60000 letters"],
    ["prim:9000x9000:1", "4000"],
  ]) {
    await shows(await visit(link), message);
  }
});

test("long work shows its progress, leaves the page alive, and can be stopped", async () => {
  const page = await visit("lab?tab=count&maze=prim:16x16:1:loops=100");
  await shows(page, /Counting… \d+%/);
  await page.click("#stop");
  await shows(page, "Counting was stopped.");
  while (page.workers().length > 2) await page.waitForTimeout(50);
  await page.click("#tab-1");
  await shows(page, "Open list");
});
