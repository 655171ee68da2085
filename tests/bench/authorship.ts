// How the report and the review page grow with their work.

import { execFileSync } from "node:child_process";
import type { Browser } from "@playwright/test";
import { exported } from "../browser/file-helpers.ts";
import { button, composer } from "../browser/writer.ts";
import { figure, Samples, table, verdict } from "./report.ts";
import type { Bench } from "./session.ts";

/** Ten times the work, with room for larger tables falling out of the processor's caches. */
const LINEAR = 15;
const CODE = "participant0";

export async function authorship({ browser, app, rounds }: Bench): Promise<void> {
  const { origin } = app.site;
  const command = "run --quiet --profile fast --package mindmap-converter --example growth";
  const jobs: [string, number, number][] = JSON.parse(
    execFileSync("cargo", command.split(" ")).toString(),
  );
  table(
    "The record, natively: 100 turns, 100 cards and 10,000 words, then ten times as many",
    ["Work", "Small", "Large", "Ratio", "Target"],
    jobs.map(([name, small, large]) => row(name, small, large, LINEAR)),
  );

  const file = await projectFile(browser, origin);
  const samples = new Samples();
  for (let round = 0; round < rounds; round++) {
    for (const count of [20, 200]) {
      samples.add(`${count}`, await timeReview(browser, origin, file, count));
    }
  }
  table(
    "The review page: wall time",
    ["Work", "20 files", "200 files", "Ratio", "Target"],
    [row("Fill the table", samples.median("20"), samples.median("200"), 10)],
  );
}

function row(name: string, small: number, large: number, most: number): string[] {
  const target = verdict(`${most}×`, large / small <= most);
  return [name, figure(small), figure(large), `${figure(large / small)}×`, target];
}

export async function projectFile(browser: Browser, origin: string): Promise<string> {
  const page = await browser.newPage();
  await page.goto(`${origin}/?participant=${CODE}&level=1`);
  for (const place of ["north", "south", "east"]) {
    await composer(page).fill(`The ferry to the ${place} is always late.`);
    await button(page, "Send").click();
    await button(page, "Accept").last().click();
  }
  const file = String(await exported(page, "Download project"));
  await page.close();
  return file;
}

export async function timeReview(
  browser: Browser,
  origin: string,
  file: string,
  count: number,
): Promise<number> {
  const page = await browser.newPage();
  await page.goto(`${origin}/#review`);
  const input = page.locator("input[type=file]");
  await input.evaluate((element) =>
    element.addEventListener("input", () => performance.mark("chosen"), { once: true }),
  );
  await input.setInputFiles(
    Array.from({ length: count }, (_, index) => ({
      name: `${index}.json`,
      mimeType: "application/json",
      buffer: Buffer.from(file.replaceAll(CODE, `P${index}`)),
    })),
  );
  const time = await page.waitForFunction(
    (count) =>
      document.querySelectorAll("tbody tr").length === count &&
      performance.measure("review", "chosen").duration,
    count,
  );
  const milliseconds = Number(await time.jsonValue());
  await page.close();
  return milliseconds;
}
