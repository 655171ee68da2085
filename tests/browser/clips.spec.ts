import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, fail, gate, say, test } from "../support/fixtures.ts";
import { chips, clip, menu, messages, more, select, showClips, take } from "./clip-helpers.ts";
import { button, cards, chat, composer, mapCard, proposal, send } from "./writer.ts";

test.use({ coach: "custom" });

test.beforeEach(async ({ page, standIn }) => {
  standIn.script(say("Is **the last bus** really *the problem*?\n\n- who waits\n- who pays"));
  await page.goto("./");
  await send(page, "😀 café plan and buses are late");
  await expect(button(page, "Clip reply")).toBeAttached();
});

async function describe(page: Page, words: string, note: string, tags: string): Promise<void> {
  await more(clip(page, words), "Edit note and tags");
  await page.getByRole("textbox", { name: "Note" }).fill(note);
  await page.getByRole("textbox", { name: "Tags" }).fill(tags);
  await page.keyboard.press("Enter");
  await expect(clip(page, words)).toBeFocused();
}

test("a clip holds the exact words, and leads back to them", async ({ page, standIn }) => {
  await take(page, "plan", "Save to conversation");
  await select(page, "last bus", "who waits");
  await button(page, "Save to project").click();
  await page.reload();
  await expect(await showClips(page)).toHaveText([
    "last bus really the problem?\nwho waits",
    "plan",
  ]);
  await button(page, "Your message 1").click();
  await expect(chat(page).locator("mark")).toHaveText(["plan"]);
  await button(page, "Coach’s reply 1").click();
  await expect(chat(page).locator("mark")).toHaveText([
    "last bus",
    "really",
    "the problem",
    "?",
    "who waits",
  ]);
  expect(standIn.requests).toHaveLength(1);
});

test("a selection across messages makes a clip and a card for each author", async ({ page }) => {
  await select(page, "buses are", "the last bus");
  await button(page, "Save to conversation").click();
  await expect(await showClips(page)).toHaveText(["buses are late", "Is the last bus"]);
  await select(page, "buses are", "the last bus");
  await button(menu(page), "Add as card").click();
  await expect(mapCard(page, "buses are late")).not.toContainText("AI");
  await expect(mapCard(page, "Is the last bus")).toContainText("AI suggestion");
  await button(page.getByRole("region", { name: "Map" }), "Undo").click();
  await expect(page.locator(".map-card")).toHaveCount(0);
});

test("the keyboard alone can clip part of a message", async ({ page }) => {
  await button(page, "Clip reply").press("Enter");
  await expect(menu(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Clip reply")).toBeFocused();
  await button(page, "Clip message").press("Enter");
  await expect(menu(page)).toBeFocused();
  // A busy browser handles keys before it reports that the selection changed.
  await page.evaluate(() =>
    addEventListener("selectionchange", (event) => event.stopPropagation(), { capture: true }),
  );
  const trim = ["Shift+ArrowLeft", "Shift+ArrowLeft", "ArrowRight"];
  for (const key of [...trim, "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(await showClips(page)).toHaveText(["café plan and buses"]);
});

test("the library searches, filters, pins, orders and undoes", async ({ page }) => {
  for (const words of ["café", "plan", "buses"]) await take(page, words, "Save to project");
  const listed = await showClips(page);
  await describe(page, "café", "where the drivers wait", " Night ,PEOPLE");
  await describe(page, "plan", "", "night");
  await page.getByRole("searchbox").fill("DRIVER");
  await expect(listed).toHaveText(["café"]);
  await page.getByRole("searchbox").fill("");
  await button(page, "night").click();
  await expect(listed).toHaveText(["plan", "café"]);
  await button(page, "people").click();
  await expect(listed).toHaveText(["café"]);
  for (const tag of ["night", "people"]) await button(page, tag).click();

  await clip(page, "buses").getByRole("checkbox").press("Alt+ArrowDown");
  await expect(listed).toHaveText(["plan", "buses", "café"]);
  await expect(clip(page, "buses")).toBeFocused();
  await clip(page, "café").dragTo(clip(page, "plan"), { sourcePosition: { x: 4, y: 40 } });
  await expect(listed).toHaveText(["café", "plan", "buses"]);
  await more(clip(page, "buses"), "Pin");
  await expect(listed).toHaveText(["buses", "café", "plan"]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(listed).toHaveText(["café", "plan", "buses"]);

  const batch = page.getByRole("group", { name: "Selected clips" });
  await clip(page, "plan").getByRole("checkbox").check();
  await expect(batch).toBeHidden();
  await clip(page, "buses").getByRole("checkbox").check();
  await batch.getByRole("textbox").fill("Later");
  await page.keyboard.press("Enter");
  await expect(clip(page, "buses")).toContainText("later");
  await select(page, "who pays");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await more(batch, "Move to trash");
  await expect(listed).toHaveText(["café"]);
  await button(page.locator(".toast"), "Undo").click();
  await expect(listed).toHaveCount(3);
});

test("a chip travels beside the message, and the coach's words stay its own", async ({
  page,
  standIn,
}) => {
  await take(page, "the last bus", "Quote");
  await expect(composer(page)).toBeFocused();
  await page.reload();
  await expect(chips(page)).toContainText("the last bus");
  standIn.script(cards("the last bus"), say("Go on."));
  await send(page, "say more");
  await expect(chat(page).getByText("Card refused")).toBeVisible();
  await expect(chips(page)).toHaveCount(0);
  await expect(messages(page).last()).toHaveText("say more");
  const sent = { clips: [{ by: "coach", text: "the last bus" }], writer: "say more" };
  expect(JSON.parse(standIn.requests[1].body.input.at(-2).content)).toEqual(sent);
});

test("a chip whose clip is gone blocks sending, and erasing clears the file", async ({
  page,
  standIn,
}) => {
  await take(page, "plan", "Save to project");
  await showClips(page);
  await describe(page, "plan", "a private doubt", "");
  await button(clip(page, "plan"), "Quote").click();
  await composer(page).fill("keep this");
  await more(clip(page, "plan"), "Move to trash");
  await expect(chat(page).getByRole("alert")).toContainText("in the trash");
  await composer(page).press("Enter");
  await button(chat(page), "Restore").click();
  await expect(button(page, "Send")).toBeEnabled();

  await more(clip(page, "plan"), "Move to trash");
  await button(page, "Trash").click();
  await button(page, "Empty trash").click();
  await button(page, "Delete? This cannot be undone").click();
  await page.reload();
  await expect(chat(page).getByRole("alert")).toContainText("no longer exists");
  await expect(button(page, "Send")).toBeDisabled();
  await button(page, "Remove this clip").click();
  await expect(button(page, "Send")).toBeEnabled();
  await expect(composer(page)).toHaveValue("keep this");
  expect(standIn.requests).toHaveLength(1);

  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download project" }).click();
  const file = await readFile(await (await download).path(), "utf8");
  expect([file.includes("buses are late"), file.includes("private")]).toEqual([true, false]);
});

test("a side chat leaves no trace, yet its words stay the coach's", async ({
  page,
  standIn,
  problems,
}) => {
  const [answer, question] = [
    "every timetable is a promise",
    page.getByRole("textbox", { name: "Side question" }),
  ];
  problems.allowHttpFailures();
  standIn.script(fail(400, "no"), say("Half ", gate(), "way"), say(answer));
  await take(page, "buses are late", "Ask aside");
  await expect(question).toBeFocused();
  await question.fill("why does it sting");
  await question.press("Enter");
  await expect(chat(page).getByRole("alert")).toBeVisible();
  await button(page, "Ask").click();
  await expect(chat(page).getByText("Half")).toBeVisible();
  await button(page, "Stop").click();
  await button(page, "Ask").click();
  await expect(chat(page).getByText(answer)).toBeVisible();
  expect(standIn.requests[3].body.tools).toBeUndefined();
  expect(standIn.requests[3].text).not.toContain("café");

  await button(page, "Close side chat").click();
  await expect(chat(page).getByRole("tab")).toHaveCount(0);
  expect(await page.evaluate("JSON.stringify([localStorage, sessionStorage])")).not.toMatch(
    /timetable|it sting/,
  );
  standIn.script(cards(answer), say("Is it?"));
  await send(page, answer);
  await expect(proposal(page, "Card")).toContainText("Echoes the coach");
});

test("a side chat can be clipped or kept as a branch", async ({ page, standIn }) => {
  standIn.script(say("Who **waits longest** there?"));
  await take(page, "café", "Ask aside");
  await chat(page).getByRole("tab", { name: "Conversation" }).click();
  await take(page, "buses", "Ask aside");
  await expect(chat(page).getByRole("tab")).toHaveCount(3);
  await page.getByRole("textbox", { name: "Side question" }).fill("what next");
  await page.keyboard.press("Enter");
  await expect(button(page, "Keep as a branch")).toBeEnabled();
  await take(page, "waits longest", "Save to project");
  await button(page, "Keep as a branch").click();
  await expect(chat(page).getByRole("tab")).toHaveCount(2);
  await page.reload();
  await expect(messages(page)).toHaveText(["what next"]);
  await expect(chat(page).locator(".reply")).toHaveText("Who waits longest there?");
  await showClips(page);
  await more(clip(page, "waits longest"), "Add as card");
  await expect(mapCard(page, "waits longest")).toContainText("AI suggestion");
});

test("a double click restores one clip, and does not answer Delete forever", async ({ page }) => {
  for (const words of ["café", "plan", "buses"]) await take(page, words, "Save to project");
  const listed = await showClips(page);
  for (const words of ["café", "plan", "buses"]) await more(clip(page, words), "Move to trash");
  await button(page, "Trash").click();
  await button(clip(page, "buses"), "Restore").dblclick();
  await button(clip(page, "plan"), "Delete forever").dblclick();
  await expect(button(page, "Delete? This cannot be undone")).toBeVisible();
  await expect(listed).toHaveText(["plan", "café"]);
});

test("a low clip's More opens in view", async ({ page }) => {
  for (const words of ["café", "plan", "buses"]) await take(page, words, "Save to project");
  await page.setViewportSize({ width: 1280, height: 480 });
  await showClips(page);
  await button(clip(page, "café"), "More").click();
  await expect(page.locator(".menu-panel")).toBeInViewport({ ratio: 0.99 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test("a selection is quoted by touch", async ({ page }) => {
    await button(page, "Clip message").tap();
    await expect(menu(page)).toBeInViewport({ ratio: 1 });
    await button(page, "Quote").tap();
    await expect(chips(page)).toContainText("buses are late");
  });

  test("Clip message under a long turn opens its menu in view", async ({ page, standIn }) => {
    standIn.script(say("And then?\n\n".repeat(40)));
    await send(page, "trams are full");
    await expect(button(page, "Clip reply")).toHaveCount(2);
    for (const name of ["Clip message", "Clip reply"]) {
      await button(page, name).last().tap();
      await expect(menu(page)).toBeInViewport({ ratio: 1 });
      await button(page, "Quote").tap();
    }
    await expect(chips(page)).toHaveCount(2);
  });
});
