// Selecting words, and the Clips and Branches tabs.

import type { Locator, Page } from "@playwright/test";
import { expect } from "../support/fixtures.ts";
import { button, chat } from "./writer.ts";

export const menu = (page: Page): Locator => page.getByRole("group", { name: "Selected text" });
export const chips = (page: Page): Locator => page.getByRole("group", { name: "Quoted clip" });
export const messages = (page: Page): Locator => chat(page).locator(".message:visible");

/** Drags the mouse from the start of `first` to the end of `last`, each within one text node. */
export async function select(page: Page, first: string, last = first): Promise<void> {
  const log = page.locator(".log:visible");
  await expect(log).toContainText(last);
  const [from, to] = await log.evaluate(
    (element, phrases) =>
      phrases.map((words, isEnd) => {
        const said = [...element.querySelectorAll(".message, .reply")];
        const holder = said.findLast((it) => it.textContent?.includes(words)) as Element;
        const nodes = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
        do nodes.nextNode();
        while (!nodes.currentNode.textContent?.includes(words));
        const [range, start] = [new Range(), nodes.currentNode.textContent.indexOf(words)];
        range.setStart(nodes.currentNode, start);
        range.setEnd(nodes.currentNode, start + words.length);
        const box = [...range.getClientRects()].at(-isEnd) as DOMRect;
        return { x: isEnd ? box.right - 1 : box.left + 1, y: box.top + box.height / 2 };
      }),
    [first, last],
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await expect(menu(page)).toBeVisible();
}

export async function take(page: Page, words: string, action: string): Promise<void> {
  await select(page, words);
  await button(menu(page), action).click();
  await expect(menu(page)).toBeHidden();
}

export async function showClips(page: Page): Promise<Locator> {
  await page.getByRole("tab", { name: "Clips" }).click();
  return page.locator(".clip .words");
}

export const clip = (page: Page, words: string): Locator =>
  page.getByRole("listitem", { name: words, exact: true });

export async function more(within: Locator, choice: string): Promise<void> {
  await button(within, "More").click();
  await button(within, choice).click();
}

/** A conversation's entry in the Branches tab. */
export const entry = (page: Page, name: string): Locator =>
  page.locator(".branches .entry").filter({ has: page.getByText(name, { exact: true }) });

export async function open(page: Page, name: string): Promise<void> {
  await page.getByRole("tab", { name: "Branches" }).click();
  await entry(page, name).click();
  await expect(entry(page, name)).toHaveAttribute("aria-current", "true");
}

/** Completes the branch dialog with "Create and open". */
export async function create(page: Page, name: string, mode = "Full fork"): Promise<void> {
  await page.getByRole("textbox", { name: "Branch name" }).fill(name);
  await page.getByRole("radio", { name: new RegExp(`^${mode}`) }).check();
  await button(page, "Create and open").click();
  await expect(chat(page).getByRole("heading", { name })).toBeVisible();
}

export async function branchFrom(page: Page, turn: number, name: string, mode?: string) {
  await button(chat(page), "Branch from here").nth(turn).click();
  await create(page, name, mode);
}
