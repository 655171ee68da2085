// `cargo xtask bench [--rounds N] [--cards N] [--view V] [--shape S] [part]…`.
// docs/performance.md has the parts and the method.

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.ts";
import type { Box } from "../support/geometry.ts";
import { mindmap } from "./apps.ts";
import { authorship } from "./authorship.ts";
import { chat } from "./chat.ts";
import { clips } from "./clips.ts";
import { draft } from "./draft.ts";
import { bulk, edits, history } from "./edits.ts";
import { features } from "./features.ts";
import { gestures, opening } from "./gestures.ts";
import { importExport } from "./import-export.ts";
import { loading } from "./loading.ts";
import { projects } from "./projects.ts";
import { count, figure, median, table, verdict } from "./report.ts";
import { timeQuoteChecks } from "./seeds.ts";
import { type Bench, WINDOW } from "./session.ts";
import { tree } from "./tree.ts";

const PARTS: Record<string, (bench: Bench) => Promise<void>> = {
  loading,
  gestures,
  opening,
  tree,
  edits,
  bulk,
  chat,
  history,
  authorship,
  projects,
  clips,
  draft,
  features,
  "import-export": importExport,
  quotes,
};

const { values, positionals } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    cards: { type: "string" },
    view: { type: "string" },
    shape: { type: "string" },
  },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(", ")}`);
const rounds = Number(values.rounds);
if (!(rounds >= 1)) throw new Error("--rounds takes a number from 1 up");

const app = await mindmap();
const browser = await chromium.launch(launchOptions());
try {
  console.log(`Chromium ${browser.version()}, medians of ${rounds} rounds, in milliseconds`);
  const bench = { browser, app, pane: await findPane(), rounds, only: values };
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    await runPart(name, bench);
  }
} finally {
  await browser.close();
  await app.site.close();
}

/** A part that breaks fails the run, but the others are still measured. */
async function runPart(name: string, bench: Bench): Promise<void> {
  const start = performance.now();
  try {
    await PARTS[name](bench);
  } catch (error) {
    console.log(`\n**The part "${name}" broke**`, error);
    process.exitCode = 1;
  }
  await Promise.all(browser.contexts().map((context) => context.close()));
  console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
}

/** The other apps get the same rectangle of the window as the map has. */
async function findPane(): Promise<Box> {
  const page = await browser.newPage({ viewport: WINDOW });
  await page.goto(app.site.origin);
  const pane = await page.getByRole("region", { name: "Map", exact: true }).boundingBox();
  await page.close();
  return pane as Box;
}

async function quotes(): Promise<void> {
  const rows = timeQuoteChecks().map(({ words, first, later }) => {
    const target = words === 100_000 ? verdict("1 ms", median(later) <= 1) : "";
    return [count(words), figure(median(later)), figure(first), target];
  });
  table(
    "One quote check, natively",
    ["Words in the record", "A check", "The first after opening", "Target"],
    rows,
  );
}
