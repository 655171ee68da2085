// Dictation, with a scripted recogniser in place of the browser's.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { button, chat, composer } from "./writer.ts";

/** Each recogniser that the page has started. */
declare const started: (EventTarget & { lang: string; isOpen: boolean })[];

async function open(page: Page) {
  await page.addInitScript(`
    window.started = [];
    delete window.SpeechRecognition;
    window.webkitSpeechRecognition = class extends EventTarget {
      start() { this.isOpen = true; started.push(this); }
      stop() { this.isOpen = false; }
    };`);
  await page.goto("./");
}

async function start(page: Page) {
  await open(page);
  await button(page, "Dictate").click();
  await button(page, "Start dictating").click();
  await expect(page.getByText("Listening…")).toBeVisible();
}

const microphones = (page: Page) => page.evaluate(() => started.map(({ isOpen }) => isOpen));

const report = (page: Page, type: string, details = {}) =>
  page.evaluate(
    ({ type, details }) => started.at(-1)?.dispatchEvent(Object.assign(new Event(type), details)),
    { type, details },
  );

/** The last phrase is the one that has changed. */
const hear = (page: Page, isFinal: boolean, ...phrases: string[]) =>
  report(page, "result", {
    resultIndex: phrases.length - 1,
    results: phrases.map((transcript) => ({ 0: { transcript }, isFinal })),
  });

test("there is no button where the browser has no dictation", async ({ page }) => {
  await page.addInitScript("delete window.SpeechRecognition; delete webkitSpeechRecognition");
  await page.goto("./");
  await expect(composer(page)).toBeVisible();
  await expect(button(page, "Dictate")).toHaveCount(0);
});

test("the microphone stays shut until the writer has read where audio goes", async ({ page }) => {
  await open(page);
  await button(page, "Dictate").click();
  await expect(page.getByRole("dialog")).toContainText("may send the audio to its maker");
  await button(page, "Cancel").click();
  await expect(button(page, "Dictate")).toHaveAttribute("aria-pressed", "false");
  await expect(button(page, "Dictate")).toBeFocused();
  expect(await microphones(page)).toEqual([]);

  await button(page, "Dictate").click();
  await button(page, "Start dictating").click();
  await page.reload();
  await button(page, "Dictate").click();
  await expect.poll(() => microphones(page)).toEqual([true]);
});

test("words join what was typed, and are never sent", async ({ page }) => {
  await start(page);
  await composer(page).fill("Typed first,");
  await hear(page, false, "then spo");
  await expect(page.getByText("then spo")).toBeVisible();
  await expect(composer(page)).toHaveValue("Typed first,");
  await hear(page, true, "then spoken");

  await button(page, "Dictate").click();
  await expect.poll(() => microphones(page)).toEqual([false]);
  await hear(page, true, "then spoken", " to the last word");
  await report(page, "end");
  await expect(composer(page)).toHaveValue("Typed first, then spoken to the last word");
  await page.reload();
  await expect(composer(page)).toHaveValue("Typed first, then spoken to the last word");
  await expect(chat(page).locator(".message")).toHaveCount(0);
});

test("sending shuts the microphone", async ({ page }) => {
  await start(page);
  await hear(page, true, "I walk to school");
  await button(page, "Send").click();
  await expect.poll(() => microphones(page)).toEqual([false]);
});

test("a refused microphone is explained", async ({ page }) => {
  await start(page);
  await report(page, "error", { error: "not-allowed" });
  await report(page, "end");
  await expect(page.getByText("Allow the microphone for this site")).toBeVisible();
  await expect(button(page, "Dictate")).toHaveAttribute("aria-pressed", "false");
});

test.describe(() => {
  test.use({ locale: "en-IN" });

  test("it listens for the browser's own variety of the language", async ({ page }) => {
    await start(page);
    expect(await page.evaluate(() => started[0].lang)).toBe("en-IN");
  });
});
