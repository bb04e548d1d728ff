import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { build, native } from "./browser.mjs";
import { download, shows, status, upload, visit } from "./harness.mjs";

const run = (name, ...words) => execFileSync(name, words, { encoding: "utf8" });
const stepsOf = (maze) => JSON.parse(native("solve", maze, "--json")).steps;

test("the click that ends the typing of a number also saves the book", async () => {
  const page = await visit("print?seed=7&count=2&answers=0");
  await page.locator("#count").pressSequentially("2");
  const count = await page.inputValue("#count");
  assert.match(run("pdftotext", await download(page, "#save"), "-"), new RegExp(`\\b${count}\\. `));
});

test("a book is a vector PDF with its fonts, and has the native program's mazes", async () => {
  const title = "小明的 <mazes>";
  const page = await visit(
    `print?seed=7&count=4&per-page=2&paper=A4&title=${encodeURIComponent(title)}`,
  );
  const book = await download(page, "#save");
  native(
    "print",
    ...`--seed 7 --count 4 --per-page 2 --paper a4 --answers --difficulty rising -o ${build}web/native.pdf`.split(
      " ",
    ),
  );
  const codes = (file) =>
    run("pdftotext", file, "-")
      .match(/wilson:\S+/g)
      .sort();
  assert.deepEqual(codes(book), codes(`${build}web/native.pdf`));
  assert.ok(run("pdftotext", book, "-").includes(title));
  assert.match(run("pdffonts", book), /WenQuanYi.* yes yes/);
  assert.equal(
    run("pdfimages", "-list", book).trim().split("\n").length,
    2,
    "a heading and no pictures",
  );
  copyFileSync(book, `${build}web/book.pdf`);
});

test("a shaped page saves as SVG and as PNG", async () => {
  const page = await visit("print?letters=O&difficulty=any&count=1&title=a%3Cb");
  assert.match(
    readFileSync(await download(page, "#save-page", "#svg"), "utf8"),
    /<text[^>]*>a&lt;b</,
  );
  await page.waitForTimeout(700); // any sooner would be a double click
  assert.equal(readFileSync(await download(page, "#save-page", "#png")).readUInt32BE(16), 2480);
});

test("a chosen picture is solved, a dropped file played, and pasted text studied", async () => {
  const picture = `${build}web/maze.jpg`;
  native("show", "prim:12x9:3", "-o", picture);
  const page = await visit("custom");
  await upload(page, "#open", picture);
  await shows(page, `Fewest steps: ${stepsOf("prim:12x9:3") / 2}`);

  await page.click("#back");
  const bring = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "paste") data.setData("text/plain", text);
        else
          data.items.add(
            new File(
              [new Uint16Array([0xfeff, ...[...text].map((c) => c.charCodeAt(0))])],
              "<b>wide.csv",
            ),
          );
        document.body.dispatchEvent(
          type === "paste"
            ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
            : new DragEvent(type, { dataTransfer: data, bubbles: true }),
        );
      },
      [type, text],
    );
  await bring("drop", "2;0;0\r\n1;1;0\r\n3;0;0\r\n");
  await page.click("#play-it");
  await status(page, "playing");
  await shows(page, "<b>wide.csv");
  await shows(page, "Par 6");
  await bring("paste", "S..\n...\n..G");
  await page.click("#study-it");
  await page.click("#tab-5");
  await shows(page, "Routes: 12");
});

test("a file that cannot be used is named", async () => {
  const page = await visit("custom");
  await upload(page, "#open", {
    name: "cut.png",
    mimeType: "image/png",
    buffer: Buffer.from("\x89PNG", "latin1"),
  });
  await shows(page, "cut.png: the picture is damaged");
  writeFileSync(`${build}web/huge.txt`, Buffer.alloc(33 << 20));
  await upload(page, "#open", `${build}web/huge.txt`);
  await shows(page, "huge.txt: the input is past the limit of 32 MiB");
});
