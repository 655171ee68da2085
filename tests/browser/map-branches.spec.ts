// Branches, and reading a large map from afar.

import type { Locator } from "@playwright/test";
import { boxOf, expect, holds, type MapPage, test } from "./map-helpers.ts";

test.use({ viewport: { width: 1280, height: 720 } });

const ROOT = "Why the library should stay open late";
const BRANCHES = [
  "Who comes after six",
  "What it costs to heat and staff the building",
  "Other towns",
  "What the council has said so far",
  "Safety",
  "Objections",
  "What I want to happen",
];

/** One root, its branches, and 500 cards in all. */
async function importMindMap(map: MapPage): Promise<void> {
  const topic = (branch: number, index: number): string[] => [
    `\t\ttopic ${branch}.${index}`,
    ...Array.from({ length: 9 }, (_, leaf) => `\t\t\ta detail, number ${branch}.${index}.${leaf}`),
  ];
  const lines = BRANCHES.flatMap((name, branch) => [
    `\t${name}`,
    ...Array.from({ length: 7 }, (_, index) => topic(branch, index)).flat(),
  ]);
  const buffer = Buffer.from([ROOT, ...lines, "\t\tone more", "\t\tthe last"].join("\n"));
  await map.page
    .getByLabel("Import map")
    .setInputFiles({ name: "library.txt", mimeType: "text/plain", buffer });
  await expect(map.card(ROOT)).toBeAttached();
}

const title = (map: MapPage, text: string): Locator =>
  map.region.locator(".map-title p", { hasText: text });

/** The height of an element's type on the screen, in pixels. */
const typeSize = (words: Locator): Promise<number> =>
  words.evaluate((element: HTMLElement) => {
    const scale = element.getBoundingClientRect().width / element.offsetWidth;
    return Number.parseFloat(getComputedStyle(element).fontSize) * scale;
  });

test("an imported mind map can be read after Fit, folded or not", async ({ map }) => {
  await importMindMap(map);
  for (const show of [() => map.button("Fit").click(), () => map.keys("Digit0")]) {
    await show();
    for (const text of [ROOT, ...BRANCHES]) {
      await expect.poll(() => typeSize(title(map, text))).toBeGreaterThanOrEqual(11);
      expect(holds(await boxOf(map.region), await boxOf(title(map, text)))).toBe(true);
    }
  }
  await expect(map.cards).toHaveCount(0);
});

test("a branch opens from its title, takes the focus, and leads back", async ({ map, page }) => {
  await importMindMap(map);
  await map.region.locator(".map-title", { hasText: "Safety" }).locator("b").click();
  await expect(map.cards).toHaveCount(15);
  await title(map, "Safety").click();
  await map.button("More").click();
  await map.button("Focus").click();
  await expect(map.cards).toHaveCount(8);
  await map.button("Show whole map").click();
  await map.button("Depth").click();
  await map.button("Fold to level 1").click();
  await map.expectOutline(ROOT);
  await map.button("Undo").click();
  await page.reload();
  await map.button("Fit").click();
  await expect(map.cards).toHaveCount(15);
});

test("a parent switches its layout, and a card takes a role", async ({ map }) => {
  await map.write("claim", 200, 250);
  await map.add("Tab", "first");
  await map.add("Enter", "second");
  await map.select("claim");
  await map.button("More").click();
  await map.button("To both sides").click();
  await expect(map.button("To both sides")).toHaveAttribute("aria-pressed", "true");
  const across = async (text: string) => (await map.on(text)).x;
  await expect.poll(() => across("second")).toBeLessThan(await across("claim"));
  expect(await across("first")).toBeGreaterThan(await across("claim"));

  await map.button("Claim").click();
  await expect(map.card("claim")).toContainText("No evidence yet");
  await map.select("first");
  await map.button("Evidence").click();
  await expect(map.card("claim")).not.toContainText("No evidence yet");
  await map.expectOutline("claim", "  first", "  second");
  expect(await map.faults()).toEqual([]);
});
