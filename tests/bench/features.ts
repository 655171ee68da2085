// The rest of what a writer does, in a small project and a large one.

import type { Page } from "@playwright/test";
import { button, composer, draft } from "../browser/writer.ts";
import { figure, Samples, table } from "./report.ts";
import type { Seed } from "./seeds.ts";
import { type Bench, Session } from "./session.ts";

/** The words in the draft of the project with so many turns. */
const DRAFT_WORDS: Record<number, number> = { 10: 800, 500: 20_000 };
const TYPING = "the vote ";

interface Feature {
  name: string;
  prepare?(page: Page): Promise<unknown>;
  act(page: Page): Promise<unknown>;
  /** How many times `act` does the thing. */
  count?: number;
}

const key = (keys: string) => (page: Page) => page.keyboard.press(keys);
const type = (page: Page): Promise<void> => page.keyboard.type(TYPING, { delay: 60 });
// Finding by role would cost the page more than most of what is measured.
const click = (selector: string) => (page: Page) => page.locator(selector).click();

const FEATURES: Feature[] = [
  { name: "A key in the draft", prepare: quoteDraft, act: type, count: TYPING.length },
  {
    name: "A turn with the practice coach",
    prepare: (page) => composer(page).fill("Buses are late because the depot is short of drivers."),
    act: async (page) => {
      await page.keyboard.press("Enter");
      await page.locator(".message", { hasText: "the depot" }).waitFor();
      await page.locator(".composer .primary").waitFor();
    },
  },
  { name: "A key in Find", prepare: key("ControlOrMeta+k"), act: type, count: TYPING.length },
  { name: "Jump to a hit", act: key("Enter") },
  {
    name: "Select all",
    prepare: (page) => page.locator(".map-surface").focus(),
    act: key("ControlOrMeta+a"),
  },
  { name: "Delete all", act: key("Delete") },
  { name: "Undo that", act: key("ControlOrMeta+z") },
  { name: "Tidy", prepare: (page) => button(page, "Tidy").focus(), act: key("Enter") },
  { name: "Copy map", prepare: (page) => button(page, "Copy map").focus(), act: key("Enter") },
  {
    name: "Show the outline",
    act: async (page) => {
      await page.locator("#tab-outline").click();
      await page.locator("[role=treeitem]").first().waitFor();
    },
  },
  {
    name: "Move a row of it",
    prepare: click("[role=treeitem] >> nth=0"),
    act: key("Alt+ArrowDown"),
  },
  {
    name: "Show the timeline",
    act: async (page) => {
      await page.locator(".share").click();
      await page.locator(".authorship img").waitFor();
    },
  },
];

export async function features({ browser, app, seeds, pane, rounds }: Bench): Promise<void> {
  const samples = new Samples();
  for (let round = 0; round < rounds; round++) {
    for (const seed of seeds.filter((seed) => seed.turns > 0)) {
      const session = await Session.start(browser, app, seed, pane, "100%");
      const { page } = session;
      await draft(page).fill(prose(seed, DRAFT_WORDS[seed.turns]));
      for (const { name, prepare, act, count } of FEATURES) {
        await prepare?.(page);
        samples.add(`${name} ${seed.turns}`, (await session.measure(() => act(page), count)).main);
      }
      await session.close();
    }
  }
  const rows = FEATURES.map(({ name }) => {
    const [small, large] = [samples.median(`${name} 10`), samples.median(`${name} 500`)];
    return [name, figure(small), figure(large), `${figure(large / small)}×`];
  });
  table("Other features: main-thread CPU", ["Action", "Small", "Large", "Ratio"], rows);
}

/** Paragraphs of a hundred words, from those on the seed's cards. */
function prose({ cards }: Seed, length: number): string {
  const words = cards.flatMap((card) => `${card.text}.`.split(" "));
  const gap = (index: number): string => (index % 100 === 99 ? "\n\n" : " ");
  return Array.from({ length }, (_, index) => words[index % words.length] + gap(index)).join("");
}

/** Puts a passage on the map, so that the draft has an underline to keep in place. */
async function quoteDraft(page: Page): Promise<void> {
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Shift+End");
  await button(page, "Add as card").click();
  await page.locator(".underlines mark").waitFor();
  await draft(page).click();
}
