import type { Page } from "@playwright/test";
import type { Point } from "../support/geometry.ts";
import { boxOf, expect, holds, type MapPage, test } from "./map-helpers.ts";

test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

type Fingers = (
  type: "touchStart" | "touchMove" | "touchEnd",
  ...touchPoints: Point[]
) => Promise<unknown>;

async function fingersOn(page: Page): Promise<Fingers> {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

async function tapOut(map: MapPage, ...texts: string[]): Promise<void> {
  await map.page.getByRole("button", { name: "Map", exact: true }).tap();
  for (const text of texts) {
    await map.button("+ Card").tap();
    await map.finish(text);
  }
}

// Chromium spends a tap that closely follows a swipe on stopping the fling, so those are clicks.

test("on a phone, taps write and link, and a finger nests and pans", async ({ map, page }) => {
  await tapOut(map, "one", "two", "three");
  await map.button("Link").tap();
  await map.card("one").tap();
  await map.finish("so");
  await expect(map.card("three → so → one")).toBeVisible();

  const touch = await fingersOn(page);
  const swipe = async (from: Point, to: Point): Promise<void> => {
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd");
  };
  await swipe(await map.on("two"), await map.on("one"));
  await map.expectOutline("one", "  two", "three");
  const before = await map.on("one");
  await swipe(await map.at(20, 130), await map.at(40, 180));
  await expect.poll(() => map.on("one")).toEqual({ x: before.x + 20, y: before.y + 50 });

  // Chromium spends a tap that closely follows a swipe on stopping the fling.
  await map.button("More").click();
  await expect(map.button("More")).toHaveAttribute("aria-expanded", "true");
  const actions = await boxOf(map.region.getByRole("toolbar"));
  expect(holds(await boxOf(map.region), actions)).toBe(true);
});

test("a second finger cancels a drag and pinches", async ({ map, page }) => {
  await tapOut(map, "one", "two");
  const touch = await fingersOn(page);
  const [from, to] = [await map.on("two"), await map.on("one")];
  await touch("touchStart", from);
  await touch("touchMove", to);
  await expect(map.card("two")).toHaveClass(/lifted/);
  await touch("touchStart", to, { x: to.x, y: to.y + 100 });
  await touch("touchMove", to, { x: to.x, y: to.y + 150 });
  await touch("touchEnd");
  await expect(map.button("150%")).toBeVisible();
  await map.expectOutline("one", "two");
  await map.button("Undo").click();
  await map.expectOutline("one");
});

test("a phone is not offered the list of keys", async ({ map }) => {
  await tapOut(map);
  await expect(map.button("Find")).toBeVisible();
  await expect(map.button("Keys")).toBeHidden();
});

test("no tap, at any height, presses the bar that it brings up", async ({ map, page }) => {
  await tapOut(map, "one");
  const touch = await fingersOn(page);
  const tap = async (point: Point): Promise<void> => {
    await touch("touchStart", point);
    await touch("touchEnd");
  };
  const surface = map.region.getByRole("application");
  const top = await boxOf(map.region.locator(".map-tools"));
  const bottom = await boxOf(map.region.locator(".map-zoom"));
  await page.evaluate(() => {
    const pressed: unknown[] = [];
    Object.assign(window, { pressed });
    document.querySelector(".map-foot")?.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) pressed.push(target.textContent);
    });
  });
  const x = 195;
  for (let y = top.y + top.height + 24; y < bottom.y - 16; y += y < bottom.y - 160 ? 90 : 16) {
    await surface.press("Escape");
    const now = await map.on("one");
    await surface.dispatchEvent("wheel", { deltaX: now.x - x, deltaY: now.y - y });
    await expect.poll(async () => Math.abs((await map.on("one")).y - y)).toBeLessThan(2);
    await expect(map.region.locator(".map-glass")).toBeHidden();

    await tap({ x, y });
    await expect(map.button("Delete")).toBeVisible();
    const [card, bar] = [
      await boxOf(map.card("one")),
      await boxOf(map.region.getByRole("toolbar")),
    ];
    await expect
      .poll(async () => (await boxOf(map.card("one"))).y + card.height)
      .toBeLessThan(bar.y + 1);
    // A tap away from the editor closes it, which brings the bar back too.
    await map.keys("F2");
    await expect(map.editor).toBeFocused();
    await tap({ x: 30, y });
    await expect(map.editor).toBeHidden();
  }
  expect(await page.evaluate("window.pressed")).toEqual([]);
  await map.expectOutline("one");
});
