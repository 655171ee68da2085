// Searching clips and switching conversations.

import type { Page } from "@playwright/test";
import { type Action, compareSizes, repeat } from "./growth.ts";
import type { Bench } from "./session.ts";

const KEY_MS = 40;
/** Only the oldest clip has this, so every clip is read. */
const QUERY = "point1.";
const ARROWS = [...repeat(8, "ArrowDown"), ...repeat(8, "ArrowUp")];

const inTab = (tab: string, selector: string) => async (page: Page) => {
  await page.locator(`#tab-${tab}`).click();
  await page.locator(selector).focus();
};

const SEARCH: Action = {
  name: "A key in the search",
  limit: 2,
  prepare: inTab("clips", ".clips-head input"),
  async act(page) {
    await page.keyboard.type(QUERY, { delay: KEY_MS });
    if ((await page.evaluate("document.querySelectorAll('.clip').length")) !== 1) {
      throw new Error("The search did not find its one clip");
    }
    for (const _ of QUERY) await page.keyboard.press("Backspace", { delay: KEY_MS });
  },
  count: 2 * QUERY.length,
};

const SWITCH: Action = {
  name: "A switch",
  limit: 2,
  prepare: inTab("branches", ".branches [aria-current]"),
  async act(page) {
    for (const [index, key] of ARROWS.entries()) {
      await page.keyboard.press(key, { delay: KEY_MS });
      if (index === 7) await page.locator(".branch-banner h2:text-is('Path 8')").waitFor();
    }
  },
  count: ARROWS.length,
};

export async function clips(bench: Bench): Promise<void> {
  await compareSizes(bench, {
    title: "Clips",
    projects: { "20 clips": { clips: 20 }, "2,000 clips": { clips: 2000 } },
    actions: [SEARCH],
  });
  await compareSizes(bench, {
    title: "Branches",
    projects: {
      "20 conversations": { turns: 1, conversations: 20 },
      "200 conversations": { turns: 1, conversations: 200 },
    },
    actions: [SWITCH],
  });
}
