// Writes phone-N.png into the current folder, for tools/screenshots.
import { launch, phone, serve } from "./browser.mjs";

const site = await serve();
const browser = await launch();
for (const [number, link] of ["", "level:100", "lab?step=12", "print?seed=2&page=4"].entries()) {
  const page = await browser.newPage(phone);
  await page.goto(`${site.url}#${link}`);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: `phone-${number}.png`, scale: "css" });
}
await browser.close();
site.close();
