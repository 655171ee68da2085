import { readFile } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../support/chromium.ts";
import { expect, gate, hang, say, test } from "../support/fixtures.ts";
import {
  block,
  clearSiteData,
  durable,
  expectSaved,
  fillIndexedDb,
  fillLocalStorage,
  leaveApp,
} from "./storage-helpers.ts";
import {
  addInOutline,
  beginTurn,
  button,
  cards,
  chat,
  composer,
  downloaded,
  draft,
  expectDraft,
  loadDemo,
  mapCard,
  projectMenu,
  send,
  showOutline,
} from "./writer.ts";

test.use({ coach: "custom" });

const MANAGE = "All projects and backups…";
const parts = async (page: Page) =>
  Object.entries(await durable(page)).filter(([key]) => key.includes(".part."));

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
  await expectSaved(page);

  const reopened = await context.newPage();
  const crash = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crash;
  await reopened.goto("./");
  await expectDraft(reopened, "just typed");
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

test("words typed in a proposal outlast another tab's accepting it", async ({
  page,
  context,
  standIn,
}) => {
  standIn.script(cards("the night bus is the only way home"), say("Who rides it?"));
  await page.goto("./");
  await send(page, "For the cleaners, the night bus is the only way home.");
  await button(page, "Edit").click();
  await page.keyboard.type(" after two");
  const other = await context.newPage();
  await other.goto("./");
  await button(other, "Accept").click();
  const unused = chat(page).locator(".unused-edit");
  await expect(unused).toContainText("the night bus is the only way home after two");
  await page.reload();
  await button(unused, "Delete").click();
  await expect(unused).toBeHidden();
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
    await expectDraft(tab, /^(alpha omega|omega alpha) $/);
  }
});

for (const hasLocks of [true, false]) {
  const where = hasLocks ? "with Web Locks" : "without Web Locks, as over plain http";
  test(`unsent text belongs to its tab, ${where}`, async ({ page, context }) => {
    if (!hasLocks)
      await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
    await page.goto("./");
    await composer(page).fill("mine");
    const other = await context.newPage();
    await other.goto("./");
    await addInOutline(other, "theirs");
    await page.reload();
    await expect(mapCard(page, "theirs")).toBeVisible();
    await expect(composer(page)).toHaveValue("mine");
    await expect(composer(other)).toHaveValue("");
    await page.close();
    await expect(composer(other)).toHaveValue("mine", { timeout: 20_000 });
  });
}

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
  await fillLocalStorage(page);
  await addInOutline(page, "one store is enough");
  await expectSaved(page);
  const notice = page.getByRole("alert");
  await expect(notice).toBeHidden();
  const lastGood = await parts(page);
  const freeIndexedDb = await fillIndexedDb(page);
  await fillLocalStorage(page);
  await addInOutline(page, "during");
  await expect(notice).toContainText("Not saved");
  expect(await parts(page)).toEqual(lastGood);
  const rescue = await downloaded(page, button(notice, "Download"));
  const isLeavingQuestioned = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await isLeavingQuestioned()).toBe(true);

  await freeIndexedDb();
  await expect(notice).toBeHidden();
  expect(await isLeavingQuestioned()).toBe(false);
  await page.reload();
  await expect(await showOutline(page)).toHaveText(["before", "one store is enough", "during"]);
  await projectMenu(page, "New project");
  await openFile(page, rescue);
  await expect(mapCard(page, "during")).toBeVisible();
});

test("unsent text that fits nowhere is called not saved, in the next project too", async ({
  page,
}) => {
  await page.goto("./");
  await composer(page).fill("short");
  await expectSaved(page);
  await fillIndexedDb(page);
  await fillLocalStorage(page);
  await composer(page).fill("a longer message ".repeat(40));
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await projectMenu(page, "New project");
  await expect(composer(page)).toHaveValue("");
  await expect(page.getByRole("alert")).toContainText("Not saved");
});

test("a project can be deleted and erased to free space when there is none", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, `old ${"words ".repeat(800)}`.trim());
  await projectMenu(page, "New project");
  await expect(composer(page)).toBeFocused();
  await expectSaved(page);
  await fillIndexedDb(page);
  await fillLocalStorage(page);
  await addInOutline(page, "new");
  await button(page, "Free space").click();
  await button(page.getByRole("listitem").filter({ hasText: "old words" }), "Delete").click();
  await button(page, "Erase").focus();
  // The second is the repeat of a held key.
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await button(page, "Erase for good?").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expect(mapCard(page, "new")).toBeVisible();
});

test("with storage blocked, work goes on in memory", async ({ page }) => {
  await block(page, "localStorage", "sessionStorage", "indexedDB");
  await page.goto("./");
  await send(page, "nothing is stored here");
  await button(page, "Accept").click();
  await expect(mapCard(page, "nothing is stored here")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Not saved");
});

const NEWER = `${crc32("99 0 null").toString(16).padStart(8, "0")}99 0 null`;

for (const [kind, change, message] of [
  ["damaged", (part: string) => part.replace("two", "t?o"), "Part of this project is damaged"],
  ["newer", () => NEWER, "newer version"],
] as const) {
  test(`${kind} data is explained and left untouched`, async ({ page }) => {
    await page.goto("./");
    await addInOutline(page, "one", "two", "three");
    await expectSaved(page);
    await leaveApp(page);
    const [key = "", part = ""] = (await parts(page)).find(([, it]) => it.includes("two")) ?? [];
    await durable(page, { [key]: change(part) });
    await page.evaluate((key) => localStorage.removeItem(key), key);
    const original = await parts(page);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(await showOutline(page)).toHaveText(kind === "damaged" ? ["one", "three"] : []);
    await downloaded(page, button(page, "Download original data"));
    await addInOutline(page, "four");
    await expectSaved(page);
    expect(await parts(page)).toEqual(expect.arrayContaining(original));
  });
}

test("what the first release stored opens whole, and its old keys go", async ({ page }) => {
  const fixtures = new URL("../../crates/mindmap-storage/tests/format/fixtures/", import.meta.url);
  const { shelf } = JSON.parse(await readFile(new URL("shelf-1.json", fixtures), "utf8"));
  const shown = await readFile(new URL("shown-1.txt", fixtures), "utf8");
  const projects = shown.split(/^draft /m).slice(1);
  const id = "17"; // The second of them.
  await leaveApp(page);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), {
    ...shelf,
    "mindmap.last": id,
    [`mindmap.p.${id}.typing.message`]: "not sent then",
  });
  await page.goto("./");
  await page.waitForFunction(() => !Object.keys(localStorage).join().includes("mindmap.p."));
  await page.reload();
  await expect(composer(page)).toHaveValue("not sent then");
  await expectDraft(page, JSON.parse(projects[1]?.split("\n")[0] ?? ""));
  await expect(page.getByRole("alert")).toBeHidden();
  await projectMenu(page, MANAGE);
  await expect(page.locator(".listing.projects li")).toHaveCount(projects.length);
});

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

  await clearSiteData(page);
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
  await fillLocalStorage(page);
  await addInOutline(page, "precious");
  await expectSaved(page);
  await page.evaluate(() => {
    const create = document.createElement;
    document.createElement = () => {
      document.createElement = create;
      throw new Error("no element");
    };
  });
  await page.locator(".header .title > button").click();
  const rescue = await downloaded(page, page.getByRole("link", { name: "Download my work" }));
  await page.getByRole("link", { name: "Reload" }).click();
  await expect(mapCard(page, "precious")).toBeVisible();
  await clearSiteData(page);
  await openFile(page, rescue);
  await expect(mapCard(page, "precious")).toBeVisible();
});

/** A browser with a profile on disk, unlike the private ones that the other tests use. */
function launchWithProfile(profile: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(profile, launchOptions());
}

test.describe("with a profile on disk", () => {
  test.use({ coach: "practice" });

  test("all that was called saved outlasts killing the whole browser", async ({ baseURL }, {
    outputDir,
  }) => {
    test.slow();
    const first = await launchWithProfile(outputDir);
    const page = await first.newPage();
    await page.goto(baseURL ?? "");
    const sentences = Array.from({ length: 8 }, (_, index) => `sentence ${index}`);
    await addInOutline(page, ...sentences);
    await composer(page).fill("not sent");
    await expectSaved(page);
    const session = await first.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
    expect(processInfo.length).toBeGreaterThan(1);
    const closed = first.waitForEvent("close");
    for (const { id } of processInfo) {
      try {
        process.kill(id, "SIGKILL");
      } catch {} // It went with its parent.
    }
    await closed;

    const second = await launchWithProfile(outputDir);
    const reopened = await second.newPage();
    await reopened.goto(baseURL ?? "");
    await expect(await showOutline(reopened)).toHaveText(sentences);
    await expect(composer(reopened)).toHaveValue("not sent");
    await second.close();
  });

  test("a folder keeps one copy of each project, under its latest name", async ({ baseURL }, {
    outputDir,
  }) => {
    const context = await launchWithProfile(outputDir);
    // No test can press the system's dialog, so the site's private folder stands in.
    await context.addInitScript(() =>
      Object.assign(window, { showDirectoryPicker: () => navigator.storage.getDirectory() }),
    );
    const page = await context.newPage();
    const copies = () =>
      page.evaluate(async () => {
        const folder = await navigator.storage.getDirectory();
        const files: string[] = [];
        for await (const [name, file] of folder as unknown as AsyncIterable<
          [string, FileSystemFileHandle]
        >) {
          files.push(
            `${name} ${await file
              .getFile()
              .then((file) => file.text())
              .catch(() => "")}`,
          );
        }
        return files;
      });
    await page.goto(baseURL ?? "");
    await composer(page).fill("Buses");
    await projectMenu(page, MANAGE);
    await button(page, "Keep a copy in a folder").click();
    await expect
      .poll(copies)
      .toEqual([expect.stringMatching(/^Buses-\w+\.mindmap\.json .*Buses/s)]);

    await page.reload();
    await composer(page).fill("Trams");
    await expect
      .poll(copies, { timeout: 20_000 })
      .toEqual([expect.stringMatching(/^Trams-.* .*Trams/s)]);
    await projectMenu(page, MANAGE);
    await button(page, "Stop copying").click();
    await expect(button(page, "Keep a copy in a folder")).toBeVisible();
    await context.close();
  });
});
