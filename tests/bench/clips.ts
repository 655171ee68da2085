// Searching clips and switching conversations, in a small project and in a large one.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { figure, Samples, table, verdict } from "./report.ts";
import { WINDOW } from "./session.ts";

interface Trial {
  name: string;
  tab: string;
  /** The small and the large project, as crates/mindmap-app/examples/clips.rs names them. */
  seeds: [string, string];
  /** Acts, checks the result, and says how many actions that was. */
  run(page: Page): Promise<number>;
}

const KEY_MS = 40;

async function search(page: Page, query: string): Promise<number> {
  await page.keyboard.type(query, { delay: KEY_MS });
  if ((await page.evaluate("document.querySelectorAll('.clip').length")) !== 1) {
    throw new Error("The search did not find its one clip");
  }
  for (const _ of query) await page.keyboard.press("Backspace", { delay: KEY_MS });
  return 2 * query.length;
}

const TRIALS: Trial[] = [
  {
    name: "A key in the search: 20 clips, then 2,000",
    tab: "Clips",
    seeds: ["20 1", "2000 1"],
    // Only the oldest clip has this, so every clip is read.
    run: (page) => search(page, "point1."),
  },
  {
    name: "A switch: 20 conversations, then 200",
    tab: "Branches",
    seeds: ["0 20", "0 200"],
    async run(page) {
      const keys = ["ArrowDown", "ArrowUp"].flatMap((key) => Array<string>(8).fill(key));
      for (const [index, key] of keys.entries()) {
        await page.keyboard.press(key, { delay: KEY_MS });
        if (index === 7) await page.locator(".branch-banner h2:text-is('Path 8')").waitFor();
      }
      return keys.length;
    },
  },
];

export async function clips(browser: Browser, origin: string, rounds: number): Promise<void> {
  const command = "run --quiet --package mindmap-app --example clips".split(" ");
  const shelves = JSON.parse(execFileSync("cargo", command, { maxBuffer: 1 << 28 }).toString());
  const rows = [];
  for (const trial of TRIALS) {
    const samples = new Samples();
    for (let round = 0; round < rounds; round++) {
      for (const seed of trial.seeds) {
        samples.add(seed, await measure(browser, origin, shelves[seed], trial));
      }
    }
    const [small, large] = trial.seeds.map((seed) => samples.median(seed));
    const result = verdict("2×", large <= 2 * small);
    rows.push([trial.name, figure(small), figure(large), `${figure(large / small)}×`, result]);
  }
  table(
    "Clips and branches: main-thread CPU",
    ["Action", "Small", "Large", "Ratio", "Target"],
    rows,
  );
}

/** The mean over three runs on a fresh page, the first of them cold. */
async function measure(
  browser: Browser,
  origin: string,
  shelf: Record<string, string>,
  trial: Trial,
): Promise<number> {
  const localStorage = Object.entries(shelf).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin, localStorage }] };
  const page = await browser.newPage({
    viewport: WINDOW,
    reducedMotion: "reduce",
    storageState,
    serviceWorkers: "block",
  });
  const tab = await page.context().newCDPSession(page);
  await tab.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async (): Promise<number> => {
    const { metrics } = await tab.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  await page.goto(origin);
  await page.getByRole("tab", { name: trial.tab }).click();
  await page.locator(".clips-head input, .branches [aria-current]").focus();
  // Opening a project tidies its storage once, when it is first idle.
  await sleep(3000);
  const start = await clock();
  let actions = 0;
  for (let run = 0; run < 3; run++) actions += await trial.run(page);
  const cost = ((await clock()) - start) / actions;
  await page.close();
  return cost;
}
