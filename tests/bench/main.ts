// `cargo xtask bench [--rounds N] [--cards N] [--view V] [part]…`.
// docs/performance.md has the parts and the method.

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.ts";
import type { Box } from "../support/geometry.ts";
import { mindmap, reactFlow } from "./apps.ts";
import { clips } from "./clips.ts";
import { features } from "./features.ts";
import { importExport } from "./import-export.ts";
import { count, figure, median, Samples, table, verdict } from "./report.ts";
import { runNative, type Seed, type View } from "./seeds.ts";
import { Session, WINDOW } from "./session.ts";

const GESTURES = ["drag", "pan", "zoom"] as const;
/** In each round. One visit is a frame longer or shorter by chance, so a median needs many. */
const VISITS = 11;
const VIEWS: View[] = ["fitted", "100%"];
/** How many times less main-thread CPU than React Flow a gesture must take. */
const TARGETS: Record<string, number> = {
  "1000 fitted": 5,
  "5000 fitted": 10,
  "100 100%": 1,
  "5000 100%": 2,
};

const { values, positionals } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    cards: { type: "string" },
    view: { type: "string" },
  },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const wants = (part: string): boolean => positionals.length === 0 || positionals.includes(part);

const { seeds, checks } = runNative();
const apps = { ours: await mindmap(), theirs: await reactFlow() };
const browser = await chromium.launch(launchOptions());
try {
  console.log(`Chromium ${browser.version()}, medians of ${rounds} rounds, in milliseconds`);
  const pane = await findPane();
  const bench = { browser, app: apps.ours, seeds, pane, rounds };
  if (wants("gestures")) await gestures(pane);
  if (wants("opening")) await opening(pane);
  if (wants("edits")) await edits(pane);
  if (wants("import-export")) await importExport(bench);
  if (wants("features")) await features(bench);
  if (wants("quotes")) quotes();
  if (wants("clips")) await clips(browser, apps.ours.site.origin, rounds);
} finally {
  await browser.close();
  await Promise.all(Object.values(apps).map((app) => app.site.close()));
}

/** React Flow gets the same rectangle of the window as the map has. */
async function findPane(): Promise<Box> {
  const page = await browser.newPage({ viewport: WINDOW });
  await page.goto(apps.ours.site.origin);
  const pane = await page.getByRole("region", { name: "Map", exact: true }).boundingBox();
  await page.close();
  return pane as Box;
}

async function gestures(pane: Box): Promise<void> {
  const [moves, memories]: string[][][] = [[], []];
  for (const { seed, view } of chosenMaps()) {
    const size = seed.cards.length;
    console.error(`Measuring ${count(size)} cards, ${view}`);
    const samples = await compare(seed, pane, view);
    const { ratio, cell } = samples;
    const target = TARGETS[`${size} ${view}`];
    for (const gesture of GESTURES) {
      const isQuicker = view === "100%" || ratio(`${gesture} wall`) > 1;
      const result = target
        ? verdict(`${target}×`, ratio(`${gesture} main`) >= target && isQuicker)
        : "";
      const cells = ["main", "all", "wall"].map((clock) => cell(`${gesture} ${clock}`));
      moves.push([count(size), view, gesture, ...cells, result]);
    }

    if (view === "fitted") {
      memories.push([
        count(size),
        cell("memory"),
        size === 5000 ? verdict("2×", ratio("memory") >= 2) : "",
      ]);
    }
  }
  const clocks = ["Main-thread CPU", "CPU of all processes", "Wall time"];
  table("One move: Mindmap / React Flow", ["Cards", "View", "Gesture", ...clocks, "Target"], moves);

  table("Memory, fitted: Mindmap / React Flow", ["Cards", "Megabytes", "Target"], memories);
}

function chosenMaps(): { seed: Seed; view: View }[] {
  const isChosen = (seed: Seed): boolean =>
    seed.turns === 0 && Number(values.cards ?? seed.cards.length) === seed.cards.length;
  const views = VIEWS.filter((view) => (values.view ?? view) === view);
  return views.flatMap((view) => seeds.filter(isChosen).map((seed) => ({ seed, view })));
}

async function opening(pane: Box): Promise<void> {
  const rows: string[][] = [];
  for (const { seed, view } of chosenMaps()) {
    const samples = new Samples();
    const ours = await Session.start(browser, apps.ours, seed, pane, view);
    const theirs = await Session.start(browser, apps.theirs, seed, pane, view);
    for (let visit = 0; visit < VISITS * rounds; visit++) {
      for (const [name, session] of Object.entries({ ours, theirs })) {
        for (const [clock, cost] of Object.entries(await session.open()))
          samples.add(`${name} ${clock}`, cost);
      }
    }
    await Promise.all([ours.close(), theirs.close()]);
    const result = verdict("1×", samples.ratio("wall") >= 1);
    rows.push([count(seed.cards.length), view, samples.cell("wall"), samples.cell("all"), result]);
  }
  table(
    "Opening: Mindmap / React Flow",
    ["Cards", "View", "Wall time", "CPU of all processes", "Target"],
    rows,
  );
}

/** The apps take turns, so that a busy spell on the machine falls on both. */
async function compare(seed: Seed, pane: Box, view: View): Promise<Samples> {
  const samples = new Samples();
  for (let round = 0; round < rounds; round++) {
    for (const [name, app] of Object.entries(apps)) {
      const session = await Session.start(browser, app, seed, pane, view);

      for (const gesture of GESTURES) {
        for (const [clock, cost] of Object.entries(await session[gesture]())) {
          samples.add(`${name} ${gesture} ${clock}`, cost);
        }
      }
      samples.add(`${name} memory`, await session.memory());
      await session.close();
    }
  }
  return samples;
}

async function edits(pane: Box): Promise<void> {
  const samples = new Samples();
  for (let round = 0; round < rounds; round++) {
    for (const seed of seeds.filter((seed) => seed.turns > 0)) {
      const session = await Session.start(browser, apps.ours, seed, pane, "100%");
      const note = (edit: string, { main }: { main: number }): void =>
        samples.add(`${edit} ${seed.turns}`, main);
      for (let repeat = 0; repeat < 4; repeat++) {
        note("A drop", await session.drop());
        note("Undo", await session.click("Undo"));
      }
      for (let repeat = 0; repeat < 4; repeat++) note("Accept", await session.click("Accept"));
      const typing = "what I mean is this";
      await session.page.getByRole("textbox", { name: "Message" }).click();
      note(
        "A keystroke",
        await session.measure(
          () => session.page.keyboard.type(typing, { delay: 30 }),
          typing.length,
        ),
      );
      await session.close();
    }
  }
  const rows = ["A keystroke", "Accept", "A drop", "Undo"].map((edit) => {
    const [small, large] = [samples.median(`${edit} 10`), samples.median(`${edit} 500`)];
    return [
      edit,
      figure(small),
      figure(large),
      `${figure(large / small)}×`,
      verdict("2×", large <= 2 * small),
    ];
  });
  table(
    "One edit: main-thread CPU",
    ["Edit", "100 cards, 10 turns", "5,000 cards, 500 turns", "Ratio", "Target"],
    rows,
  );
}

function quotes(): void {
  const rows = checks.map(({ words, first, later }) => {
    const target = words === 100_000 ? verdict("1 ms", median(later) <= 1) : "";
    return [count(words), figure(median(later)), figure(first), target];
  });
  table(
    "One quote check, natively",
    ["Words in the record", "A check", "The first after opening", "Target"],
    rows,
  );
}
