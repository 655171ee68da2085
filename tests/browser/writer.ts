// What a writer does on the page, by role and accessible name.

import type { Locator, Page } from "@playwright/test";
import { expect, Reply } from "../support/fixtures.ts";

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true });
export const chat = (page: Page): Locator => page.getByRole("region", { name: "Chat" });
/** The app's own, not the one that stands in for it while it loads. */
export const composer = (page: Page): Locator =>
  page.locator("main").getByRole("textbox", { name: "Message" });
export const draft = (page: Page): Locator =>
  page.getByRole("textbox", { name: "Draft", exact: true });

/** The lines that the editor has drawn, which are all of a short draft. */
const draftText = (page: Page): Promise<string> =>
  draft(page).evaluate((content) => {
    if (content.querySelector(".cm-placeholder")) return "";
    return [...content.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n");
  });

export async function expectDraft(page: Page, text: string | RegExp): Promise<void> {
  const shown = expect.poll(() => draftText(page));
  await (typeof text === "string" ? shown.toBe(text) : shown.toMatch(text));
}

/** Pastes in place of the selection. It is the quick way to a long draft. */
export const pasteInDraft = (page: Page, text: string, html?: string): Promise<void> =>
  draft(page).evaluate(
    (content, [text, html]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text ?? "");
      if (html) clipboardData.setData("text/html", html);
      content.focus();
      content.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    [text, html],
  );

/** Selects the first such words, by way of the editor's own search. */
export async function selectInDraft(page: Page, words: string): Promise<void> {
  await draft(page).press("ControlOrMeta+Home");
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type(words);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
}

export const mapCard = (page: Page, text: string): Locator =>
  page.getByRole("region", { name: "Map" }).getByRole("group", { name: text, exact: true });
export const proposal = (page: Page, kind: string): Locator =>
  chat(page).getByRole("group", { name: kind, exact: true });

/** Takes all that the last turn offers, whether that is one decision or several. */
export const acceptAll = (page: Page): Locator =>
  page.getByRole("button", { name: /^Accept( all)?$/ }).last();

/** Sends a message, and does not wait for the reply. */
export async function beginTurn(page: Page, message: string): Promise<void> {
  await composer(page).fill(message);
  await expect(button(page, "Send")).toBeEnabled();
  await composer(page).press("Enter");
  await expect(composer(page)).toHaveValue("");
}

/** Sends a message and waits for the turn to end, since the chat moves under a click until then. */
export async function send(page: Page, message: string): Promise<void> {
  await beginTurn(page, message);
  await expect(button(page, "Stop")).toBeHidden();
}

/** The demo's code comes on demand, and then its project replaces the one that is shown. */
export async function loadDemo(page: Page): Promise<void> {
  await button(page, "Load demo").click();
  await expect(proposal(page, "Idea").last()).toBeVisible();
}

/** A reply that proposes one card for each text. */
export const cards = (...texts: string[]): Reply =>
  texts.reduce((reply, text) => reply.call("propose_card", { pieces: [text] }), new Reply());

export async function showOutline(page: Page): Promise<Locator> {
  await page.getByRole("tab", { name: "Outline" }).click();
  return page.getByRole("treeitem");
}

export async function addInOutline(page: Page, ...texts: string[]): Promise<void> {
  await showOutline(page);
  for (const text of texts) {
    await button(page, "Add").click();
    await page.getByRole("textbox", { name: "Card text" }).fill(text);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("treeitem", { name: text })).toBeFocused();
  }
}

export async function projectMenu(page: Page, choice: string): Promise<void> {
  await page.locator(".header .title > button").click();
  await button(page.locator(".menu-panel"), choice).click();
}

export async function downloaded(page: Page, control: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return download.path();
}
