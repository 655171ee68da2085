// Editing the map, and looking back over the edits.

import { expect, type Page } from "@playwright/test";
import { button, composer } from "../browser/writer.ts";
import { type Action, compareSizes, focus, press, repeat, typing } from "./growth.ts";
import type { Bench, Session } from "./session.ts";

const clicking = (name: string): Action => ({
  name,
  limit: 2,
  prepare: (page) => button(page, name).first().hover(),
  async act(page) {
    await page.mouse.down();
    await page.mouse.up();
  },
});

const DROP: Action = {
  name: "A drop",
  limit: 2,
  prepare: (_, session) => session.lift(),
  act: (page) => page.mouse.up(),
};

export const edits = (bench: Bench): Promise<void> =>
  compareSizes(bench, {
    title: "One edit",
    projects: {
      "100 cards, 10 turns": { cards: 100, turns: 10 },
      "5,000 cards, 500 turns": { cards: 5000, turns: 500 },
    },
    actions: [
      ...repeat(4, DROP, clicking("Undo")),
      ...repeat(4, clicking("Accept")),
      {
        name: "A keystroke",
        limit: 2,
        prepare: (page) => composer(page).click(),
        ...typing("what I mean is this"),
      },
    ],
  });

async function selectAllButTheFirst(page: Page, { grip }: Session): Promise<void> {
  await page.locator(".map-surface").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.down("Shift");
  await page.mouse.click(grip.x, grip.y);
  await page.keyboard.up("Shift");
  await expect(page.locator(".chip")).toContainText("999 selected");
}

const focusedCard = (page: Page) => page.locator(".map-card:focus");

const MOVE_ALL: Action = {
  name: "Move earlier",
  act: press("Alt+ArrowUp"),
  async check(page) {
    await page.keyboard.press("Home");
    await expect(focusedCard(page)).toHaveAttribute("data-id", "c2");
  },
};

const NEST_ALL: Action = {
  name: "Nest",
  act: press("Alt+ArrowRight"),
  check: (page) => expect(focusedCard(page)).toHaveAttribute("data-parent", "c1"),
};

export async function bulk(bench: Bench): Promise<void> {
  for (const action of [MOVE_ALL, NEST_ALL]) {
    await compareSizes(bench, {
      title: "Every card at once",
      projects: {
        "1,000 cards": { cards: 1000, shape: "flat" },
        "5,000 cards": { cards: 5000, shape: "flat" },
      },
      actions: [{ ...action, limit: 5, prepare: selectAllButTheFirst }],
    });
  }
}

export const history = (bench: Bench): Promise<void> =>
  compareSizes(bench, {
    title: "The timeline and the activity list",
    // A worker does much of it.
    clock: "all",
    projects: { "500 steps": { steps: 500 }, "2,500 steps": { steps: 2500 } },
    actions: [
      {
        name: "Show both",
        limit: 5,
        prepare: focus(".share"),
        async act(page) {
          await page.keyboard.press("Enter");
          await page.locator(".replay img[src]").waitFor();
        },
      },
      ...repeat(3, {
        name: "Show earlier activity",
        limit: 5,
        prepare: focus(".activity button"),
        act: press("Enter"),
      }),
      ...repeat<Action>(3, {
        name: "Go back a step",
        limit: 5,
        prepare: focus(".replay input"),
        async act(page) {
          const picture = await page.locator(".replay img").elementHandle();
          const drawn = picture?.evaluate(
            (image) => new Promise((done) => (image.onload = () => done(0))),
          );
          // Every other step is a message, which leaves the picture as it is.
          await page.keyboard.press("ArrowLeft");
          await page.keyboard.press("ArrowLeft");
          await drawn;
        },
        count: 2,
      }),
    ],
  });
