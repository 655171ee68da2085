// A tour of every screen and dialog, at any width. A new one belongs here.

import type { Locator, Page } from "@playwright/test";
import { expect, fail, type StandIn } from "../support/fixtures.ts";
import type { Problems } from "../support/problems.ts";
import { expectSaved, fillIndexedDb, fillLocalStorage } from "./storage-helpers.ts";
import {
  button,
  composer,
  draft,
  loadDemo,
  mapCard,
  pasteInDraft,
  projectMenu,
  send,
} from "./writer.ts";

export const paneTab = (page: Page, name: string): Locator =>
  button(page.getByRole("navigation", { name: "Panes" }), name);

/** Yields the name of each screen while it is showing. */
export async function* tour(
  page: Page,
  standIn: StandIn,
  problems: Problems,
): AsyncGenerator<string> {
  problems.allow(/Failed to (load|fetch)|no element|unreachable/);
  page.setDefaultTimeout(15_000);
  const header = page.getByRole("banner");
  const dialog = page.getByRole("dialog");
  const pressIfShown = async (control: Locator) => (await control.isVisible()) && control.click();
  const showPane = (name: string) => pressIfShown(paneTab(page, name));
  /** Waits for `content`, which may come in a chunk of its own. */
  async function* overlay(name: string, content: Locator): AsyncGenerator<string> {
    await expect(content.first()).toBeVisible();
    yield name;
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  }

  await expect(composer(page)).toBeVisible();
  yield "empty chat";
  await button(page, "Dictate").click();
  yield* overlay("dictation notice", button(dialog, "Start dictating"));
  await button(page, "Have an assignment? Add a brief").click();
  yield* overlay("brief", dialog.getByLabel("Assignment"));
  await button(page, "Connect an AI coach").click();
  yield* overlay("connect a coach", button(dialog, "Look for one"));
  if ((await showPane("Map")) !== false) yield "empty map";

  await loadDemo(page);
  await page.getByText("Card refused").first().click();
  yield "chat";

  await button(page, "Clip reply").last().click();
  await expect(button(page, "Save to project")).toBeVisible();
  yield "selection menu";
  await button(page, "Save to project").click();
  await button(page, "Clip message").last().click();
  await button(page, "Ask aside").click();
  await expect(page.getByRole("textbox", { name: "Side question" })).toBeVisible();
  yield "side chat";
  await button(page, "Close side chat").click();
  await button(page, "Branch from here").last().click();
  await expect(button(dialog, "Create and open")).toBeVisible();
  yield "new branch";
  await button(dialog, "Create and open").click();
  await button(page, "Clip message").last().click();
  await button(page, "Quote").click();
  await expect(page.getByRole("group", { name: "Quoted clip" })).toBeVisible();
  yield "branch";

  await showPane("Writing");
  await draft(page).press("ControlOrMeta+a");
  await expect(button(page, "Add as card")).toBeVisible();
  yield "draft";
  for (const tab of (await page.locator(".side-panel").getByRole("tab").all()).slice(1)) {
    await tab.click();
    await expect(page.getByRole("tabpanel").getByRole("button").first()).toBeVisible();
    yield `${await tab.textContent()} tab`;
  }
  await button(page, "Overview").click();
  yield* overlay("overview", dialog.getByText("Main thread"));
  await page.getByRole("tab", { name: "Sources" }).click();
  await button(page, "Paste text").click();
  await page.getByRole("textbox", { name: "Source text" }).fill("Libraries warm a town.");
  yield "pasted source";
  await button(page, "Add source").click();
  await expect(page.getByRole("document", { name: "Source text" })).toBeVisible();
  yield "source";

  await header.getByText("Write", { exact: true }).click();
  await expect(page.getByText(/\d of \d+ written/)).toBeAttached();
  yield "write";
  await showPane("Outline");
  await page.getByRole("tab", { name: "Sources" }).click();
  await expect(page.getByRole("document", { name: "Source text" })).toBeVisible();
  yield "a source beside the page";
  await page.getByRole("tab", { name: "Outline" }).click();
  await header.getByText("Plan", { exact: true }).click();

  await showPane("Map");
  const map = page.getByRole("region", { name: "Map" });
  await button(map, "Find").click();
  await dialog.getByRole("combobox").fill("who is there after six");
  await expect(dialog.getByRole("option").first()).toBeVisible();
  yield "find";
  await page.keyboard.press("Enter");
  await expect(mapCard(page, "who is there after six")).toBeFocused();
  await button(map, "More").click();
  yield "selected card";
  await button(map, "Edit").click();
  await map.getByRole("textbox").fill("who stays after six");
  yield* overlay("card editor", map.getByRole("textbox"));
  await button(map, "Show source").click();
  yield* overlay("earlier wordings", dialog.getByText("At first"));
  await map.getByRole("application").press("?");
  yield* overlay("keys", dialog.getByText("Add a card after this one"));
  await map.getByRole("button", { name: /in your words/ }).click();
  yield* overlay("authorship", dialog.getByRole("slider"));

  await showPane("Chat");
  await button(page, "Back to main").click();
  await showPane("Map");
  await button(map, "Regroup").click();
  await send(page, `${await composer(page).inputValue()}homework, games`);
  await expect(button(page, "Apply")).toBeVisible();
  yield "regroup";
  await button(page, "Apply").click();
  await page.getByRole("button", { name: /undecided$/ }).click();
  yield* overlay("undecided offers", button(dialog, "Accept"));
  await projectMenu(page, "Archive");
  yield* overlay("archive", button(dialog, "Restore"));

  await header.locator(".title > button").click();
  yield* overlay("project menu", button(page, "New project"));
  await projectMenu(page, "Rename");
  yield* overlay("rename", button(dialog, "Save"));
  await projectMenu(page, "All projects and backups…");
  yield* overlay("projects", button(dialog, "Back up everything"));

  await pressIfShown(button(header, "More"));
  await button(header, "Export").click();
  yield* overlay("export menu", button(page, "Download project"));
  await button(header, "How much the coach may add").click();
  yield* overlay("levels", dialog.getByText("Coach may suggest"));
  await button(header, "Settings").click();
  await dialog.getByRole("radio", { name: /Your own model/ }).check();
  await dialog.getByLabel("Address").fill(standIn.v1);
  await dialog.getByLabel("Model", { exact: true }).fill("gpt-5.6-terra");
  await page.keyboard.press("Tab");
  yield* overlay("settings", button(dialog, "Test connection"));
  await button(header, "Settings").click();
  await button(dialog, "Read in my language").click();
  yield* overlay("read in my language", button(dialog, "Show translations"));
  await pressIfShown(button(header, "More"));

  standIn.otherwise = fail(400, { error: { message: "No such thing" } });
  await send(page, "One more thought");
  await expect(button(page, "Retry")).toBeVisible();
  yield "failed turn";

  const file = { name: "essay.txt", mimeType: "text/plain", buffer: Buffer.from("Another essay") };
  await showPane("Writing");
  await page.getByRole("tab", { name: "Draft" }).click();
  await page.getByLabel("Open draft file").setInputFiles(file);
  yield* overlay("draft question", button(dialog, "Replace my draft"));

  const freeIndexedDb = await fillIndexedDb(page);
  await fillLocalStorage(page);
  await pasteInDraft(page, "Words with nowhere to go");
  await expect(page.getByRole("alert").filter({ hasText: "Not saved" })).toBeVisible();
  yield "storage banner";
  await freeIndexedDb();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expectSaved(page);

  await page.goto(standIn.launch({ doc: "A document from elsewhere" }));
  yield* overlay("launcher's document", button(dialog, "Decide later"));
  await expect(button(page, "Choose what to do")).toBeVisible();
  yield "waiting document";
  await button(page, "Leave it out").click();

  await projectMenu(page, "All projects and backups…");
  await dialog.getByText("Review project files").click();
  await expect(page.getByLabel("Files to review")).toBeAttached();
  yield "review";
  await page.getByText("Back to my project").click();

  await header.locator(".title > button").evaluate((menu: HTMLElement) => {
    const create = document.createElement;
    document.createElement = () => {
      document.createElement = create;
      throw new Error("no element");
    };
    menu.click();
  });
  await expect(page.getByRole("link", { name: "Download my work" })).toBeVisible();
  yield "recovery";

  await page.route("**/*_bg.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("Mindmap could not load")).toBeVisible();
  yield "failed start";
}

/** Controls and text that reach outside the window, or outside a box that cannot scroll to them. */
export function clipped(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
    const layer = document.querySelector("dialog[open]") ?? document.body;
    const parts = "button, .button, select, input, textarea, a, h1, h2, h3, p, li, .badge";
    for (const part of layer.querySelectorAll(parts)) {
      // The map and the overview of branches are diagrams, which pan.
      if (part.closest(".map-surface, .lanes, .visually-hidden")) continue;
      if (!part.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const isShortened = getComputedStyle(part).textOverflow === "ellipsis";
      const spills = !part.matches("input, select") && part.scrollWidth > part.clientWidth + 1;
      let isCut = spills && part.clientWidth > 0 && !isShortened;
      let scrolls = false;
      for (let box = part.parentElement; box; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        const isFixed = getComputedStyle(box).position === "fixed";
        scrolls ||= overflowY === "auto" || box === document.body;
        const isEdge = box === document.body || box.matches(".pane") || overflowX !== "visible";
        if (!isEdge) continue;
        const edge = box.getBoundingClientRect();
        isCut ||= left < edge.left - 1 || right > edge.right + 1;
        isCut ||= !scrolls && (top < edge.top - 1 || bottom > edge.bottom + 1);
        if (!isFixed) continue;
        isCut ||= edge.top < 0 || edge.bottom > innerHeight || edge.right > innerWidth;
        break;
      }
      if (isCut) faults.push(`${part.localName} “${part.ariaLabel ?? part.textContent}”`);
    }
    return faults;
  });
}
