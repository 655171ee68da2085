// The Write view and its editor. The rules behind them are tested natively.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  addInOutline,
  button,
  chat,
  draft,
  expectDraft,
  loadDemo,
  pasteInDraft,
  selectInDraft,
} from "./writer.ts";

const outline = (page: Page): Locator => page.getByRole("region", { name: "Outline" });
const row = (page: Page, text: string): Locator =>
  outline(page).getByRole("listitem").filter({ hasText: text });
const write = (page: Page): Promise<void> => page.getByRole("tab", { name: "Write" }).click();

async function useTool(page: Page, name: string): Promise<void> {
  await button(page, "Tools").click();
  await button(page.locator(".menu-panel"), name).click();
}

test("the keys write Markdown, which looks like what it is", async ({ page }) => {
  await page.goto("./");
  await write(page);
  await draft(page).pressSequentially("Fares");
  for (const keys of ["ControlOrMeta+Alt+1", "Enter"]) await page.keyboard.press(keys);
  await page.keyboard.type("1. fuel\ncrews\n\nThey rose");
  for (const keys of ["ControlOrMeta+Shift+ArrowLeft", "ControlOrMeta+b"])
    await page.keyboard.press(keys);
  await expectDraft(page, "# Fares\n1. fuel\n2. crews\nThey **rose**");
  await expect(page.locator(".draft .h1")).toHaveCSS("font-weight", "700");
  await expect(page.locator(".draft .strong")).toHaveText("**rose**");

  await useTool(page, "Find and replace");
  await page.getByRole("textbox", { name: "Find" }).fill("");
  await page.keyboard.type("crews");
  await page.getByRole("textbox", { name: "Replace with" }).pressSequentially("wages");
  await button(page, "Replace all").click();
  await page.reload();
  await expectDraft(page, "# Fares\n1. fuel\n2. wages\nThey **rose**");
  await expect(outline(page)).toBeVisible();
});

test("cards go into the draft by a button or a drag, and undo takes them out", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "fuel is dear", "crews are short");
  await write(page);
  await button(page, "Start from outline").click();
  await expectDraft(page, "fuel is dear\n\ncrews are short");
  await expect(draft(page)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(outline(page)).toContainText("0 of 2 written");

  await page.keyboard.type("Sadly");
  await button(row(page, "fuel"), "Insert").click();
  await expect(draft(page)).toBeFocused();
  await page.keyboard.type(", and ");
  await row(page, "crews").getByRole("button").first().dragTo(draft(page));
  await expectDraft(page, "Sadly fuel is dear, and crews are short");
  await expect(outline(page)).toContainText("2 of 2 written");
  await expect(page.getByText("25% typed here · 75% from cards")).toBeVisible();
});

test("a draft is outlined, and a section moves with its card", async ({ page }) => {
  const [fares, cures] = ["# Fares\n\nThey rose. Twice.", "# Cures\n\nSubsidy works."];
  await page.goto("./");
  await write(page);
  await pasteInDraft(page, `${fares}\n\n${cures}`.replaceAll("\n", "\r\n"));
  await button(outline(page), "Outline my draft").click();
  await selectInDraft(page, "Twice");
  await button(page, "Use on its card").click();
  await expect(row(page, "Twice")).toBeVisible();

  await row(page, "Cures").getByRole("button").first().click();
  await button(page, "Move up").click();
  await button(page, "Move the text too").click();
  await expectDraft(page, `${cures}\n\n${fares}`);
  await draft(page).press("ControlOrMeta+z");
  await expectDraft(page, `${fares}\n\n${cures}`);
  await expect(outline(page).getByRole("listitem").first()).toContainText("Fares");
});

test("an input method's text is typed, and a paste is not", async ({ page }) => {
  await page.goto("./");
  await write(page);
  await draft(page).click();
  const browser = await page.context().newCDPSession(page);
  for (const text of ["と", "としょ"]) {
    await browser.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    // The composition outlasts its own recording.
    await expect(button(page, `${text.length} word${text.length > 1 ? "s" : ""}`)).toBeVisible();
  }
  await browser.send("Input.insertText", { text: "図書" });
  await expectDraft(page, "図書");
  await pasteInDraft(page, "室内");
  await expect(page.getByText("50% typed here · 50% pasted or opened")).toBeVisible();
});

test("the demo's draft is marked, and its note can be discussed and resolved", async ({ page }) => {
  await page.goto("./");
  await loadDemo(page);
  await write(page);
  await expect(page.locator(".draft .coach")).toHaveText("evening hours as education policy");
  await expect(chat(page)).toBeHidden();
  await button(page, "Discuss").click();
  await expect(chat(page)).toContainText("The saving is small");
  await button(page, "Resolve").click();
  await expect(page.getByRole("note")).toBeHidden();
  await useTool(page, "Hide where words came from");
  await expect(page.locator(".draft :is(.coach, .card, .outside)")).toHaveCount(0);
});

test("typing over marked text breaks no rule of the page's policy", async ({ page }) => {
  await page.goto("./");
  await loadDemo(page);
  await selectInDraft(page, "kids stay until closing");
  await page.keyboard.type("owls");
  await expectDraft(page, /The owls, because/);
  await draft(page).press("ControlOrMeta+a");
  await page.keyboard.type("New words");
  await expectDraft(page, "New words");
});

test("a draft whose paragraphs are joined into one very long line stays usable", async ({
  page,
}) => {
  await page.goto("./");
  await write(page);
  await pasteInDraft(page, `${"The vote is in March. ".repeat(25)}\n\n`.repeat(400));
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("\\n\\n");
  await button(page, "Replace all").click();
  await draft(page).press("ControlOrMeta+End");
  await page.keyboard.type("At last");
  await expect(draft(page)).toContainText("March. At last");
  // Only the end of the line is drawn, and a spacer stands for the rest.
  expect(await draft(page).evaluate((content) => content.scrollHeight)).toBeGreaterThan(30_000);
});

test("a right-to-left paragraph runs its own way, and stays styled as it is typed", async ({
  page,
}) => {
  await page.goto("./");
  await write(page);
  await draft(page).pressSequentially("Plain words\nالمكتبة تغلق **مبكرا** جدا");
  const lines = page.locator(".cm-line");
  await expect(lines.first()).toHaveCSS("direction", "ltr");
  await expect(lines.last()).toHaveCSS("direction", "rtl");
  await expect(page.locator(".draft .strong")).toHaveText("**مبكرا**");
});

test("Read my draft leaves notes on its sentences", async ({ page }) => {
  await page.goto("./");
  await write(page);
  await pasteInDraft(page, "## The library closes too early\n\nNight workers never get there.");
  await button(page, "Read my draft").click();
  await expect(page.locator(".draft .noted")).toHaveText([
    "The library closes too early",
    "Night workers never get there",
  ]);
});
