// What the core's checks decide, as the writer sees it.

import { call, expect, say, test } from "../support/fixtures.ts";
import { addInOutline, button, cards, chat, mapCard, send, showOutline } from "./writer.ts";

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
  await expect(chat(page)).toContainText(/already on the map/i);
  await expect(button(page, "Accept")).toHaveCount(0);
});
