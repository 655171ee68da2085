// The map as a writer handles it, for the map's tests.

import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "../support/fixtures.ts";
import type { Box, Point } from "../support/geometry.ts";

export async function boxOf(locator: Locator): Promise<Box> {
  await expect(locator).toBeVisible();
  return (await locator.boundingBox()) as Box;
}

export const middle = (box: Box): Point => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});

export const holds = (outer: Box, inner: Box): boolean =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

export class MapPage {
  readonly region: Locator;
  readonly cards: Locator;
  readonly links: Locator;
  readonly editor: Locator;

  constructor(readonly page: Page) {
    this.region = page.getByRole("region", { name: "Map", exact: true });
    this.cards = this.region.locator('[aria-roledescription="card"]');
    this.links = this.region.locator('[aria-roledescription="link"]');
    this.editor = this.region.getByRole("textbox");
  }

  card(name: string): Locator {
    return this.region.getByRole("group", { name, exact: true });
  }

  button(name: string): Locator {
    return this.region.getByRole("button", { name, exact: true });
  }

  /** The page's coordinates for a point in the pane. */
  async at(x: number, y: number): Promise<Point> {
    const pane = await boxOf(this.region);
    return { x: pane.x + x, y: pane.y + y };
  }

  /** A point on a card's own words, above any children. */
  async on(name: string): Promise<Point> {
    return middle(await boxOf(this.card(name).locator("p")));
  }

  async write(text: string, x: number, y: number): Promise<void> {
    const point = await this.at(x, y);
    await this.page.mouse.dblclick(point.x, point.y);
    await this.finish(text);
    await expect(this.card(text)).toBeFocused();
  }

  /** Types into the open editor and closes it. */
  async finish(text: string): Promise<void> {
    await expect(this.editor).toBeFocused();
    await this.editor.fill(text);
    await this.editor.press("Enter");
    await expect(this.editor).toBeHidden();
  }

  async select(name: string): Promise<void> {
    await this.card(name).locator("p").click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Adds a card by the key that opens it: Enter for a sibling, Tab for a child. */
  async add(key: "Enter" | "Tab", text: string): Promise<void> {
    await this.keys(key);
    await this.finish(text);
    await expect(this.card(text)).toBeFocused();
  }

  async hold(from: Point, to: Point): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 5 });
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  async pullLink(from: string, to: Point): Promise<void> {
    await this.card(from).locator("p").hover();
    await this.drag(middle(await boxOf(this.card(from).locator(".map-port"))), to);
  }

  /** The drawn cards in their order, each indented by its depth. */
  outline(): Promise<string[]> {
    return this.cards.evaluateAll((cards) => {
      const depths = new Map<string | undefined, number>();
      return cards.map((card) => {
        const depth = (depths.get(card.dataset.parent) ?? -1) + 1;
        depths.set(card.dataset.id, depth);
        return "  ".repeat(depth) + card.ariaLabel;
      });
    });
  }

  async expectOutline(...lines: string[]): Promise<void> {
    await expect.poll(() => this.outline()).toEqual(lines);
  }

  /** Words that spill out of their card, and siblings that overlap. */
  faults(): Promise<string[]> {
    return this.cards.evaluateAll((cards) =>
      cards.flatMap((card, index) => {
        const [box, words] = [card.getBoundingClientRect(), card.querySelector("p") as Element];
        const head = (words.parentElement as Element).getBoundingClientRect();
        const spills = head.bottom > box.bottom + 1 || words.scrollWidth > words.clientWidth + 1;
        const covers = cards.slice(index + 1).filter((other) => {
          const it = other.getBoundingClientRect();
          const own = other.dataset.parent === card.dataset.id ? head : box;
          const isNear = [card.dataset.parent, card.dataset.id].includes(other.dataset.parent);
          const across = own.left < it.right && it.left < own.right;
          return isNear && across && own.top < it.bottom && it.top < own.bottom - 1;
        });
        const overlaps = covers.map((other) => `${card.ariaLabel} overlaps ${other.ariaLabel}`);
        return spills ? [`${card.ariaLabel} spills`, ...overlaps] : overlaps;
      }),
    );
  }
}

export const test = base.extend<{ map: MapPage }>({
  map: async ({ page }, use) => {
    await page.goto("./");
    await use(new MapPage(page));
  },
});

export { expect };
