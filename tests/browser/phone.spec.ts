// A phone: 390 px wide, with a finger and no keys but the on-screen ones.

import { readFile } from "node:fs/promises";
import { expect, test } from "./map-helpers.ts";
import { paneTab, tour } from "./screens.ts";
import { acceptAll, button, composer, draft } from "./writer.ts";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test("the whole job can be done by touch", async ({ page, map }) => {
  await composer(page).tap();
  await page.keyboard.insertText("I walk to school because parking is dear.");
  await button(page, "Send").tap();
  await expect(acceptAll(page)).toBeVisible();
  await expect(composer(page)).not.toBeFocused();
  await expect(paneTab(page, "Map")).toHaveAccessibleDescription("");
  await acceptAll(page).tap();
  await expect(paneTab(page, "Map")).toHaveAccessibleDescription(/Changed/);

  await paneTab(page, "Map").tap();
  await expect(paneTab(page, "Map")).toHaveAccessibleDescription("");
  for (const card of await map.cards.all()) await expect(card).toBeInViewport({ ratio: 0.99 });
  await map.card("I walk to school").tap();
  await map.button("Nest").tap();
  await map.card("parking is dear").tap();
  await map.expectOutline("parking is dear", "  I walk to school");
  await map.button("+ Card").tap();
  await expect(map.editor).toBeFocused();
  await page.keyboard.insertText("buses are rare");

  await paneTab(page, "Writing").tap();
  await draft(page).tap();
  await page.keyboard.insertText("Parking sets how I travel.");
  await page.getByRole("tab", { name: "Outline" }).tap();
  await page.getByRole("treeitem", { name: "buses are rare" }).tap();
  await button(page, "Move up").tap();

  await button(page.getByRole("banner"), "More").tap();
  await button(page, "Export").tap();
  const markdown = button(page, "Markdown");
  const [download] = await Promise.all([page.waitForEvent("download"), markdown.tap()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(
    /- buses are rare\n- parking is dear\n +- I walk to school/,
  );
});

test("cards are taken from the draft without leaving it", async ({ page }) => {
  await page.goto("./");
  await paneTab(page, "Writing").tap();
  await draft(page).fill("Parking sets how I travel.");
  await draft(page).selectText();
  await button(page, "Add as card").tap();
  await expect(paneTab(page, "Map")).toHaveAccessibleDescription(/Changed/);
  await expect(draft(page)).toBeVisible();
});

test("a long message and Send stay above the on-screen keyboard", async ({ page }) => {
  await page.goto("./");
  const viewport = page.locator("meta[name=viewport]");
  await expect(viewport).toHaveAttribute("content", /interactive-widget=resizes-content/);
  await composer(page).fill("I walk to school because parking is dear.");
  await button(page, "Send").tap();
  await expect(button(page, "Accept").first()).toBeVisible();

  await page.setViewportSize({ width: 390, height: 360 });
  await composer(page).fill("And another thing. ".repeat(40));
  for (const part of [composer(page), button(page, "Send")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("controls fit a finger, and no field makes iOS zoom", async ({ page, standIn, problems }) => {
  test.slow();
  await page.goto("./");
  for await (const screen of tour(page, standIn, problems)) {
    const small = await page.evaluate(() => {
      const all = (selector: string) =>
        [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
      const fields = all("textarea, select, input.field").filter(
        (field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16,
      );
      // Links stand in lines of text, and the map's own controls scale with it.
      const controls = all(":is(button, .button, select):not(.link, .map-surface *)").filter(
        (it) => {
          const { width, height } = it.getBoundingClientRect();
          return Math.min(width, height) < 36;
        },
      );
      return [...fields, ...controls].map((it) => it.ariaLabel ?? it.textContent);
    });
    expect.soft(small, screen).toEqual([]);
  }
});
