import AxeBuilder from "@axe-core/playwright";
import { expect, gate, hang, say, test } from "../support/fixtures.ts";
import {
  branchFrom,
  chips,
  clip,
  create,
  entry,
  messages,
  more,
  open,
  showClips,
  take,
} from "./clip-helpers.ts";
import {
  beginTurn,
  button,
  cards,
  chat,
  composer,
  mapCard,
  proposal,
  send,
  showOutline,
} from "./writer.ts";

test.use({ coach: "custom" });

test.beforeEach(async ({ page, standIn }) => {
  standIn.otherwise = say("Go on.");
  await page.goto("./");
  await send(page, "buses are late and trams are full");
  await send(page, "fares keep rising");
  await expect(button(page, "Branch from here")).toHaveCount(2);
});

test("branches stay whole, and a request holds only its own", async ({ page, standIn }) => {
  await branchFrom(page, 0, "A");
  await expect(composer(page)).toBeFocused();
  await send(page, "apples");
  await composer(page).fill("unsent in A");
  await take(page, "apples", "Quote");
  await button(page, "Back to main").click();
  await expect(composer(page)).toHaveValue("");
  await expect(chips(page)).toHaveCount(0);
  await branchFrom(page, 1, "B");
  await send(page, "berries");
  for (const name of ["B", "A", "B"]) await open(page, name);
  await page.reload();
  await expect(messages(page)).toHaveText([/^buses/, /^fares/, "berries"]);
  await send(page, "more berries");
  await expect.poll(() => standIn.requests.at(-1)?.text).toContain("more berries");
  expect(standIn.requests.at(-1)?.text).not.toContain("apples");
  await open(page, "A");
  await expect(messages(page)).toHaveText([/^buses/, "apples"]);
  await expect(composer(page)).toHaveValue("unsent in A");
  await expect(chips(page)).toHaveCount(1);
});

test("Enter in the dialog creates the branch, ready for the next key", async ({ page }) => {
  await button(page, "Branch from here").last().click();
  await expect(page.getByRole("textbox", { name: "Branch name" })).toBeFocused();
  await page.keyboard.type("Fares\nwho pays");
  await expect(chat(page).getByRole("heading", { name: "Fares" })).toBeVisible();
  await expect(composer(page)).toHaveValue("who pays");
});

test("a fork just after a call has one output for it", async ({ page, standIn }) => {
  standIn.script(cards("fares keep rising"), hang());
  await beginTurn(page, "make a card");
  await expect.poll(() => standIn.requests.length).toBe(4);
  await button(page, "Stop").click();
  await expect(proposal(page, "Card")).toBeVisible();
  await branchFrom(page, 2, "After");
  await expect(button(page, "Retry")).toHaveCount(0);
  await send(page, "carry on");
  await expect.poll(() => standIn.requests.at(-1)?.text).toContain("carry on");
  const types = standIn.requests.at(-1)?.body.input.map((item: { type: string }) => item.type);
  expect(types.filter((type?: string) => type?.startsWith("function"))).toEqual([
    "function_call",
    "function_call_output",
  ]);
});

test("a clips-only branch runs in the background and quotes only its clip", async ({
  page,
  standIn,
}) => {
  await take(page, "trams are full", "Save to conversation");
  await showClips(page);
  await more(clip(page, "trams are full"), "Start a branch");
  await page.getByRole("radio", { name: /^Clips only/ }).check();
  await page.getByRole("textbox", { name: "Branch name" }).fill("Trams");
  await page.getByRole("textbox", { name: "First question" }).fill("why though");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const rest = gate();
  standIn.script(cards("buses are late", "trams are full"), say("Who ", rest, "stands?"));
  await button(page, "Create and send").click();
  await expect(button(page, "Used in Trams")).toBeVisible();
  await expect(messages(page)).toHaveCount(2);
  await more(clip(page, "trams are full"), "Move to trash");
  await page.getByRole("tab", { name: "Branches" }).click();
  await expect(entry(page, "Trams")).toContainText("replying");
  rest.open();
  await expect(entry(page, "Trams")).toContainText("1 message");
  expect(standIn.requests[2].text).not.toMatch(/buses|fares/);

  await open(page, "Trams");
  await expect(chat(page).locator(".clipping")).toContainText("trams are full");
  await expect(chat(page).getByText("Card refused")).toBeVisible();
  await button(page, "Accept").click();
  await expect(mapCard(page, "trams are full")).toBeVisible();
  await (await showOutline(page)).click();
  await page
    .getByRole("tabpanel")
    .getByRole("button", { name: /source/i })
    .click();
  await expect(messages(page)).toHaveText([/^buses/, /^fares/]);
  await expect(chat(page).locator(".message mark")).toHaveText("trams are full");
});

test("with clips from several conversations the writer picks the primary one", async ({ page }) => {
  await take(page, "buses", "Save to project");
  await take(page, "fares", "Save to conversation");
  await branchFrom(page, 1, "Fresh", "Blank");
  await send(page, "cycling is free");
  await take(page, "cycling", "Save to project");
  await expect(await showClips(page)).toHaveText(["cycling", "buses"]);
  for (const words of ["cycling", "buses"]) await clip(page, words).getByRole("checkbox").check();
  await more(page.getByRole("group", { name: "Selected clips" }), "Start a branch");
  await page.getByRole("radio", { name: /^buses/ }).check();
  await create(page, "Both");
  await expect(messages(page)).toHaveText([/^buses/]);
  await expect(button(page, "Forked from Main thread")).toBeVisible();

  await page.keyboard.press("ControlOrMeta+k");
  await page.getByRole("combobox", { name: "Find" }).fill("is free");
  await page.keyboard.press("Enter");
  await expect(messages(page)).toHaveText(["cycling is free"]);
});

test("the tree shows each kind of line, and deleting orphans nothing", async ({ page }) => {
  await branchFrom(page, 0, "Fresh", "Blank");
  await send(page, "cycling is free");
  await take(page, "cycling", "Save to project");
  await branchFrom(page, 0, "Fork");
  await showClips(page);
  await more(clip(page, "cycling"), "Start a branch");
  await create(page, "Clipped", "Clips only");
  await page.reload();
  await open(page, "Fresh");
  const lines = (list: string) =>
    page
      .locator(`${list} li[class]`)
      .evaluateAll((rows) => rows.map((row) => getComputedStyle(row, "::after").borderBottomStyle));
  expect(await lines(".branches")).toEqual(["dotted", "solid", "dashed"]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await button(page, "Rename branch").click();
  await page.getByRole("textbox", { name: "Branch name" }).fill("Bikes");
  await page.keyboard.press("Enter");
  await expect(entry(page, "Bikes")).toBeFocused();
  await button(page, "Delete branch").click();
  await expect(entry(page, "Main thread")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(messages(page)).toHaveText(["cycling is free"]);
  await button(page.locator(".toast"), "Undo").click();
  await expect(entry(page, "Bikes")).toHaveAttribute("aria-current", "true");

  await button(page, "Overview").click();
  await expect(page.locator(".lanes [aria-current]")).toContainText("Bikes");
  expect(await lines(".lanes")).toEqual(["dotted", "solid", "dashed"]);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Main thread/ })
    .click();
  await expect(messages(page)).toHaveCount(2);
});
