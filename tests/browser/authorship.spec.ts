import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, type StandIn, say, test } from "../support/fixtures.ts";
import { choose, drop, exported, saved, toast } from "./file-helpers.ts";
import { button, cards, chat, composer, downloaded, mapCard, send } from "./writer.ts";

const MESSAGE = "Between us, I failed once. I think ferries beat bridges, since tolls hurt.";

/** One card accepted, one rejected and one refused. */
async function work(page: Page, standIn: StandIn): Promise<void> {
  standIn.script(cards("ferries beat bridges", "tolls hurt", "boats win"), say("For whom?"));
  await send(page, MESSAGE);
  await expect(chat(page).getByText("For whom?").first()).toBeVisible();
  await button(page, "Choose parts").click();
  await button(page, "Accept").first().click();
  await button(page, "Reject").click();
}

test.describe("the record", () => {
  test.use({ coach: "custom" });
  test.beforeEach(async ({ page, standIn }) => {
    await page.goto("./");
    await work(page, standIn);
  });

  test("the report stands alone, and holds the conversation only by choice", async ({
    page,
    context,
  }) => {
    const reader = await context.newPage();
    const requests: string[] = [];
    reader.on("request", (request) => requests.push(request.url()));
    await reader.setContent(String(await exported(page, "Authorship report")));
    await expect(reader.locator("mark")).toHaveText("ferries beat bridges");
    await expect(reader.locator("main")).toContainText("Rejected: 1");
    expect(await reader.content()).not.toContain("I failed once");

    await button(page, "1 of 1 card in your words").click();
    await page.getByLabel("Include the whole conversation").check();
    await reader.setContent(String(await saved(page, "Download report")));
    await expect(reader.getByRole("blockquote")).toHaveText(MESSAGE);
    expect(requests).toEqual([]);
  });

  test("the timeline replays the map beside each check and decision", async ({ page }) => {
    await button(page, "+ Card").click();
    await page.getByRole("textbox", { name: "Card text" }).fill("later");
    await page.keyboard.press("Enter");
    await button(page, "2 of 2 cards in your words").click();
    const [picture, activity] = [
      page.getByRole("img", { name: "The map at this step" }),
      page.getByRole("list", { name: "Activity" }),
    ];
    await expect(picture).toHaveAttribute("src", /later/);
    await expect(activity).toContainText(
      /Card added.*You rejected.*You accepted.*Refused by a check/,
    );
    await page.getByRole("slider", { name: "Timeline" }).press("Home");
    await expect(picture).not.toHaveAttribute("src", /later/);
    await expect(picture).toHaveAttribute("src", /ferries/);
    await expect(activity).not.toContainText("You rejected");
  });

  test("the log downloads as JSON Lines", async ({ page }) => {
    await button(page, "1 of 1 card in your words").click();
    const lines = String(await saved(page, "Download log"))
      .trimEnd()
      .split("\n");
    const events = lines.map((line) => JSON.parse(line));
    expect(events.map(({ event }) => event).join(" ")).toBe(EVENTS);
    expect(events[0].message).toBe(MESSAGE);
  });

  test("a project file whose message was altered has its card marked", async ({ page }) => {
    const file = String(await exported(page, "Download project"));
    await drop(chat(page), "a.json", file.replace("I think ferries", "I think tunnels"));
    await expect(mapCard(page, "ferries beat bridges")).toContainText("Source does not match");
    await expect(button(page, "0 of 1 card in your words")).toBeVisible();
  });
});

test("the report names the writer, and counts pasted words apart", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await page.evaluate(() => navigator.clipboard.writeText("Ferries beat bridges on every count."));
  await composer(page).press("ControlOrMeta+v");
  await expect(button(page, "Send")).toBeEnabled();
  await composer(page).press("Enter");
  await button(page, "Accept").first().click();
  await choose(page, "Open draft file", "a.md", "Three opened words.");
  await expect(toast(page)).toContainText("Opened a.md");

  await button(page, "1 of 1 card in your words").click();
  await page.getByLabel("Your name").fill("A. Writer");
  const report = String(await saved(page, "Download report"));
  for (const words of ["A. Writer", "0 of 3 words", "1 card was cut from", "No AI took part"]) {
    expect(report).toContain(words);
  }
  await page.getByLabel("Language of the report").selectOption("de");
  expect(String(await saved(page, "Download report"))).toContain("Keine KI war beteiligt");
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar" });

  test("the report follows the language's plural rules", async ({ page }) => {
    await page.goto("./");
    await drop(page.locator(".map"), "a.md", "- one\n- two");
    await expect(page.locator(".map").getByText("two", { exact: true })).toBeVisible();
    await page.locator(".share").click();
    const report = await downloaded(page, page.locator(".authorship .primary"));
    expect(await readFile(report, "utf8")).toContain("0 من بطاقتين");
  });
});

const EVENTS = "message proposed proposed refused reply accepted card_added rejected";

test.describe("the study log", () => {
  const sent = (standIn: StandIn) => standIn.received.filter(({ path }) => path.endsWith("/log"));
  const scopes = ["openai:chat", "log:write"];

  for (const [consent, texts] of [
    ["usage", []],
    ["ai_output", ["For whom"]],
    ["document", ["For whom", "failed once", "tolls"]],
  ] as const) {
    test(`at ${consent}, no other text leaves the browser`, async ({ page, standIn }) => {
      await page.goto(standIn.launch({ scopes, consent }));
      await work(page, standIn);
      await expect
        .poll(() => standIn.launcher.log.map(({ event }) => event).join(" "))
        .toBe(EVENTS);
      const bodies = JSON.stringify(sent(standIn).map(({ body }) => body));
      const all = ["For whom", "failed once", "tolls", "boats"];
      expect(all.filter((text) => bodies.includes(text))).toEqual(texts);
    });
  }

  test("events just before the tab closes are sent", async ({ page, standIn }) => {
    await page.goto(standIn.launch({ scopes }));
    await work(page, standIn);
    await page.goto("about:blank");
    await expect.poll(() => new Set(standIn.launcher.log.map((it) => it.sequence)).size).toBe(8);
  });

  test("a reload loses no event", async ({ page, standIn }) => {
    await page.goto(standIn.launch({ scopes }));
    await work(page, standIn);
    await page.reload();
    await expect.poll(() => new Set(standIn.launcher.log.map((it) => it.sequence)).size).toBe(8);
  });

  for (const [name, launch] of [
    ["without the scope", { scopes: ["openai:chat"], consent: "document" }],
    ["without consent", { scopes, consent: "none" }],
  ] as const) {
    test(`nothing is sent ${name}`, async ({ page, standIn }) => {
      await page.goto(standIn.launch({ ...launch, scopes: [...launch.scopes] }));
      await work(page, standIn);
      // Longer than the client waits before it sends.
      await page.waitForTimeout(2500);
      expect(sent(standIn)).toEqual([]);
    });
  }
});
