// The map among the other panes, and at size.

import { AxeBuilder } from "@axe-core/playwright";
import { boxOf, expect, holds, type MapPage, test } from "./map-helpers.ts";
import { acceptAll } from "./writer.ts";

const KIDS = "kids stay until closing";
const WORKERS = "night-shift workers print their forms there";
const EVENING = "who is there after six";

async function loadDemo(map: MapPage): Promise<void> {
  await map.button("Load demo").click();
  await expect(map.cards).toHaveCount(7);
}

async function importLattice(map: MapPage, count: number): Promise<void> {
  const nodes = Array.from({ length: count }, (_, index) => {
    const [x, y] = [(index % 25) * 300, Math.floor(index / 25) * 160];
    return { id: `${index}`, type: "text", text: `thought ${index}`, x, y, width: 220, height: 60 };
  });
  const buffer = Buffer.from(JSON.stringify({ nodes, edges: [] }));
  await map.page
    .getByLabel("Import map")
    .setInputFiles({ name: "big.canvas", mimeType: "application/json", buffer });
  await expect(map.region.getByText(/0 of 1,?000 cards/)).toBeVisible();
}

test("accepted cards come into view and overlap nothing", async ({ map, page }) => {
  await loadDemo(map);
  await map.region.hover();
  await page.mouse.wheel(3000, 0);
  await expect(map.cards).toHaveCount(0);
  await acceptAll(page).click();
  for (const text of [
    "people come for the warmth",
    "Compare the cost with a winter warming centre",
  ]) {
    expect(holds(await boxOf(map.region), await boxOf(map.card(text)))).toBe(true);
  }
  await map.button("Fit").click();
  await expect(map.cards).toHaveCount(9);
  expect(await map.faults()).toEqual([]);
});

test("Tidy overlaps nothing and is one undo step", async ({ map }) => {
  await loadDemo(map);
  const places = () =>
    map.cards.evaluateAll((cards) => cards.map(({ style }) => style.left + style.top));
  const before = await places();
  await map.button("Tidy").click();
  await expect.poll(places).not.toEqual(before);
  expect(await map.faults()).toEqual([]);
  await map.button("Undo").click();
  await map.button("Fit").click();
  await expect.poll(places).toEqual(before);
});

test("a card, a link and a nesting each lead to their words", async ({ map, page }) => {
  await loadDemo(map);
  const marks = page.getByRole("region", { name: "Chat" }).locator(".message mark");
  await map.select(KIDS);
  await map.button("Show source").click();
  await expect(marks).toHaveText([KIDS]);
  await map.region.getByText("because", { exact: true }).click();
  await map.button("Show source").click();
  await expect(marks).toHaveText([`${KIDS} because home has no wifi`]);
  await map.select(WORKERS);
  await map.button("More").click();
  await map.button("Why it is here").click();
  await expect(marks).toHaveText(["Make it one card for each kind of visitor"]);
});

test("undoing an edit brings back the words, the label and the source", async ({ map }) => {
  await loadDemo(map);
  await map.card(WORKERS).locator("p").dblclick();
  await map.finish("nurses print forms");
  await expect(map.card("nurses print forms")).not.toContainText("From your draft");
  await map.keys("ControlOrMeta+z");
  await expect(map.card(WORKERS)).toContainText("From your draft");
  await expect(map.button("Show source")).toBeVisible();
});

test("cards keep their provenance through cut and paste", async ({ map }) => {
  await loadDemo(map);
  await map.select(EVENING);
  await map.keys("ControlOrMeta+x");
  await expect(map.cards).toHaveCount(3);
  await map.keys("ControlOrMeta+v");
  await expect(map.card(WORKERS)).toContainText("From your draft");
  await expect(map.card(EVENING)).toContainText("Grouped by the coach");
  expect(await map.faults()).toEqual([]);
});

test("the chat leads to a link from inside a folded card", async ({ map, page }) => {
  await loadDemo(map);
  await map.button("3 cards inside").click();
  await expect(map.card(KIDS)).toHaveCount(0);
  await page
    .locator(".decided", { hasText: KIDS })
    .getByRole("button", { name: "Show on map" })
    .first()
    .click();
  await expect(map.card(KIDS)).toBeVisible();
  await expect(map.card(`${KIDS} → because → home has no wifi`)).toBeFocused();
});

test("Regroup marks the cards that it would replace", async ({ map, page }) => {
  await loadDemo(map);
  await map.select(EVENING);
  await map.button("Regroup").click();
  const message = page.getByRole("main").getByRole("textbox", { name: "Message" });
  await expect(message).toBeFocused();
  await page.keyboard.type("young readers, tired adults");
  await message.press("Enter");
  await expect(map.region.getByText("to be archived")).toHaveCount(3);
});

test("far away, cards are no elements but can be read, dragged and edited", async ({
  map,
  page,
}) => {
  await importLattice(map, 1000);
  await expect(map.cards).toHaveCount(0);
  await map.region.getByRole("application").press("Home");
  await map.keys("Shift+Digit1", "Escape");
  await map.keys("ArrowDown");
  await expect(map.card("thought 0")).toBeFocused();
  expect(await map.cards.count()).toBeLessThan(60);
  await expect(map.region.getByRole("img", { name: "Minimap" })).toBeVisible();

  await map.button("Fit").click();
  const start = await map.on("thought 0");
  await map.keys("Escape");
  await page.mouse.move(start.x, start.y);
  await expect(map.region.locator(".map-preview")).toHaveText("thought 0");
  await map.drag(start, { x: start.x + 100, y: start.y - 20 });
  const end = await map.on("thought 0");
  expect(end).toEqual({ x: expect.closeTo(start.x + 100, 0), y: expect.closeTo(start.y - 20, 0) });
  await page.mouse.dblclick(end.x, end.y);
  await expect(map.editor).toHaveValue("thought 0");
  await expect(map.button("100%")).toBeVisible();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the map passes axe in ${colorScheme}`, async ({ map, page }) => {
    await page.emulateMedia({ colorScheme });
    await loadDemo(map);
    await map.select(EVENING);
    await map.button("More").click();
    const { violations } = await new AxeBuilder({ page }).include(".map").analyze();
    expect(violations).toEqual([]);
  });
}
