// Connecting an AI coach from the chat, and working without one. The stand-in answers for every
// provider's address.

import type { Page } from "@playwright/test";
import { PROVIDERS } from "../stand-in/providers.ts";
import { expect, json, say, test } from "../support/fixtures.ts";
import { acceptAll, button, chat, composer, send, showOutline } from "./writer.ts";

async function openConnect(page: Page) {
  await button(page, "Connect an AI coach").click();
  return page.getByRole("dialog", { name: "Connect an AI coach" });
}

test("a key connects each service, by the kind of API that it has", async ({
  page,
  standIn,
  problems,
}) => {
  problems.allowHttpFailures();
  standIn.apiKey = "sk-secret";
  standIn.otherwise = ({ body }) => (body.messages ? json({ reply: "Why?" }) : say("Why?"));
  await page.goto("./");
  const { Ollama: _, ...hosted } = PROVIDERS;
  for (const [name, { address, hasResponses }] of Object.entries(hosted)) {
    const dialog = await openConnect(page);
    await dialog.getByLabel("Service").selectOption(name);
    await expect(dialog).toContainText(`draft go to ${name}.`);
    await dialog.getByLabel("API key", { exact: true }).fill("sk-secret");
    await page.keyboard.press("Enter");
    await expect(dialog).toBeHidden();
    await send(page, `Hello, ${name}`);
    expect(standIn.requests.at(-1)?.headers.host).toBe(new URL(address).host);
    await expect(button(page, "Retry")).toBeHidden();

    await button(page, "Settings").click();
    const other = name === "OpenAI" ? "chat_json" : "responses_tools";
    await page.getByLabel("Kind of API").selectOption(other);
    await button(page, "Test connection").click();
    await expect(page.locator(".trial-status")).toContainText(
      hasResponses ? "It works" : "not this kind of API",
    );
    await page.getByRole("radio", { name: /^Practice coach/ }).check();
    await page.keyboard.press("Escape");
  }
});

test("a server on this computer is found when asked for, and its context checked", async ({
  page,
  standIn,
  problems,
}) => {
  problems.allowHttpFailures();
  standIn.models = ["qwen3"];
  standIn.context = 4096;
  standIn.otherwise = say('<think>{"reply":"Hm"}</think>{"reply":"Since when?"}');
  await page.goto("./");
  const dialog = await openConnect(page);
  await expect(button(dialog, "Look for one")).toBeVisible();
  expect(standIn.received).toEqual([]);

  await button(dialog, "Look for one").click();
  await button(dialog, "Ollama · qwen3").click();
  await expect(dialog.getByRole("alert")).toContainText("would drop part of your text");
  standIn.context = 8192;
  await button(dialog, "Ollama · qwen3").click();
  await expect(page.getByText("Your model · qwen3")).toBeVisible();
  await send(page, "rents rise");
  await expect(chat(page)).toContainText("Since when?");
  await expect(chat(page)).not.toContainText("Hm");
});

test("the browser's own model answers with no request", async ({ page, standIn }) => {
  await page.addInitScript(() => {
    const create = async ({ initialPrompts }: { initialPrompts: { role: string }[] }) => ({
      promptStreaming(
        text: string,
        { responseConstraint }: { responseConstraint: { type: string } },
      ) {
        const heard = [initialPrompts[0].role, responseConstraint.type, text.includes("rents")];
        const start = (stream: ReadableStreamDefaultController) => {
          for (const piece of ['{"reply":"', heard.join(" "), '"}']) stream.enqueue(piece);
          stream.close();
        };
        return new ReadableStream({ start });
      },
    });
    Object.assign(window, { LanguageModel: { create } });
  });
  await page.goto("./");
  await button(await openConnect(page), "Use it").click();
  await expect(page.getByText("This browser’s model")).toBeVisible();
  await send(page, "rents rise");
  await expect(chat(page)).toContainText("system object true");
  expect(standIn.received).toEqual([]);
});

test("the practice coach offers the writer's clauses, with no request", async ({
  page,
  standIn,
}) => {
  await page.goto("./");
  await send(page, "Kids stay late because home has no wifi.");
  await expect(chat(page)).toContainText("2 cards, 1 link");
  await expect(chat(page)).toContainText("ties “Kids stay late” to “home has no wifi”?");
  expect(standIn.received).toEqual([]);
});

test("an interview puts each answer in its place", async ({ page }) => {
  await page.goto("./");
  await button(page, "An argument").click();
  await expect(chat(page)).toContainText("What do you want to convince your reader of?");
  await expect(composer(page)).toBeFocused();
  for (const answer of [
    "I think buses should be free",
    "Because cars fill the town",
    "Traffic doubled in ten years",
  ]) {
    await send(page, answer);
    await acceptAll(page).click();
  }
  await expect(chat(page)).toContainText("What is another reason for “buses should be free”?");
  const rows = await showOutline(page);
  await expect(rows.last()).toContainText("Traffic doubled in ten years");
  await expect(rows.last()).toHaveAttribute("aria-level", "3");
});
