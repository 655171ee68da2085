// Opening a project that only IndexedDB holds, alone and among a thousand.

import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { durable, leaveApp, type Records } from "../browser/storage-helpers.ts";
import { figure, Samples, table, verdict } from "./report.ts";
import { type Bench, WINDOW } from "./session.ts";

const SIZES = [1, 1000];
const VISITS = 5;
const id = (number: number): string => number.toString(16).padStart(32, "0");

export async function projects({ browser, app, rounds }: Bench): Promise<void> {
  const { origin } = app.site;
  const command = "run --quiet --package mindmap-storage --example project".split(" ");
  const seed: Records = JSON.parse(execFileSync("cargo", command).toString());
  const pages = [];
  for (const size of SIZES) pages.push(await fill(browser, origin, seed, size));
  const samples = new Samples();
  for (let visit = 0; visit < VISITS * rounds; visit++) {
    for (const [index, page] of pages.entries()) samples.add(`${index}`, await open(page, origin));
  }
  await Promise.all(pages.map((page) => page.close()));
  const [small, large] = [samples.median("0"), samples.median("1")];
  const kilobytes = figure(JSON.stringify(seed).length / 1000);
  table(
    "Opening a project of 40 turns and 5,000 words: wall time",
    ["Kilobytes each", "Alone", "Among 1,000", "Ratio", "Target"],
    [
      [
        kilobytes,
        figure(small),
        figure(large),
        `${figure(large / small)}×`,
        verdict("1.2×", large <= 1.2 * small),
      ],
    ],
  );
}

async function fill(browser: Browser, origin: string, seed: Records, size: number): Promise<Page> {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: "block" });
  await page.goto(origin);
  await page.locator("main").waitFor();
  const copy = (number: number) =>
    Object.entries(seed).map(([key, value]) => [key.replace(id(0), id(number)), value]);
  await durable(
    page,
    Object.fromEntries(Array.from({ length: size }, (_, index) => copy(index + 1)).flat()),
  );
  return page;
}

/** From the start of the visit until the project's title shows. */
async function open(page: Page, origin: string): Promise<number> {
  await leaveApp(page, origin);
  await page.evaluate((shown) => {
    localStorage.clear();
    sessionStorage.setItem("mindmap.shown", `${shown} 0`);
  }, id(1));
  await page.goto(origin);
  const time = await page.waitForFunction(
    () => /^(?!Untitled).+ · Mindmap$/.test(document.title) && performance.now(),
  );
  return Number(await time.jsonValue());
}
