// WCAG 2.2 AA: axe and clipping on every screen, and the whole job by keyboard.

import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { violations } from "./axe.ts";
import { clipped, tour } from "./screens.ts";
import { acceptAll, button, composer, draft, expectDraft, mapCard } from "./writer.ts";

test.use({ reducedMotion: "reduce" });

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds nothing on any screen", async ({ page, standIn, problems }) => {
      test.slow();
      await page.goto("./");
      for await (const screen of tour(page, standIn, problems)) {
        expect.soft(await violations(page, screen), screen).toEqual([]);
      }
    });

    test("axe finds nothing on the Connect screen @production", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await page.goto("./");
      await expect(button(page, "Sign in")).toBeVisible();
      expect([...(await violations(page)), ...(await clipped(page))]).toEqual([]);
    });
  });
}

for (const { width, height, text = 100, dir = "ltr" } of [
  { width: 320, height: 568 },
  { width: 390, height: 844, text: 200 },
  { width: 390, height: 844, dir: "rtl" },
  { width: 844, height: 390 },
  { width: 900, height: 700 },
  { width: 1440, height: 900, text: 200 },
  { width: 1440, height: 900, dir: "rtl" },
]) {
  test.describe(() => {
    test.use({ viewport: { width, height }, hasTouch: width < 900 });

    test(`nothing is clipped at ${width} px, ${text}% text, ${dir}`, async ({
      page,
      standIn,
      problems,
    }) => {
      test.slow();
      // The browser's own setting, which media queries follow too.
      const tools = await page.context().newCDPSession(page);
      await tools.send("Page.setFontSizes", { fontSizes: { standard: (16 * text) / 100 } });
      await page.goto("./");
      await page.evaluate((dir) => document.documentElement.setAttribute("dir", dir), dir);
      for await (const screen of tour(page, standIn, problems)) {
        expect.soft(await clipped(page), screen).toEqual([]);
      }
    });
  });
}

test("a pane can be resized without dragging", async ({ page }) => {
  await page.goto("./");
  const edge = page.getByRole("separator", { name: "Chat width" });
  await edge.dblclick({ position: { x: 3, y: 100 } });
  await expect(edge).toHaveAttribute("aria-valuenow", "500");
  await edge.press("ArrowLeft");
  await expect(edge).toHaveAttribute("aria-valuenow", "476");
});

test("the whole job can be done by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(control: Locator, key = "Tab"): Promise<void> {
    await expect(control).toBeVisible();
    const hasFocus = () => control.evaluate((element) => element.matches(":focus"));
    for (let presses = 0; presses < 40 && !(await hasFocus()); presses++) await keyboard.press(key);
    await expect(control).toBeFocused();
  }

  await page.goto("./");
  await expect(composer(page)).toBeFocused();
  await keyboard.type("I walk to school because parking is dear.\n");
  await tabTo(acceptAll(page), "Shift+Tab");
  await keyboard.press("Enter");
  await expect(mapCard(page, "parking is dear")).toBeVisible();
  await expect(page.locator(":focus")).toBeVisible();

  await tabTo(page.getByRole("application"));
  await keyboard.press("End");
  await keyboard.press("Alt+ArrowUp");
  await keyboard.press("Tab");
  await expect(page.getByRole("textbox", { name: "Card text" })).toBeFocused();
  await keyboard.type("four pounds a day\n");
  await expect(mapCard(page, "four pounds a day")).toBeFocused();
  await keyboard.press("Escape");

  await tabTo(draft(page));
  await keyboard.type("Parking sets how I travel.");
  await expectDraft(page, "Parking sets how I travel.");

  await tabTo(button(page, "Export"), "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo(button(page, "Markdown"));
  const [download] = await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);
  expect(await readFile(await download.path(), "utf8")).toMatch(
    /- parking is dear\n +- four pounds a day\n- I walk to school/,
  );
  await expect(button(page, "Export")).toBeFocused();
});
