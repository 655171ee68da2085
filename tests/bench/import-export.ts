// Exporting and importing: from the click to the download, and from the file to the drawn cards.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { count, figure, Samples, table, verdict } from "./report.ts";
import { makeSeed } from "./seeds.ts";
import { type Bench, Session, WINDOW } from "./session.ts";

const [SMALL, LARGE] = [1000, 5000];
const IMPORTABLE = { Word: "docx", Markdown: "md", OPML: "opml", "JSON Canvas": "canvas" };
const EXPORTS = [...Object.keys(IMPORTABLE), "SVG picture", "PNG picture", "Authorship report"];

export async function importExport(bench: Bench): Promise<void> {
  const { browser, app, rounds } = bench;
  const samples = new Samples();
  const chosen = [SMALL, LARGE].map((cards) => makeSeed({ cards }));
  for (let round = 0; round < rounds; round++) {
    for (const seed of chosen) {
      const [size, files] = [seed.cards.length, new Map<string, Buffer>()];
      const session = await Session.start(bench, seed, "100%");
      // The first export also fetches the converter.
      await timeExport(session.page, "OPML");
      for (const format of EXPORTS) {
        const [time, file] = await timeExport(session.page, format);
        samples.add(`Export ${format} ${size}`, time);
        files.set(format, file);
      }
      await session.close();
      for (const [format, extension] of Object.entries(IMPORTABLE)) {
        const page = await browser.newPage({
          viewport: WINDOW,
          reducedMotion: "reduce",
          serviceWorkers: "block",
        });
        await page.goto(app.site.origin);
        await timeImport(page, "first.txt", Buffer.from("a"), "1 card");
        const news = `${size} cards and ${seed.links.length} links`;
        const file = files.get(format) as Buffer;
        samples.add(
          `Import ${format} ${size}`,
          await timeImport(page, `a.${extension}`, file, news),
        );
        await page.close();
      }
    }
  }
  const jobs = [
    ...EXPORTS.map((format) => `Export ${format}`),
    ...Object.keys(IMPORTABLE).map((format) => `Import ${format}`),
  ];
  const rows = jobs.map((job) => {
    const [small, large] = [SMALL, LARGE].map((size) => samples.median(`${job} ${size}`));
    const target = verdict(`${LARGE / SMALL}×`, large / small <= LARGE / SMALL);
    return [job, figure(small), figure(large), `${figure(large / small)}×`, target];
  });
  const sizes = [SMALL, LARGE].map((size) => `${count(size)} cards`);
  table("In and out: wall time", ["Work", ...sizes, "Ratio", "Target"], rows);
}

async function timeExport(page: Page, format: string): Promise<[number, Buffer]> {
  await page.getByRole("button", { name: "Export", exact: true }).click();
  const choice = page.getByRole("button", { name: format, exact: true });
  await choice.focus();
  const start = performance.now();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Enter"),
  ]);
  return [performance.now() - start, await readFile(await download.path())];
}

async function timeImport(page: Page, name: string, buffer: Buffer, news: string): Promise<number> {
  const input = page.getByLabel("Import map");
  await input.evaluate((element) =>
    element.addEventListener("input", () => performance.mark("chosen"), { once: true }),
  );
  await input.setInputFiles({ name, mimeType: "application/octet-stream", buffer });
  const time = await page.waitForFunction(
    (news) =>
      document.querySelector(".toast")?.textContent?.includes(news) &&
      performance.measure("import", "chosen").duration,
    news,
  );
  return Number(await time.jsonValue());
}
