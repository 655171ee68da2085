// Moving about a map and opening it, beside React Flow.

import { type App, reactFlow } from "./apps.ts";
import { count, isFrameRateTie, Samples, table, verdict } from "./report.ts";
import { makeSeed, type Seed, type View } from "./seeds.ts";
import { type Bench, Session } from "./session.ts";

const GESTURES = ["drag", "pan", "zoom"] as const;
/** In each round. One visit is a frame longer or shorter by chance, so a median needs many. */
const VISITS = 11;

interface Scene {
  cards: number;
  view: View;
  shape: "nested" | "branches";
  /** How many times less main-thread CPU than React Flow a gesture must take. */
  gesture?: number;
  /** How many times quicker it must open. */
  opening?: number;
}

const SCENES: Scene[] = [
  { cards: 100, view: "fitted", shape: "nested", opening: 1 },
  { cards: 1000, view: "fitted", shape: "nested", gesture: 10, opening: 1 },
  { cards: 5000, view: "fitted", shape: "nested", gesture: 40, opening: 1 },
  { cards: 1000, view: "fitted", shape: "branches", gesture: 10 },
  { cards: 5000, view: "fitted", shape: "branches", gesture: 40 },
  { cards: 100, view: "100%", shape: "nested", gesture: 1, opening: 1 },
  { cards: 1000, view: "100%", shape: "nested", opening: 1 },
  { cards: 5000, view: "100%", shape: "nested", gesture: 2, opening: 2 },
];

const chosenScenes = ({ only }: Bench): Scene[] =>
  SCENES.filter((scene) =>
    (["cards", "view", "shape"] as const).every(
      (key) => !only[key] || only[key] === `${scene[key]}`,
    ),
  );

export async function gestures(bench: Bench): Promise<void> {
  await using theirs = await reactFlow();
  const moves: string[][] = [];
  const memories: string[][] = [];
  for (const { cards, view, shape, gesture: target } of chosenScenes(bench)) {
    const samples = await compare(bench, theirs, makeSeed({ cards, shape }), view);
    const { ratio, cell, pair } = samples;
    for (const gesture of GESTURES) {
      const wall = `${gesture} wall`;
      const isTie = isFrameRateTie(...pair(wall));
      const keepsUp = view === "100%" || isTie || ratio(wall) > 1;
      const result = target && verdict(`${target}×`, ratio(`${gesture} main`) >= target && keepsUp);
      const cells = [cell(`${gesture} main`), cell(`${gesture} all`), cell(wall, isTie)];
      moves.push([count(cards), shape, view, gesture, ...cells, result || ""]);
    }
    if (view === "fitted" && shape === "nested") {
      const result = cards === 5000 ? verdict("2×", ratio("memory") >= 2) : "";
      memories.push([count(cards), cell("memory"), result]);
    }
  }
  const clocks = ["Main-thread CPU", "CPU of all processes", "Wall time"];
  const head = ["Cards", "Layout", "View", "Gesture", ...clocks, "Target"];
  table("One move: Mindmap / React Flow", head, moves);
  table("Memory, fitted: Mindmap / React Flow", ["Cards", "Megabytes", "Target"], memories);
}

/** The apps take turns, so that a busy spell on the machine falls on both. */
async function compare(bench: Bench, theirs: App, seed: Seed, view: View): Promise<Samples> {
  const samples = new Samples();
  for (let round = 0; round < bench.rounds; round++) {
    for (const [name, app] of Object.entries({ ours: bench.app, theirs })) {
      const session = await Session.start({ ...bench, app }, seed, view);
      for (const gesture of GESTURES)
        samples.addAll(`${name} ${gesture}`, await session[gesture]());
      samples.add(`${name} memory`, await session.memory());
      await session.close();
    }
  }
  return samples;
}

export async function opening(bench: Bench): Promise<void> {
  await using peer = await reactFlow();
  const rows: string[][] = [];
  for (const { cards, view, shape, opening: target } of chosenScenes(bench)) {
    if (!target) continue;
    const seed = makeSeed({ cards, shape });
    const samples = new Samples();
    const ours = await Session.start(bench, seed, view);
    const theirs = await Session.start({ ...bench, app: peer }, seed, view);
    for (let visit = 0; visit < VISITS * bench.rounds; visit++) {
      samples.addAll("ours", await ours.open());
      samples.addAll("theirs", await theirs.open());
    }
    await Promise.all([ours.close(), theirs.close()]);
    const result = verdict(`${target}×`, samples.ratio("wall") >= target);
    rows.push([count(cards), view, samples.cell("wall"), samples.cell("all"), result]);
  }
  table(
    "Opening: Mindmap / React Flow",
    ["Cards", "View", "Wall time", "CPU of all processes", "Target"],
    rows,
  );
}
