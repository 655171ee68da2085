import { call, expect, say, test, think } from "../support/fixtures.ts";
import {
  acceptAll,
  button,
  cards,
  chat,
  draft,
  expectDraft,
  mapCard,
  proposal,
  send,
} from "./writer.ts";

test("with no backend, a writer talks, accepts, reloads and copies a map", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await expect(page.getByText("Practice coach · no AI")).toBeVisible();
  await send(page, "I walk to school because parking is dear.");
  await acceptAll(page).click();

  await page.reload();
  await expect(mapCard(page, "I walk to school")).toBeInViewport();
  await expect(mapCard(page, "parking is dear")).toBeInViewport();
  await button(page, "Copy map").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/- I walk to school[\s\S]*because[\s\S]*parking is dear/);

  await button(page, "Undo").click();
  await expect(mapCard(page, "parking is dear")).toBeHidden();
  await expect(proposal(page, "2 cards, 1 link")).toBeVisible();
});

test("the demo opens as a new project with every kind of thing in it", async ({ page }) => {
  await page.goto("./");
  await draft(page).fill("My own work");
  await button(page, "Load demo").click();
  await expectDraft(page, /council/);
  await expect(chat(page).getByText("Card refused").first()).toBeVisible();
  await expect(proposal(page, "Idea").last()).toContainText("AI suggestion");
  await expect(button(page, "Accept").first()).toBeEnabled();
  await expect(mapCard(page, "kids stay until closing")).toBeVisible();

  await page.locator(".header .title > button").click();
  await button(page, "My own work").click();
  await expectDraft(page, "My own work");
});

test.describe("with a model", () => {
  test.use({ coach: "custom" });

  test("only checked words are offered, and only accepted ones land", async ({ page, standIn }) => {
    standIn.script(
      think().call("propose_card", { pieces: ["the bus is very late"] }),
      cards("THE BUS IS ALWAYS LATE", "nobody minds"),
      say("Which matters **more**?"),
    );
    await page.goto("./");
    await send(page, "Honestly the bus is always late, and nobody minds.");
    await expect(chat(page).locator("strong")).toHaveText("more");

    const reason = page.getByText("You did not write “the bus is very late”");
    await expect(reason).toBeHidden();
    await page.getByText("Card refused").click();
    await expect(reason).toBeVisible();

    const both = proposal(page, "2 cards");
    await expect(both).toContainText("Honestly the bus is always late, and nobody minds.");
    await expect(both.locator("mark")).toHaveText(["the bus is always late", "nobody minds"]);
    await button(both, "Choose parts").click();
    const [first, second] = [proposal(page, "Card").first(), proposal(page, "Card").last()];
    await expect(mapCard(page, "the bus is always late")).toBeHidden();
    await button(first, "Accept").click();
    await button(second, "Reject").click();
    await expect(mapCard(page, "the bus is always late")).toBeInViewport();
    await expect(second).toContainText("Card rejected");
    await expect(mapCard(page, "nobody minds")).toBeHidden();
    expect(standIn.requests).toHaveLength(3);
  });

  test("a link waits for its cards, and goes when one is rejected", async ({ page, standIn }) => {
    const evidence = ["money does not cause happiness"];
    const link = { from_card: "p1", to_card: "happiness", label: "cause", evidence };
    standIn.script(cards("money", "happiness").call("propose_link", link), say("Go on."));
    await page.goto("./");
    await send(page, "money does not cause happiness");
    await expect(proposal(page, "2 cards, 1 link")).toContainText("Stitched");
    await button(page, "Choose parts").click();
    await expect(button(proposal(page, "Link"), "Accept")).toBeDisabled();

    await button(page, "Reject").first().click();
    await expect(proposal(page, "Link")).toContainText("you rejected one of its cards");
    await page.keyboard.press("ControlOrMeta+z");
    await expect(button(page, "Reject")).toHaveCount(3);
  });

  test("the level decides whether the draft and ideas may be used", async ({ page, standIn }) => {
    const idea = { text: "Compare the cost with a warming centre", near_card: null };
    const both = cards("the vote is in March").call("suggest_idea", idea);
    standIn.script(both, say("Not yet."), both, say("Now."));
    await page.goto("./");
    await draft(page).fill("Remember that the vote is in March.");
    await send(page, "hello");
    await expect(chat(page).getByText(/(Card|Idea) refused/)).toHaveCount(2);

    await page.getByRole("combobox", { name: "Level" }).selectOption("2");
    await send(page, "again");
    await expect(proposal(page, "Card")).toContainText("From your draft");
    await button(proposal(page, "Idea"), "Edit").click();
    await page.getByRole("textbox", { name: "Proposal text" }).fill("Compare the cost of buses");
    await page.keyboard.press("Enter");
    await expect(mapCard(page, "Compare the cost of buses")).toContainText("AI suggestion · 60%");
  });

  test("six proposals fit on a laptop screen", async ({ page, standIn }) => {
    const points = ["rent", "bus", "school", "food", "sleep", "work"].map((it) => `${it} matters`);
    standIn.script(cards(...points), say("Which first?"));
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.goto("./");
    await send(page, points.map((point) => `For me ${point} today.`).join("\n\n"));
    await expect(chat(page).getByText("Which first?", { exact: true })).toBeInViewport();
    await expect(proposal(page, "Card")).toHaveCount(6);
    for (const card of await proposal(page, "Card").all()) {
      await expect(card).toBeInViewport({ ratio: 1 });
    }
  });

  test("markup from anyone stays text and fetches nothing", async ({ page, standIn }) => {
    const markup = `<img src="${standIn.v1}/seen"><script>alert(1)</script>`;
    standIn.script(
      call("propose_card", { pieces: [markup] }),
      say(`Hi ${markup} ![pic](${standIn.v1}/seen) [go](javascript:alert(1))`),
    );
    await page.goto("./");
    await draft(page).fill(markup);
    await send(page, markup);
    await expect(page.locator(".reply").last()).toHaveText(`Hi ${markup} pic go`);
    await button(page, "Accept").click();
    await expect(mapCard(page, markup)).toBeVisible();
    await expect(page.locator("main img, main script, main a")).toHaveCount(0);
    expect(JSON.stringify(standIn.received.map(({ path }) => path))).not.toContain("seen");
  });
});
