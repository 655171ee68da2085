// What the writer sees when a model call goes wrong, and what is sent afterwards.

import {
  call,
  expect,
  type Failure,
  fail,
  gate,
  hang,
  json,
  say,
  silence,
  test,
  think,
} from "../support/fixtures.ts";
import { beginTurn, button, chat, draft, expectDraft, projectMenu, send } from "./writer.ts";

const RENTS = { pieces: ["rents rise"] };

test.use({ coach: "writing_tools" });
test.beforeEach(async ({ page, problems }) => {
  problems.allowHttpFailures();
  await page.clock.install();
  await page.goto("./");
});

const ERRORS: [failures: Failure[], requests: number, words: string | RegExp][] = [
  [["invalid_api_key", "key_forbidden", "insufficient_quota"], 1, "a fault on its side"],
  [
    ["model_not_allowed", "service_tier_not_allowed", "background_not_allowed"],
    1,
    "does not allow",
  ],
  [["quota_exceeded"], 1, /Your AI allowance is used up\. It resets on \w+day.* \d+:\d\d/],
  [["app_quota_exceeded"], 1, /all writers share is used up\. It resets on/],
  // A browser may resend after a 408 by itself, so that one is counted in the native tests.
  [["rate_limit_exceeded", "slow_down", "conflict"], 3, "is busy"],
  [["upstream_unreachable", "upstream_empty", "unavailable"], 3, "had a fault"],
];

for (const [failures, requests, words] of ERRORS) {
  test(`${failures.join(", ")}: tried ${requests}×, then explained`, async ({ page, standIn }) => {
    for (const [index, failure] of failures.entries()) {
      standIn.otherwise = fail(failure);
      await (index === 0 ? send(page, "rents rise") : button(page, "Retry").click());
      await expect.poll(() => standIn.requests.length).toBe((index + 1) * requests);
      await expect(chat(page).getByRole("alert")).toContainText(words);
      await expect(button(page, "Sign in")).toBeHidden();
    }
    standIn.script(say("Back again."));
    await button(page, "Retry").click();
    await expect(chat(page)).toContainText("Back again.");
    await expect(chat(page).getByRole("alert")).toBeHidden();
    expect(standIn.requests).toHaveLength(failures.length * requests + 1);
    expect(standIn.requests[0].headers).not.toHaveProperty("authorization");
  });
}

test("a passing fault is retried unasked, and a server's words stay text", async ({
  page,
  standIn,
}) => {
  standIn.script(fail("unavailable"), say("").failed(), say("Here."));
  await send(page, "rents rise");
  await expect(chat(page)).toContainText("Here.");

  standIn.script(fail(422, { error: { message: "<b>Odd</b> input" } }));
  await send(page, "again");
  await chat(page).getByText("Details").click();
  await expect(chat(page).getByText("HTTP 422 <b>Odd</b> input")).toBeVisible();
});

test("a reply that does not finish proposes nothing and leaves no orphan", async ({
  page,
  standIn,
}) => {
  const offer = think().say("Let me see").call("propose_card", RENTS);
  const endings = [
    [offer.cut(), "broke off"],
    [offer.incomplete(), "ran out of room"],
    [offer.cut({ abruptly: true }), "broke off"],
    [offer.incomplete("content_filter"), "content filter"],
    [silence(), "broke off"],
    [offer.errored("odd"), "refused the request"],
  ] as const;
  for (const [index, [reply, words]] of endings.entries()) {
    standIn.script(reply);
    await (index === 0 ? send(page, "rents rise") : button(page, "Retry").click());
    await expect(chat(page).getByRole("alert")).toContainText(words);
    await expect(button(page, "Accept")).toBeHidden();
  }
  expect(new Set(standIn.requests.map(({ text }) => text)).size).toBe(1);
});

test("a hang times out and closes the connection", async ({ page, standIn }) => {
  standIn.script(hang());
  await beginTurn(page, "rents rise");
  await expect.poll(() => standIn.requests.length).toBe(1);
  await page.clock.fastForward("01:31");
  await expect(chat(page).getByRole("alert")).toContainText("took too long");
  await expect.poll(() => standIn.requests[0].aborted).toBe(true);
});

test("offline, the message waits for Retry", async ({ page, context, standIn }) => {
  standIn.script(say("Go on."));
  await send(page, "hello");
  await expect(chat(page).locator(".reply")).toHaveText("Go on.");
  await context.setOffline(true);
  await send(page, "rents rise");
  await expect(chat(page).getByRole("alert")).toContainText("You are offline");
  await context.setOffline(false);
  standIn.script(say("猫🌍 is back").chunked(7));
  await button(page, "Retry").click();
  await expect(chat(page)).toContainText("猫🌍 is back");
});

test("offline before the chat's code has come, a message is kept and answered later", async ({
  page,
  context,
  standIn,
  problems,
}) => {
  problems.allow(/Failed to fetch/);
  await expect(draft(page)).toBeVisible();
  await context.setOffline(true);
  await send(page, "rents rise");
  await expect(
    chat(page)
      .getByText(/could not be loaded|You are offline/)
      .first(),
  ).toBeVisible();
  await context.setOffline(false);
  standIn.script(say("Back again."));
  await button(page, "Retry").click();
  await expect(chat(page).locator(".message")).toHaveText("rents rise");
  await expect(chat(page).locator(".reply")).toHaveText("Back again.");
});

test("Stop and a reload just after a call leave it one result", async ({ page, standIn }) => {
  standIn.script(
    think().call("propose_card", RENTS),
    say("I was about ", gate(), "to ask"),
    hang(),
  );
  await beginTurn(page, "rents rise");
  await expect(chat(page)).toContainText("I was about");
  await button(page, "Stop").click();
  await expect.poll(() => standIn.requests[1].aborted).toBe(true);
  await expect(chat(page)).toContainText("I was about");

  await button(page, "Retry").click();
  await expect.poll(() => standIn.requests.length).toBe(3);
  await page.reload();
  standIn.script(say("Since when?"));
  await button(page, "Retry").click();
  await expect(chat(page)).toContainText("Since when?");
  const kinds = standIn.requests[3].body.input.flatMap(({ type }: { type?: string }) => type ?? []);
  expect(kinds).toEqual(["function_call", "function_call_output"]);
});

test("a rejection is still delivered after a failed call", async ({ page, standIn }) => {
  standIn.script(call("propose_card", RENTS), say("Why?"), silence(), say("I see."));
  await send(page, "rents rise");
  await expect(chat(page)).toContainText("Why?");
  await button(page, "Reject").click();
  await send(page, "not that");
  await button(page, "Retry").click();
  await expect(chat(page)).toContainText("I see.");
  const { state } = JSON.parse(standIn.requests[3].body.input.at(-1).content);
  expect(state.decisions).toEqual([{ id: "p1", offer: "rents rise", now: "rejected" }]);
});

test("a reply goes on arriving while another project is shown", async ({ page, standIn }) => {
  const pause = gate();
  standIn.script(say("First half, ", pause, "second half."));
  await beginTurn(page, "rents rise");
  await expect(chat(page)).toContainText("First half,");
  await projectMenu(page, "New project");
  await expect(chat(page)).not.toContainText("First half,");
  await expect(button(page, "Stop")).toBeHidden();
  pause.open();
  await page.getByRole("button", { name: /^Untitled/ }).click();
  await page.getByRole("button", { name: /^rents rise/ }).click();
  await expect(chat(page)).toContainText("First half, second half.");
});

test("the allowance shows as it nears its end, with any substitute", async ({ page, standIn }) => {
  standIn.script(
    say("One.").quota("nearing"),
    say("Two.").quota("fallback"),
    say("Three.").quota("ok"),
  );
  await send(page, "first");
  await expect(page.getByText(/80% or more.* resets on Monday.*12:00/)).toBeVisible();
  await send(page, "second");
  await expect(page.getByText("a smaller model, gpt-6-luna, is answering")).toBeVisible();
  await expect(page.getByText("Writing Tools · gpt-6-luna")).toBeVisible();
  await send(page, "third");
  await expect(chat(page)).toContainText("Three.");
  await expect(page.getByText("allowance")).toBeHidden();
});

test("with a book for a draft, the writer is told what the coach cannot see", async ({
  page,
  standIn,
}) => {
  await page.goto(standIn.launch({ doc: "A line of the book.\n".repeat(5000) }));
  await expectDraft(page, /^A line/);
  standIn.script(say("Where shall we start?"));
  await send(page, "It is long");
  await expect(chat(page)).toContainText("Where shall we start?");
  await expect(page.getByText(/the coach cannot see [\d,]+ words of your draft/)).toBeVisible();
  expect(Buffer.byteLength(standIn.requests[0].text)).toBeLessThanOrEqual(120_000);
});

test.describe("over chat_json", () => {
  test.use({ coach: "custom", transport: "chat_json" });

  test("a reply written beside a refused call is never shown", async ({ page, standIn }) => {
    const offer = (words: string) => [{ tool: "propose_card", arguments: { pieces: [words] } }];
    standIn.script(
      json({ calls: offer("housing is dear"), reply: "I added it." }),
      json({ calls: offer("rents rise"), reply: "Since when?" }),
    );
    await send(page, "rents rise");
    await expect(chat(page)).toContainText("Since when?");
    await expect(chat(page)).not.toContainText("I added it.");
    await expect(button(page, "Accept")).toHaveCount(1);
  });
});
