// What the core's checks decide, as the writer sees it.

import { call, expect, say, test } from "../support/fixtures.ts";
import { addInOutline, button, cards, chat, draft, mapCard, send, showOutline } from "./writer.ts";

test.use({ coach: "custom" });

test("a quote survives the model's punctuation, and the coach's words are labelled when typed", async ({
  page,
  standIn,
}) => {
  standIn.script(cards("I don't sleep, at all."), say("Is rest a luxury for you?"));
  await page.goto("./");
  await send(page, "honestly i dont sleep at all");
  await button(page, "Accept").click();
  await expect(mapCard(page, "i dont sleep at all")).toBeVisible();

  await addInOutline(page, "rest a luxury for you");
  await expect(mapCard(page, "rest a luxury for you")).toContainText("Echoes the coach");
});

test("an arrangement brings its heading, and a mirror says the map back", async ({
  page,
  standIn,
}) => {
  const arrangement = {
    request: "put fuel and tolls under costs",
    moves: [
      { card: "c1", inside: "costs", after: null },
      { card: "c2", inside: "costs", after: "c1" },
    ],
    remove: ["c3"],
  };
  standIn.script(
    cards("costs").call("propose_arrangement", arrangement),
    say("Which cost is the larger?"),
    call("propose_reflection", { claims: [{ text: "fuel", evidence: [] }] }),
    say("Is that still true?"),
  );
  await page.goto("./");
  await addInOutline(page, "fuel", "tolls", "noise");
  const rows = await showOutline(page);
  await send(page, "Please put fuel and tolls under costs, and drop noise");
  await button(page, "Apply").click();
  await expect(rows).toHaveText([/costs/, /fuel/, /tolls/]);
  await button(page, "Undo").click();
  await expect(rows).toHaveText([/fuel/, /tolls/, /noise/]);
  await button(page, "Redo").click();

  await button(page, "Reflect back").click();
  await expect(chat(page)).toContainText("Is that still true?");
  await expect(chat(page)).toContainText("Already on the map · fuel");
  await expect(button(page, "Accept")).toHaveCount(0);
});

test("Read my draft leaves a note in the margin, and a rewrite is refused", async ({
  page,
  standIn,
}) => {
  const note = (text: string) => ({ quote: "Most teens are tired", note: text });
  standIn.script(
    call("note_on_draft", note("Most teens are worn out.")),
    call("note_on_draft", note("How do you know?")),
    say("Who should read this first?"),
  );
  await page.goto("./");
  await page.getByRole("tab", { name: "Write" }).click();
  await draft(page).pressSequentially("School starts early. Most teens are tired.");
  await button(page, "Read my draft").click();
  await expect(button(page, "Resolve")).toHaveCount(1);
  await expect(page.getByText("worn out")).toHaveCount(0);
  await button(page, "Resolve").click();
  await expect(button(page, "Resolve")).toHaveCount(0);
});
