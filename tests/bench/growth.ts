// How the cost of an action grows from a small project to a large one.

import type { Page } from "@playwright/test";
import { figure, Samples, table, verdict } from "./report.ts";
import { makeSeed, type Recipe } from "./seeds.ts";
import { type Bench, type Cost, Session } from "./session.ts";

export interface Action {
  /** Actions with one name are samples of one row. */
  name: string;
  /** How many times as much it may cost in the large project. */
  limit?: number;
  prepare?(page: Page, session: Session): Promise<unknown>;
  act(page: Page, session: Session): Promise<unknown>;
  /** How many times `act` does the thing. */
  count?: number;
  /** Throws unless it worked. It is not timed. */
  check?(page: Page, session: Session): Promise<unknown>;
}

export interface Comparison {
  title: string;
  /** The small project and the large one, each under its column's heading. */
  projects: Record<string, Recipe>;
  /** They run in order on one page, at 100% zoom. */
  actions: Action[];
  clock?: keyof Cost;
}

const CLOCKS = { main: "main-thread CPU", all: "CPU of all processes", wall: "wall time" };

export const press = (keys: string) => (page: Page) => page.keyboard.press(keys);
/** Finding by role would cost the page more than most of what is measured. */
export const focus = (selector: string) => (page: Page) => page.locator(selector).first().focus();
export const typing = (text: string) => ({
  act: (page: Page) => page.keyboard.type(text, { delay: 40 }),
  count: text.length,
});
export const repeat = <T>(times: number, ...items: T[]): T[] => Array(times).fill(items).flat();

export async function compareSizes(bench: Bench, comparison: Comparison): Promise<void> {
  const { title, projects, actions, clock = "main" } = comparison;
  const samples = new Samples();
  for (let round = 0; round < bench.rounds; round++) {
    for (const [size, recipe] of Object.entries(projects)) {
      const session = await Session.start(bench, makeSeed(recipe), "100%");
      const { page } = session;
      await session.rest();
      for (const { name, prepare, act, count, check } of actions) {
        await prepare?.(page, session);
        const cost = await session.measure(() => act(page, session), count);
        samples.add(`${name} ${size}`, cost[clock]);
        await check?.(page, session);
      }
      await session.close();
    }
  }
  const sizes = Object.keys(projects);
  const limits = new Map(actions.map(({ name, limit }) => [name, limit]));
  const rows = [...limits].map(([name, limit]) => {
    const [small, large] = sizes.map((size) => samples.median(`${name} ${size}`));
    return growthRow(name, small, large, limit);
  });
  table(`${title}: ${CLOCKS[clock]}`, ["Action", ...sizes, "Ratio", "Target"], rows);
}

export function growthRow(name: string, small: number, large: number, limit?: number): string[] {
  const result = limit ? verdict(`${limit}×`, large <= limit * small) : "";
  return [name, figure(small), figure(large), `${figure(large / small)}×`, result];
}
