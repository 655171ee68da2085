// The ways in to a coach: the launcher, signing in, and a server of the writer's own.

import type { Page } from "@playwright/test";
import { call, expect, fail, json, say, test } from "../support/fixtures.ts";
import { button, chat, composer, draft, expectDraft, send } from "./writer.ts";

const stored = (page: Page, area: "localStorage" | "sessionStorage"): Promise<string> =>
  page.evaluate((name) => JSON.stringify(window[name]), area);

async function openSettings(page: Page) {
  await button(page, "Settings").click();
  return page.getByRole("dialog", { name: "Settings" });
}

// Signing in first sends an empty token request, to learn whether the backend has sign-in.
test.beforeEach(({ problems }) => problems.allow(/status of 40[04] .*\/oauth2\/token$/));

for (const edition of ["ungated", "@production"]) {
  test(`a launch is exchanged once and brings the document, ${edition}`, async ({
    page,
    standIn,
  }) => {
    const doc = { beforeCursor: "One ", selectedText: "two", afterCursor: " three" };
    await page.goto(standIn.launch({ doc, bound: true }).replace("#", "#part&"));
    await expectDraft(page, "One two three");
    expect(page.url()).toBe(`${standIn.app}#part`);

    await page.reload();
    standIn.script(say("What comes fourth?"));
    await send(page, "Counting again");
    await expect(chat(page)).toContainText("What comes fourth?");
    await expect(page.getByText("Writing Tools · gpt-5.6-terra")).toBeVisible();

    const [token] = standIn.launcher.tokens.keys();
    expect(standIn.received.filter(({ path }) => path.endsWith("/exchange"))).toHaveLength(1);
    expect(standIn.requests[0]).toMatchObject({ path: "/api/openai/responses", token });
    expect(standIn.requests[0].text).toContain("One two three");
    expect(await stored(page, "localStorage")).not.toContain(token);
  });
}

test("a changed document waits through Escape, and then updates its project", async ({
  page,
  standIn,
}) => {
  const launch = (text: string) =>
    page.goto(standIn.launch({ doc: { documentLabel: "Essay.docx", beforeCursor: text } }));
  await launch("The first draft");
  await expectDraft(page, "The first draft");

  await launch("A second draft");
  await expect(page.getByRole("dialog")).toContainText("“Essay.docx” differs from the draft");
  await page.keyboard.press("Escape");
  await expectDraft(page, "The first draft");
  await button(page, "Choose what to do").click();
  await button(page, "Update the draft").click();
  await expectDraft(page, "A second draft");
});

test("on a backend without sign-in, the page stays and says to launch again", async ({ page }) => {
  await page.goto("./");
  await button(page, "Connect an AI coach").click();
  await button(page, "Sign in").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("has no sign-in");
});

test("a document is ignored without the scope to read it", async ({ page, standIn }) => {
  await page.goto(standIn.launch({ doc: "Private", scopes: ["openai:chat"] }));
  await expect(page.getByText("Writing Tools · gpt-5.6-terra")).toBeVisible();
  await expectDraft(page, "");
});

test("a launch that names another backend is not exchanged", async ({ page, standIn }) => {
  await page.goto(`${standIn.launch()}&wt_api=${encodeURIComponent(standIn.v1)}`);
  await expect(page.getByText("names a server that this copy")).toBeVisible();
  expect(page.url()).toBe(standIn.app);
  expect(standIn.received).toEqual([]);
});

test("an expired launch offers sign-in @production", async ({ page, standIn, problems }) => {
  problems.allowHttpFailures();
  await page.goto(standIn.launch({ grantLifetime: 0 }));
  await expect(page.getByRole("alert")).toContainText("expired or was already used");
  await expect(composer(page)).toBeHidden();
  await button(page, "Sign in").click();
  await expect(composer(page)).toBeVisible();
});

test("signing in opens the app, and Disconnect closes it @production", async ({
  page,
  standIn,
}) => {
  await page.addInitScript(() => localStorage.setItem("mindmap.coach", '{"kind":"practice"}'));
  await page.goto("./index.html");
  await expect(button(page, "Sign in")).toBeVisible();
  await expect(composer(page)).toBeHidden();

  await button(page, "Sign in").click();
  standIn.script(say("Welcome."));
  await send(page, "Hello there");
  await expect(chat(page)).toContainText("Welcome.");
  const [token] = standIn.oauth.tokens.keys();
  expect(standIn.requests[0].token).toBe(token);
  expect(page.url()).toBe(standIn.app);
  expect(await stored(page, "localStorage")).not.toContain(token);

  const settings = await openSettings(page);
  await expect(settings.getByText("Practice coach")).toBeHidden();
  await button(page, "Disconnect").click();
  await expect(composer(page)).toBeHidden();
  expect(await stored(page, "sessionStorage")).not.toContain(token);
  await button(page, "Sign in").click();
  await expect(chat(page)).toContainText("Welcome.");
});

test("Disconnect revokes a launcher's token", async ({ page, standIn }) => {
  await page.goto(standIn.launch());
  await openSettings(page);
  await button(page, "Disconnect").click();
  await expect.poll(() => standIn.launcher.tokens.size).toBe(0);
});

test("a refused or stray callback lets nobody in @production", async ({ page, standIn }) => {
  await page.goto("./?code=guess&state=guess&iss=x&kept=1");
  await expect(page.getByRole("alert")).toContainText("not started in this tab");
  expect(page.url()).toBe(`${standIn.app}?kept=1`);
  expect(standIn.received).toEqual([]);

  standIn.oauth.refuseWith = "access_denied";
  await button(page, "Sign in").click();
  await expect(page.getByRole("alert")).toContainText("access_denied");
  await expect(composer(page)).toBeHidden();
});

test("on expiry the work and the unsent message stay @production", async ({ page, standIn }) => {
  await page.clock.install();
  await page.goto(standIn.launch({ doc: "My draft" }));
  await composer(page).fill("Half a thought");
  await page.clock.fastForward("01:00:05");
  await expect(button(page, "Send")).toBeDisabled();

  await page.reload();
  await draft(page).fill("My draft, edited");
  await button(page, "Sign in").click();
  await expect(button(page, "Send")).toBeEnabled();
  await expect(composer(page)).toHaveValue("Half a thought");
  await expectDraft(page, "My draft, edited");
});

test("a token that the backend has ended is forgotten @production", async ({
  page,
  standIn,
  problems,
}) => {
  problems.allowHttpFailures();
  await page.goto(standIn.launch());
  await expect(composer(page)).toBeVisible();
  standIn.expireTokens();
  await send(page, "Still there?");
  await expect(button(page, "Sign in")).toBeVisible();
  expect(await stored(page, "sessionStorage")).not.toContain("wtk_");

  standIn.script(say("Yes."));
  await button(page, "Sign in").click();
  await button(page, "Retry").click();
  await expect(chat(page)).toContainText("Yes.");
  expect(standIn.requests[1].text).toContain("Still there?");
});

test("an account that may not use the AI can still decide @production", async ({
  page,
  standIn,
  problems,
}) => {
  problems.allowHttpFailures();
  await page.goto(standIn.launch());
  standIn.script(call("propose_card", { pieces: ["rents rise"] }), say("Why?"));
  await send(page, "rents rise");
  await expect(chat(page)).toContainText("Why?");

  standIn.permitted = false;
  await send(page, "Who knows");
  await expect(page.getByText("so sending is off")).toBeVisible();
  await composer(page).fill("More");
  await expect(button(page, "Send")).toBeDisabled();
  await expect(button(page, "Sign in")).toBeHidden();
  await expect(page.getByRole("link", { name: /another account/ })).toHaveAttribute(
    "href",
    `${standIn.base}/device`,
  );
  await button(page, "Accept").click();
  await expect(page.getByRole("region", { name: "Map" })).toContainText("rents rise");
});

test("a server is set up, tested and used, and its key goes nowhere else", async ({
  page,
  standIn,
  problems,
}) => {
  problems.allowHttpFailures();
  standIn.apiKey = "sk-secret";
  standIn.models = ["small-model"];
  await page.goto("./");
  await expect(page.getByText("Practice coach · no AI")).toBeVisible();
  const settings = await openSettings(page);
  await settings.getByRole("radio", { name: "Your own model" }).check();
  await button(page, "Ollama").click();
  const field = (name: string) => settings.getByLabel(name, { exact: true });
  await expect(field("Address")).toHaveValue("http://localhost:11434/v1");
  const verdictIs = async (words: string) => {
    await button(page, "Test connection").click();
    await expect(settings.getByRole("status").filter({ hasText: words })).toBeVisible();
  };

  await field("Address").fill("nonsense");
  await verdictIs("must start with http");
  await field("Address").fill(standIn.v1);
  await field("Model").fill("small-model");
  standIn.cors = false;
  await verdictIs("allows requests from this page (CORS)");
  standIn.cors = true;
  await verdictIs("refused the API key");
  await field("API key").fill("sk-secret");
  await field("Model").fill("");
  await verdictIs("such as small-model");
  await field("Model").fill("small-model");
  standIn.script(fail("model_not_found"), json({ calls: [], reply: "Hello." }));
  await verdictIs("has no model “small-model”");
  await verdictIs("It works");

  await page.reload();
  const card = { tool: "propose_card", arguments: { pieces: ["rents rise"] } };
  standIn.script(json({ calls: [card], reply: "Since when?" }));
  await send(page, "I see that rents rise");
  await expect(chat(page)).toContainText("Since when?");
  await expect(button(page, "Accept")).toBeVisible();
  await expect(page.getByText("Your model · small-model")).toBeVisible();
  expect(await stored(page, "localStorage")).not.toContain("sk-secret");

  await openSettings(page);
  await field("Address").fill(`${standIn.origin}/api/openai`);
  standIn.script(json({ calls: [], reply: "Hello." }));
  await verdictIs("It works");
  expect(standIn.requests.at(-1)?.token).toBeUndefined();
});
