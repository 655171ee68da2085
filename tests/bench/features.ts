// The rest of what a writer does, in a small project and a large one.

import { button } from "../browser/writer.ts";
import { PRACTICE_TURN } from "./chat.ts";
import { type Action, compareSizes, focus, press, typing } from "./growth.ts";
import type { Bench } from "./session.ts";

const pressing = (name: string): Action => ({
  name,
  prepare: (page) => button(page, name).focus(),
  act: press("Enter"),
});

export const features = (bench: Bench): Promise<void> =>
  compareSizes(bench, {
    title: "Other features",
    projects: {
      "100 cards, 10 turns": { cards: 100, turns: 10 },
      "5,000 cards, 500 turns": { cards: 5000, turns: 500 },
    },
    actions: [
      PRACTICE_TURN,
      {
        name: "A key in Find",
        async prepare(page) {
          await page.keyboard.press("ControlOrMeta+k");
          await page.locator(".find input:focus").waitFor();
        },
        ...typing("library"),
      },
      { name: "Jump to a hit", act: press("Enter") },
      { name: "Select all", prepare: focus(".map-surface"), act: press("ControlOrMeta+a") },
      { name: "Delete all", act: press("Delete") },
      { name: "Undo that", act: press("ControlOrMeta+z") },
      pressing("Tidy"),
      pressing("Copy map"),
      {
        name: "Show the outline",
        async act(page) {
          await page.locator("#tab-outline").click();
          await page.locator("[role=treeitem]").first().waitFor();
        },
      },
      {
        name: "Move a row of it",
        prepare: (page) => page.locator("[role=treeitem]").first().click(),
        act: press("Alt+ArrowDown"),
      },
    ],
  });
