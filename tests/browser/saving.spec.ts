import type { Page } from "@playwright/test";
import { expect, gate, hang, say, test } from "../support/fixtures.ts";
import {
  addInOutline,
  beginTurn,
  button,
  cards,
  chat,
  composer,
  downloaded,
  draft,
  loadDemo,
  mapCard,
  projectMenu,
  send,
  showOutline,
} from "./writer.ts";

test.use({ coach: "custom" });

const MANAGE = "All projects and backups…";
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);
const parts = async (page: Page) =>
  Object.entries(await stored(page))
    .filter(([key]) => /\.\d+-\d+$/.test(key))
    .sort();
const plant = (page: Page, key: string, value: string) =>
  page.evaluate(([key = "", value = ""]) => localStorage.setItem(key, value), [key, value]);

async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

async function openFile(page: Page, path: string): Promise<void> {
  await projectMenu(page, MANAGE);
  await page.getByLabel("Open project file").setInputFiles(path);
}

test("a crash keeps the message in flight, unsent text, typing and undo", async ({
  page,
  context,
  standIn,
}) => {
  standIn.script(hang(), say("Back again."));
  await page.goto("./");
  await addInOutline(page, "a card");
  await page.getByRole("tab", { name: "Draft" }).click();
  await beginTurn(page, "in flight");
  await expect.poll(() => standIn.requests.length).toBe(1);
  await composer(page).fill("not sent");
  await draft(page).pressSequentially("just typed");

  const reopened = await context.newPage();
  const crash = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crash;
  await reopened.goto("./");
  await expect(draft(reopened)).toHaveValue("just typed");
  await expect(composer(reopened)).toHaveValue("not sent");
  await expect(chat(reopened).getByText("The reply was interrupted")).toBeVisible();
  await button(reopened, "Retry").click();
  await expect(reopened.locator(".reply")).toHaveText("Back again.");
  await expect(mapCard(reopened, "a card")).toBeVisible();
  await button(reopened, "Undo").click();
  await expect(mapCard(reopened, "a card")).toBeHidden();
});

test("two tabs stay in step, and a stale one overwrites nothing", async ({ page, context }) => {
  await page.goto("./");
  await addInOutline(page, "a1");
  const other = await context.newPage();
  await other.goto("./");
  for (const round of [1, 2, 3]) {
    await addInOutline(other, `b${round}`);
    await addInOutline(page, `a${round + 1}`);
  }
  await expect(await showOutline(other)).toHaveCount(7);
  await addInOutline(other, "last");
  await page.bringToFront();
  await page.close();
  await other.reload();
  await expect(await showOutline(other)).toHaveCount(8);
  await expect(other.getByRole("alert")).toBeHidden();
});

test("typing in the draft in two tabs keeps the words of both", async ({ page, context }) => {
  await page.goto("./");
  await expect(draft(page)).toBeVisible();
  const other = await context.newPage();
  await other.goto("./");
  // A word at a time: letters typed at one spot in two tabs at once have no right order.
  for (const [word, tab] of Object.entries({ "alpha ": page, "omega ": other })) {
    await draft(tab).focus();
    await tab.keyboard.insertText(word);
  }
  for (const tab of [page, other]) {
    await expect(draft(tab)).toHaveValue(/^(alpha omega|omega alpha) $/);
  }
});

test("only one tab runs a turn, while the other goes on editing", async ({
  page,
  context,
  standIn,
}) => {
  const rest = gate();
  standIn.script(cards("rent is high").after(rest), say("Why?"));
  await page.goto("./");
  await beginTurn(page, "rent is high");
  const other = await context.newPage();
  await other.goto("./");
  await expect(other.getByText("replying in another tab")).toBeVisible();
  await expect(button(other, "Retry")).toBeHidden();
  await addInOutline(other, "meanwhile");

  rest.open();
  await expect(other.locator(".reply")).toHaveText("Why?");
  await button(other, "Accept").click();
  await expect(await showOutline(page)).toHaveText(["meanwhile", "rent is high"]);
  expect(standIn.requests).toHaveLength(2);
});

test("full storage is announced, loses nothing, and saving catches up", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "before");
  const lastGood = await parts(page);
  await fillStorage(page);
  await addInOutline(page, "during");
  const notice = page.getByRole("alert");
  await expect(notice).toContainText("Not saved");
  expect(await parts(page)).toEqual(lastGood);
  const rescue = await downloaded(page, button(notice, "Download"));
  const isLeavingQuestioned = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await isLeavingQuestioned()).toBe(true);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(notice).toBeHidden();
  expect(await isLeavingQuestioned()).toBe(false);
  await page.reload();
  await expect(await showOutline(page)).toHaveText(["before", "during"]);
  await projectMenu(page, "New project");
  await openFile(page, rescue);
  await expect(mapCard(page, "during")).toBeVisible();
});

test("a project can be deleted and erased to free space when there is none", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, `old ${"words ".repeat(200)}`.trim());
  await projectMenu(page, "New project");
  await expect(composer(page)).toBeFocused();
  await fillStorage(page);
  await addInOutline(page, "new");
  await button(page, "Free space").click();
  await button(page.getByRole("listitem").filter({ hasText: "old words" }), "Delete").click();
  await button(page, "Erase").click();
  await button(page, "Erase for good?").click();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
});

test("with storage blocked, work goes on in memory", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await page.goto("./");
  await send(page, "nothing is stored here");
  await button(page, "Accept").click();
  await expect(mapCard(page, "nothing is stored here")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Not saved");
});

for (const [kind, value, message] of [
  ["damaged", "1:[{", "One saved change in this project is damaged"],
  ["newer", "99:[]", "newer version"],
] as const) {
  test(`${kind} data is explained and left untouched`, async ({ page }) => {
    await page.goto("./");
    await addInOutline(page, "one", "two", "three");
    await plant(page, (await parts(page))[1]?.[0] ?? "", value);
    const original = await parts(page);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(await showOutline(page)).toHaveText(kind === "damaged" ? ["one", "three"] : []);
    await downloaded(page, button(page, "Download original data"));
    await addInOutline(page, "four");
    expect(await parts(page)).toEqual(expect.arrayContaining(original));
  });
}

test("a backup brings everything back after the site's data is cleared", async ({ page }) => {
  await page.goto("./");
  await loadDemo(page);
  const rows = await showOutline(page);
  await expect(rows.first()).toBeVisible();
  const [outline, conversation] = [
    await rows.allTextContents(),
    await page.locator(".turns").innerText(),
  ];
  await projectMenu(page, MANAGE);
  const backup = await downloaded(page, button(page, "Back up everything"));
  await expect(page.getByText("Last backup")).toBeVisible();

  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
  await page.reload();
  await openFile(page, backup);
  await expect(page.locator(".turns")).toHaveText(conversation, { useInnerText: true });
  await expect(await showOutline(page)).toHaveText(outline);
});

test("projects are renamed, duplicated, and deleted with undo", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "shared");
  await projectMenu(page, "Rename");
  await page.getByRole("textbox", { name: "Project name" }).fill("Buses");
  await page.keyboard.press("Enter");
  await projectMenu(page, "Duplicate");
  await expect(page).toHaveTitle("Buses (copy) · Mindmap");
  await addInOutline(page, "only in the copy");

  await projectMenu(page, "Delete project");
  await expect(page).toHaveTitle("Buses · Mindmap");
  await expect(await showOutline(page)).toHaveText(["shared"]);
  await button(page.locator(".toast"), "Undo").click();
  await page.reload();
  await expect(await showOutline(page)).toHaveText(["shared", "only in the copy"]);
});

test("a panic leads to a page that still downloads the work", async ({ page, problems }) => {
  problems.allow(/panicked|unreachable/);
  await page.goto("./");
  await addInOutline(page, "precious");
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no randomness");
    };
  });
  await projectMenu(page, "New project");
  const rescue = await downloaded(page, page.getByRole("link", { name: "Download my work" }));
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
  await page.getByRole("link", { name: "Reload" }).click();
  await openFile(page, rescue);
  await expect(mapCard(page, "precious")).toBeVisible();
});
