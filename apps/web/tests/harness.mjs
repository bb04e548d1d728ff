import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { desktop, launch, serve } from "./browser.mjs";

export const site = await serve();
const browser = await launch();
const faults = [];

/** As a new user. A page's error, or a request to another site, fails the test. */
export async function visit(link, device = desktop, before = () => {}, given = null) {
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...device });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  context.on("weberror", (event) => faults.push(event.error()));
  context.on(
    "request",
    (request) =>
      /^http/.test(request.url()) &&
      new URL(request.url()).origin !== new URL(site.url).origin &&
      faults.push(request.url()),
  );
  // A new tab is blank at first, and has no storage then.
  await context.addInitScript(`if (location.host) (${before})(${JSON.stringify(given)})`);
  const page = await context.newPage();
  await page.goto(`${site.url}#${link}`);
  await page.waitForSelector("main");
  return page;
}

export const shows = (page, text) => page.getByText(text).locator("visible=true").first().waitFor();
export const status = (page, wanted) => page.waitForSelector(`body[data-status=${wanted}]`);

export async function download(page, ...buttons) {
  const started = page.waitForEvent("download");
  for (const button of buttons) await page.click(button);
  return (await started).path();
}

export async function upload(page, button, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
  await chooser.setFiles(file);
}

afterEach(async () => {
  site.change = (_path, bytes) => bytes;
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser.close();
  site.close();
});
