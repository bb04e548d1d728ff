// Writes phone-N.png into the current folder, for tools/screenshots.
import { launch, phone, photograph, serve } from "./browser.mjs";

const site = await serve();
const browser = await launch();
for (const [number, link] of ["", "level:100", "lab?step=12", "picture"].entries()) {
  const page = await browser.newPage(phone);
  await page.goto(`${site.url}#${link}`);
  if (link === "picture") {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.tap("#camera")]);
    await chooser.setFiles(await photograph(page, "wilson:8x8:3:grid=round", 1200));
  }
  await page.waitForTimeout(2000);
  while (await page.isVisible("#got-it")) {
    await page.tap("#got-it");
    await page.waitForTimeout(800);
  }
  await page.screenshot({ path: `phone-${number}.png`, scale: "css" });
}
await browser.close();
site.close();
