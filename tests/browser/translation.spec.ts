// Read in my language, by the coach and by a scripted translator in place of the browser's.

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, say, test } from "../support/fixtures.ts";
import { boxOf, holds } from "./map-helpers.ts";
import { acceptAll, button, cards, chat, mapCard, send } from "./writer.ts";

test.use({ coach: "custom" });

const [SPANISH, ENGLISH] = ["los autobuses llegan tarde", "the buses run late"];

test.beforeEach(async ({ page, standIn }) => {
  await page.addInitScript("delete window.Translator");
  standIn.script(cards(SPANISH), say("¿Quién espera?"));
});

async function turnOn(page: Page, destination: string): Promise<void> {
  await page.goto("./");
  await send(page, `Creo que ${SPANISH} cada día.`);
  await acceptAll(page).click();
  await button(page, "Settings").click();
  await button(page, "Read in my language").click();
  await expect(page.getByRole("dialog")).toContainText(destination);
  await button(page, "Show translations").click();
}

test("the coach translates once, and a kept translation leads to its source", async ({
  page,
  standIn,
}) => {
  standIn.script(({ text }) => {
    const isCardFirst = text.indexOf(SPANISH) < text.indexOf("espera");
    return say(`[[${isCardFirst ? 1 : 2}]] ${ENGLISH}\n[[${isCardFirst ? 2 : 1}]] Who waits?`);
  });
  await turnOn(page, "Your coach translates");
  await expect(chat(page).locator(".translation")).toHaveText("Machine translationWho waits?");
  await page.reload();
  const card = mapCard(page, SPANISH);
  await expect(card).toContainText(ENGLISH);
  await expect
    .poll(async () => holds(await boxOf(card), await boxOf(card.getByText(ENGLISH))))
    .toBe(true);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(standIn.requests).toHaveLength(3);

  await card.click();
  await button(page, "Keep translation").click();
  await expect(mapCard(page, ENGLISH)).toContainText("Your idea, translated by AI");
  await button(page, "Show source").click();
  await expect(page.getByRole("dialog").locator("mark")).toHaveText(SPANISH);
  await button(page.getByRole("dialog"), "Your message 1").click();
  await expect(chat(page).locator(".message mark")).toHaveText(SPANISH);
});

test("a browser that can translate sends the coach nothing", async ({ page, standIn }) => {
  await page.addInitScript(`
    window.LanguageDetector = {
      create: async () => ({ detect: async () => [{ detectedLanguage: "es", confidence: 0.9 }] }),
    };
    window.Translator = {
      create: async (pair) => ({
        translate: async (text) => pair.sourceLanguage + " to " + pair.targetLanguage + " " + text,
      }),
    };`);
  await turnOn(page, "translates what it can on this device");
  await expect(mapCard(page, SPANISH)).toContainText(`es to en ${SPANISH}`);
  expect(standIn.requests).toHaveLength(2);

  await button(page, "Settings").click();
  await button(page, "Read in my language").click();
  await button(page, "Stop translating").click();
  await expect(page.locator(".translation")).toHaveCount(0);
});
