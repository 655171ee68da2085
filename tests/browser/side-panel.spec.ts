import { expect, say, test } from "../support/fixtures.ts";
import {
  addInOutline,
  button,
  chat,
  composer,
  draft,
  expectDraft,
  mapCard,
  pasteInDraft,
  selectInDraft,
  send,
  showOutline,
} from "./writer.ts";

test.use({ coach: "custom" });

test("a selection in the draft becomes a card, and each leads to the other", async ({ page }) => {
  await page.goto("./");
  await draft(page).fill("😀 café. One\n\nThe plan is slow.");
  await expect(page.getByText("Select words to put them on the map")).toBeVisible();
  await selectInDraft(page, "plan is slow");
  await button(page, "Add as card").click();
  await expect(mapCard(page, "plan is slow")).toContainText("From your draft");
  await expect(page.locator(".draft .card")).toHaveText("plan is slow");
  await expect(draft(page)).toBeFocused();
  await expect(button(page, "Add as card")).toBeHidden();

  await (await showOutline(page)).click();
  await button(page, "Source").click();
  await expect(page.locator(".draft .found")).toBeVisible();
  await selectInDraft(page, "is");
  await button(page, "Show its card").click();
  await expect(chat(page).getByText("About: plan is slow")).toBeVisible();
});

test("the coach is asked about a passage, and its quote leads back there", async ({
  page,
  standIn,
}) => {
  standIn.script(say("Who says “the vote is in March”?"));
  await page.goto("./");
  await pasteInDraft(page, `${"Filler.\n".repeat(80)}Remember that the vote is in March.`);
  await selectInDraft(page, "Remember that");
  await button(page, "Ask about this").click();
  await expect(composer(page)).toBeFocused();
  await send(page, "Too bossy?");
  await draft(page).press("ControlOrMeta+Home");
  await page.getByRole("link", { name: "the vote is in March" }).click();
  await expect(page.locator(".draft .found")).toBeInViewport();
  expect(standIn.requests[0]?.text).toMatch(/Remember that\\*"/);
});

test("undo in a text field leaves the map alone, and the draft can be copied", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await addInOutline(page, "stays");
  await page.getByRole("tab", { name: "Draft" }).click();
  for (const field of [draft(page), composer(page)]) {
    await field.press("x");
    await field.press("ControlOrMeta+z");
  }
  await expectDraft(page, "");
  await expect(composer(page)).toHaveValue("");
  await expect(mapCard(page, "stays")).toBeVisible();

  await draft(page).fill("Two words");
  await expect(page.getByText("2 words")).toBeVisible();
  await button(page, "Copy draft").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("Two words");
});

test("Find searches cards, chat and draft, and jumps there", async ({ page, standIn }) => {
  standIn.script(say("Go on."));
  await page.goto("./");
  await draft(page).fill("A draft about libraries.");
  await send(page, "The library closes early");
  await addInOutline(page, "Librarians");
  const jump = async (steps: number) => {
    await page.keyboard.press("ControlOrMeta+k");
    await expect(page.getByRole("combobox", { name: "Find" })).toBeFocused();
    await page.keyboard.type("libra");
    await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(3);
    for (let step = 0; step < steps; step++) await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
  };
  await jump(1);
  await expect(page.locator(".message mark")).toHaveText("library");
  await jump(2);
  await expect(page.locator(".draft .found")).toHaveText("libraries");
  await expect(draft(page)).toBeVisible();
});

test("panes resize and collapse, and stay that way", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("separator", { name: "Chat width" }).press("ArrowRight");
  const edge = page.getByRole("separator", { name: "Writing pane width" });
  await edge.hover({ position: { x: 3, y: 100 } });
  await button(page, "Hide the right pane").click();
  await page.reload();
  await expect.poll(async () => (await chat(page).boundingBox())?.width).toBe(424);
  await expect(draft(page)).toBeHidden();
  await button(page, "Show the right pane").click();
  await expect(draft(page)).toBeVisible();
});
