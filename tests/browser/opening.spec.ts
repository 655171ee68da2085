// The frame that the page shows before the wasm arrives, and its Message box.

import type { Locator, Page } from "@playwright/test";
import { expect, gate, say, test } from "../support/fixtures.ts";
import { exported } from "./file-helpers.ts";
import { beginTurn, button, chat, composer, draft, expectDraft, loadDemo } from "./writer.ts";

const WASM = "**/*_bg.wasm";

const frame = (page: Page): Locator => page.locator("#opening");
const earlyBox = (page: Page): Locator => frame(page).getByRole("textbox");

/** Opens the page and holds back its wasm. Returns a way to let the app start. */
async function openSlowly(page: Page, address = "./"): Promise<() => Promise<void>> {
  const wasm = gate();
  await page.route(WASM, (route) => wasm.opened.then(() => route.continue()), { times: 1 });
  await page.goto(address, { waitUntil: "commit" });
  await expect(earlyBox(page)).toBeFocused();
  return async () => {
    wasm.open();
    await expect(frame(page)).toHaveCount(0);
  };
}

test("the panes and the box are where the app's will be", async ({ page }) => {
  const start = await openSlowly(page);
  await page.keyboard.type("A thought");
  const boxes = async () => {
    const parts = await page.locator(".pane, .composer, .composer :is(textarea, .primary)").all();
    return Promise.all(parts.map((part) => part.boundingBox()));
  };
  const before = await boxes();
  expect(before).toHaveLength(6);
  await start();
  expect(await boxes()).toEqual(before);
});

test("the first cards stay put when a header of two rows arrives @optimised", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 720 });
  await page.goto("./");
  await loadDemo(page);
  const workspace = gate();
  await page.route(/split_workspace/, (route) => workspace.opened.then(() => route.continue()));
  await page.reload();
  const card = page.locator(".map-card").first();
  const before = await card.boundingBox();
  workspace.open();
  expect((await page.getByRole("banner").boundingBox())?.height).toBeGreaterThan(70);
  expect(await card.boundingBox()).toEqual(before);
});

test("the words and the selection survive the start", async ({ page }) => {
  const start = await openSlowly(page);
  await page.keyboard.insertText("🌍 rents rise");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("and so on");
  for (const key of ["ArrowLeft", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  await start();
  await page.keyboard.type("ma");
  await expect(composer(page)).toHaveValue("🌍 rents rise\nand so man");

  await page.reload();
  await expect(composer(page)).toHaveValue("🌍 rents rise\nand so man");
});

test("no key is lost as a project with cards and unsent text opens", async ({ page }) => {
  await page.goto("./");
  await loadDemo(page);
  await composer(page).fill("From before");
  const start = await openSlowly(page);
  await page.keyboard.type("0");
  let [typed, hasStarted] = ["0", false];
  const starting = start().finally(() => (hasStarted = true));
  while (!hasStarted) {
    typed += typed.length % 10;
    await page.keyboard.type(typed.slice(-1));
  }
  await starting;
  await expect(composer(page)).toHaveValue(`From before\n\n${typed}`);
});

test("an input method finishes its word before the app takes over", async ({ page, context }) => {
  const start = await openSlowly(page);
  const tools = await context.newCDPSession(page);
  await tools.send("Input.imeSetComposition", { text: "ねこ", selectionStart: 2, selectionEnd: 2 });
  const starting = start();
  // The app is ready once it has saved which project is open.
  await page.waitForFunction(() => sessionStorage.getItem("mindmap.shown"));
  await expect(earlyBox(page)).toHaveValue("ねこ");
  await page.keyboard.insertText("猫");
  await starting;
  await expect(composer(page)).toHaveValue("猫");
  await expect(composer(page)).toBeFocused();
});

test.describe(() => {
  test.use({ coach: "custom" });

  test("a message sent early goes once, and what follows stays", async ({ page, standIn }) => {
    standIn.script(say("Since when?"));
    const start = await openSlowly(page);
    await page.keyboard.type("\nrents rise\nand then\n");
    await expect(frame(page).locator(".message")).toHaveText("rents rise");
    await start();
    await expect(chat(page).locator(".reply")).toHaveText("Since when?");
    await expect(chat(page).locator(".message")).toHaveText("rents rise");
    await expect(composer(page)).toHaveValue("and then");
  });
});

test.describe(() => {
  test.use({ coach: "custom" });

  test("while chunks hang, a message shows and Stop works @optimised", async ({
    page,
    standIn,
  }) => {
    const chunks = gate();
    await page.route(/(split|chunk)_/, (route) => chunks.opened.then(() => route.continue()));
    await page.goto("./");
    await beginTurn(page, "rents rise");
    await expect(chat(page).locator(".message")).toHaveText("rents rise");
    await button(page, "Stop").click();
    await expect(button(page, "Stop")).toBeHidden();

    chunks.open();
    await expect(draft(page)).toBeVisible();
    await expect(chat(page).locator(".message")).toHaveText("rents rise");
    expect(standIn.requests).toEqual([]);
  });
});

test("words pasted early are recorded as pasted", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const start = await openSlowly(page);
  await page.evaluate(() => navigator.clipboard.writeText("tolls hurt"));
  await page.keyboard.type("I read ");
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.type(" today\n");
  await start();
  await expect(chat(page).locator(".message")).toHaveText("I read tolls hurt today");
  expect(String(await exported(page, "Download project"))).toMatch(/"pasted":\[\[7,17\]\]/);
});

test("after a failed start the words are kept, and not sent", async ({ page, problems }) => {
  problems.allow(/Failed to (load|fetch)/);
  const failure = gate();
  await page.route(WASM, (route) => failure.opened.then(() => route.abort()), { times: 1 });
  await page.goto("./", { waitUntil: "commit" });
  await expect(earlyBox(page)).toBeFocused();
  await page.keyboard.type("rents rise\nand then");
  failure.open();
  await expect(earlyBox(page)).toHaveValue("rents rise\n\nand then");
  await expect(button(page, "Send")).toBeDisabled();
  await button(page, "Reload").click();
  await expect(composer(page)).toHaveValue("rents rise\n\nand then");
  await expect(chat(page).locator(".message")).toHaveCount(0);
});

test("the words wait through a sign-in @production", async ({ page, standIn, problems }) => {
  // Sign in first asks whether the backend has sign-in at all, and this is its yes.
  problems.allow(/status of 400 .*\/oauth2\/token$/);
  const start = await openSlowly(page);
  await page.keyboard.type("rents rise\n");
  await start();
  await expect(page.getByText("your message are kept")).toBeVisible();
  await button(page, "Sign in").click();
  await expect(composer(page)).toHaveValue("rents rise");
  expect(standIn.requests).toEqual([]);
});

test("the words go to the project of a launch's document", async ({ page, standIn }) => {
  const start = await openSlowly(page, standIn.launch({ doc: "A first line." }));
  await page.keyboard.type("rents rise");
  await start();
  await expect(composer(page)).toHaveValue("rents rise");
  await expectDraft(page, "A first line.");
});

test("the box is in the language that the writer chose", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("mindmap.language", "ar"));
  const start = await openSlowly(page);
  const box = page.locator(".composer textarea");
  const look = async () => ({
    name: await box.getAttribute("aria-label"),
    placeholder: await box.getAttribute("placeholder"),
    place: await box.boundingBox(),
  });
  const before = await look();
  expect(before.name).not.toBe("Message");
  await start();
  expect(await look()).toEqual(before);
});

for (const [wanted, shown] of [
  [["nl-NL", "PT-br", "de"], "pt"],
  [["zh-TW"], "zh-Hans"],
  [["nl", "sv"], "en"],
] as const) {
  test(`a browser that wants ${wanted.join(", ")} gets ${shown}`, async ({ page }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value }),
      wanted,
    );
    await page.goto("./");
    await expect(page.getByRole("main")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", shown);
  });
}

for (const [locale, notice, reload] of [
  ["en-US", "Mindmap could not load", "Reload"],
  ["nl-NL", "Mindmap could not load", "Reload"],
  ["zh-CN", "无法加载 Mindmap", "重新加载"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`the page says so in ${locale} when the app cannot load`, async ({ page, problems }) => {
      problems.allow(/Failed to (load|fetch)/);
      await page.route(WASM, (route) => route.abort());
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText(notice);
      await page.unrouteAll();
      await button(page, reload).click();
      await expect(page.getByRole("main")).toBeVisible();
    });
  });
}
