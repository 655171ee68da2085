import { call, expect, gate, say, test } from "../support/fixtures.ts";
import {
  acceptAll,
  beginTurn,
  button,
  cards,
  chat,
  composer,
  mapCard,
  projectMenu,
  proposal,
  send,
  showOutline,
} from "./writer.ts";

test.use({ coach: "custom" });

test("the composer grows, keeps the focus and leaves Enter to an input method", async ({
  page,
  standIn,
}) => {
  standIn.script(say("Yes?"));
  await page.goto("./");
  await expect(composer(page)).toBeFocused();
  const height = async () => (await composer(page).boundingBox())?.height ?? 0;
  const oneLine = await height();
  await page.keyboard.type("你");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("好");
  await expect.poll(height).toBeGreaterThan(oneLine * 1.5);

  await composer(page).dispatchEvent("compositionend");
  await composer(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: false });
  await expect(composer(page)).toHaveValue("你\n好");
  await page.keyboard.press("Enter");
  await expect(page.locator(".reply")).toHaveText("Yes?");
  await expect(composer(page)).toBeFocused();
  expect(standIn.requests).toHaveLength(1);
});

test("Stop keeps what arrived, and Retry resends without retyping", async ({ page, standIn }) => {
  standIn.script(say("What makes ", gate(), "that so?"), say("Why is that?"));
  await page.goto("./");
  await beginTurn(page, "buses are late");
  await expect(page.locator(".reply")).toHaveText("What makes");
  await button(page, "Stop").click();
  await expect(chat(page).getByText("Stopped.")).toBeVisible();
  await expect(page.locator(".reply")).toHaveText("What makes");
  await button(page, "Retry").click();
  await expect(page.locator(".reply")).toHaveText("Why is that?");
  await expect(page.locator(".message")).toHaveCount(1);
});

test("scrolling up during a reply holds the view, and a button leads back", async ({
  page,
  standIn,
}) => {
  const [rest, lines] = [gate(), "A line.\n\n".repeat(60)];
  standIn.script(say(lines, "Middle.\n\n", rest, lines, "The end."));
  await page.goto("./");
  await beginTurn(page, "go");
  await expect(page.getByText("Middle.", { exact: true })).toBeInViewport();
  await page.locator(".log").hover();
  await page.mouse.wheel(0, -9000);
  await expect(page.locator(".message")).toBeInViewport();

  rest.open();
  await expect(button(page, "Send")).toBeVisible();
  await expect(page.locator(".message")).toBeInViewport();
  await button(page, "↓ Latest").click();
  await expect(page.getByText("The end.", { exact: true })).toBeInViewport();
});

test("a tall reply stops at its question, and deciding leads on to its end", async ({
  page,
  standIn,
}) => {
  const points = ["rent", "bus", "school", "food", "sleep"].map((it) => `${it} matters to me`);
  standIn.script(cards(...points), say("Which first?"));
  await page.setViewportSize({ width: 1280, height: 500 });
  await page.goto("./");
  await send(page, points.join(".\n\n"));
  await expect(button(page, "↓ Latest")).toBeVisible();
  await expect(page.getByText("Which first?", { exact: true })).toBeInViewport();
  await expect(proposal(page, "Card").first()).toBeInViewport({ ratio: 1 });
  for (const _ of points) await button(page, "Accept").first().click();
  await expect(button(page, "↓ Latest")).toBeHidden();
});

test("an edit can be cancelled, and Accept all cannot pass over one", async ({ page, standIn }) => {
  standIn.script(cards("rent is high", "buses are late"), say("Go on."));
  await page.goto("./");
  await send(page, "Well, rent is high. And buses are late.");
  const [first, editor] = [proposal(page, "Card").first(), page.getByLabel("Proposal text")];
  await button(first, "Edit").click();
  await editor.fill("rent is a crime");
  await expect(button(page, "Accept all")).toBeHidden();
  await button(first, "Cancel").click();
  await expect(button(page, "Accept all")).toBeVisible();
  await button(first, "Edit").click();
  await expect(editor).toHaveValue("rent is high");
});

test("showing earlier messages keeps the writer's place", async ({ page, standIn }) => {
  standIn.otherwise = say("Go on.");
  await page.setViewportSize({ width: 1280, height: 400 });
  await page.goto("./");
  for (let turn = 1; turn <= 16; turn++) await send(page, `thought ${turn}`);
  await button(page, "Show earlier messages").click();
  await expect(page.locator(".message")).toHaveCount(16);
  await expect(chat(page).getByText("thought 5")).toBeInViewport();
});

test("a reply of 200 deltas is announced once", async ({ page, standIn }) => {
  standIn.script(say(...Array<string>(200).fill("so ")));
  await page.goto("./");
  const heard = await chat(page)
    .getByRole("status")
    .evaluateHandle((status) => {
      const heard: string[] = [];
      const options = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => heard.push(status.textContent ?? "")).observe(status, options);
      return heard;
    });
  await send(page, "go");
  await expect
    .poll(() => heard.jsonValue())
    .toEqual(["The coach is replying.", `Coach: ${"so ".repeat(200)}`]);
});

test("a message past the limit is refused at once and kept", async ({ page, standIn }) => {
  await page.goto("./");
  const long = "word ".repeat(10_001);
  await composer(page).fill(long);
  await composer(page).press("Enter");
  await expect(page.getByText("limit of 50,000 characters")).toBeVisible();
  await expect(composer(page)).toHaveValue(long);
  expect(standIn.requests).toHaveLength(0);
});

test("a refused mirror is not shown, and a repaired one is confirmed claim by claim", async ({
  page,
  standIn,
}) => {
  const evidence = ["money is not happiness"];
  const mirror = (text: string) => call("propose_reflection", { claims: [{ text, evidence }] });
  standIn.script(
    say("Go on."),
    mirror("money is happiness"),
    mirror("money is not happiness"),
    say("Right?"),
  );
  await page.goto("./");
  await send(page, "To me money is not happiness");
  await button(page, "Reflect back").click();
  await page.getByText("Mirror refused").click();
  await expect(page.getByText("It left out a negation")).toBeVisible();
  await button(proposal(page, "Mirror"), "Accept").click();
  await expect(mapCard(page, "money is not happiness")).toBeVisible();
  await expect(chat(page)).not.toContainText("money is happiness");
});

test("a regroup shows its difference, applies as one step and archives what it replaced", async ({
  page,
  standIn,
}) => {
  const nest = { child: "p2", parent: "p1", evidence: ["my skills include office things"] };
  const child = (text: string) => ({ pieces: [text], idea: null, keep: null });
  const regroup = {
    parent: "c1",
    request: "one card per skill",
    children: [child("typing"), child("filing")],
  };
  standIn.script(
    cards("my skills", "office things").call("propose_nest", nest),
    say("Which?"),
    call("propose_regroup", regroup),
    say("Like this?"),
  );
  await page.goto("./");
  await send(page, "my skills include office things");
  await acceptAll(page).click();
  const rows = await showOutline(page);
  await rows.first().click();
  await expect(chat(page).getByText("About: my skills")).toBeVisible();
  await send(page, "make these one card per skill: typing and filing");

  await expect(proposal(page, "Regroup")).toContainText("office things replaced");
  await expect(mapCard(page, "office things")).toContainText(/to be archived/i);
  await button(page, "Apply").click();
  await expect(rows).toHaveText([/my skills/, /typing/, /filing/]);
  await button(page, "Undo").click();
  await expect(rows).toHaveText([/my skills/, /office things/]);
  await button(page, "Redo").click();

  await projectMenu(page, "Archive");
  await button(page, "Restore").click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".header .title > button")).toBeFocused();
  await expect(rows).toHaveText([/my skills/, /typing/, /filing/, /office things/]);
});

test("a study fixes the level until the participant leaves it", async ({ page, standIn }) => {
  standIn.script(cards("a paraphrase of mine"), say("Hm."));
  const level = page.getByRole("combobox", { name: "Level" });
  await page.goto("./?participant=P07&level=3");
  await expect(level).toHaveValue("3");
  await page.goto("./");
  await expect(level).toHaveValue("3");
  await expect(level).toBeDisabled();
  await send(page, "something else");
  await expect(proposal(page, "Idea")).toContainText("AI suggestion");

  await button(page, "Study · P07").click();
  await button(page, "Leave study").click();
  await expect(page.locator(".level option")).toHaveCount(3);
  await expect(page.locator(".level select")).toHaveValue("0");
  await page.getByRole("textbox", { name: "Study code" }).fill("P08-1");
  await page.keyboard.press("Enter");
  await expect(page.getByText("You are participant P08, at level L1.")).toBeVisible();
});

test("a double click on Send does not stop the reply", async ({ page, standIn }) => {
  const rest = gate();
  standIn.script(say("What ", rest, "then?"));
  await page.goto("./");
  await composer(page).fill("buses are late");
  await button(page, "Send").dblclick({ delay: 60 });
  await expect(page.locator(".reply")).toHaveText("What");
  rest.open();
  await expect(page.locator(".reply")).toHaveText("What then?");
});

test("a press on Stop as the reply ends does not send what is half typed", async ({
  page,
  standIn,
}) => {
  const rest = gate();
  standIn.script(say("What ", rest, "then?"));
  await page.goto("./");
  await beginTurn(page, "buses are late");
  await composer(page).fill("and anoth");
  await button(page, "Stop").hover();
  await page.mouse.down();
  rest.open();
  await expect(button(page, "Send")).toBeEnabled();
  await page.mouse.up();
  await expect(composer(page)).toHaveValue("and anoth");
  await expect(page.locator(".message")).toHaveCount(1);
});

test("undecided offers of earlier turns are listed, and decided there", async ({
  page,
  standIn,
}) => {
  standIn.script(cards("rent is high"), say("Why?"), cards("buses are late"), say("When?"));
  await page.goto("./");
  await send(page, "rent is high");
  await send(page, "buses are late");
  await button(page, "2 offers are undecided").click();
  const dialog = page.getByRole("dialog", { name: "Undecided offers" });
  await button(dialog, "Accept").first().click();
  await button(dialog, "Reject all").click();
  await expect(mapCard(page, "buses are late")).toBeVisible();
  await expect(chat(page)).toContainText("Card rejected · rent is high");
  await expect(page.locator(".waiting-count")).toBeHidden();
});

test("a refused card can be written by hand", async ({ page, standIn }) => {
  standIn.script(cards("housing is dear"), say("Why?"));
  await page.goto("./");
  await send(page, "rent is high");
  await page.getByText("Card refused").click();
  await button(page, "Write a card myself").click();
  await expect(page.getByRole("textbox", { name: "Card text" })).toBeFocused();
  await page.keyboard.type("rent takes half");
  await page.keyboard.press("Enter");
  await expect(mapCard(page, "rent takes half")).toBeVisible();
});

test("an error in a dialog shows in the dialog", async ({ page }) => {
  await page.goto("./");
  await button(page, "Settings").click();
  await page.getByRole("textbox", { name: "Study code" }).fill("nonsense");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByText(/A study code is/)).toBeInViewport({ ratio: 1 });
});
