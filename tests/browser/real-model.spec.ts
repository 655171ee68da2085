// A conversation with a real model. It runs only when MINDMAP_TEST_ADDRESS names a server.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { beginTurn, button, chat } from "./writer.ts";

const {
  MINDMAP_TEST_ADDRESS: address,
  MINDMAP_TEST_MODEL: model = "local",
  MINDMAP_API_KEY: key = "",
} = process.env;
const SLOW = { timeout: 600_000 };

test.skip(!address, "set MINDMAP_TEST_ADDRESS to an OpenAI-compatible server");
test.describe.configure({ mode: "default", timeout: 3 * SLOW.timeout });
test.use({ isolated: false });

async function connect(page: Page, transport: string): Promise<void> {
  await page.goto("./");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Your own model" }).check();
  const fields = {
    Address: address ?? "",
    Model: model,
    "API key": key,
    "Context (tokens)": "8192",
  };
  for (const [name, value] of Object.entries(fields)) {
    await page.getByLabel(name, { exact: true }).fill(value);
  }
  await page.getByLabel("Kind of API").selectOption(transport);
  await page.keyboard.press("Escape");
}

test("over chat_json it yields accepted cards in the writer's words", async ({ page }) => {
  const messages = [
    "The library is the last free indoor place in town.",
    "Kids stay until closing because home has no wifi.",
  ];
  await connect(page, "chat_json");
  for (const message of messages) {
    await beginTurn(page, message);
    await expect(button(page, "Stop")).toBeVisible();
    await expect(button(page, "Stop")).toBeHidden(SLOW);
    const accept = button(page, "Accept").and(page.locator(":enabled"));
    while (await accept.count()) await accept.first().click();
  }
  await button(page, "Fit").click();
  const cards = page.getByRole("region", { name: "Map" }).locator("[aria-roledescription=card]");
  await expect(cards.first()).toBeVisible();
  const texts = await cards.evaluateAll((all) => all.map((card) => card.ariaLabel ?? ""));
  for (const word of texts.flatMap((text) => text.split(" "))) {
    expect(word).not.toBe("");
    expect(messages.join(" ")).toContain(word);
  }
});

test("over Responses its reply streams", async ({ page }) => {
  await connect(page, "responses_tools");
  await beginTurn(page, "I want to write about my town's library. Ask me something.");
  const reply = chat(page).locator(".reply");
  await expect(reply).toHaveText(/\w/, SLOW);
  await expect(button(page, "Stop")).toBeVisible();
  const begun = (await reply.innerText()).length;
  await expect
    .poll(async () => (await reply.innerText()).length, { ...SLOW, intervals: [20] })
    .toBeGreaterThan(begun);
  await expect(button(page, "Stop")).toBeHidden(SLOW);
  await expect(chat(page).getByRole("alert")).toBeHidden();
});
