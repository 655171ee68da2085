import { boxOf, expect, holds, test } from "./map-helpers.ts";

test("an outline is written, ordered, nested and linked by keyboard alone", async ({ map }) => {
  await map.region.getByRole("application").focus();
  await map.add("Enter", "claim");
  await map.add("Tab", "first");
  await map.add("Enter", "second");
  await map.keys("Alt+ArrowUp");
  await map.expectOutline("claim", "  second", "  first");
  await map.keys("ArrowDown", "Alt+ArrowRight");
  await map.expectOutline("claim", "  second", "    first");
  await map.keys("Alt+ArrowLeft", "Alt+ArrowLeft");
  await map.expectOutline("claim", "  second", "first");
  await map.keys("l", "Home", "Enter");
  await map.finish("backs");
  await expect(map.card("first → backs → claim")).toBeFocused();
  await map.keys("r");
  await expect(map.card("claim → backs → first")).toBeFocused();
  await map.keys("End", "n", "ArrowUp", "Enter");
  await map.expectOutline("claim", "  second", "    first");
  await expect(map.card("first")).toBeFocused();
  await map.keys("k", "Delete");
  await expect(map.links).toHaveCount(0);
});

test("Tab in the editor keeps the words and starts a child", async ({ map, page }) => {
  await map.button("+ Card").click();
  await page.keyboard.type("two");
  await map.keys("Shift+Enter");
  await page.keyboard.type("lines");
  await map.keys("Tab");
  await expect(map.editor).toHaveValue("");
  await map.finish("child");
  await map.expectOutline("two\nlines", "  child");
});

test("cards come in outline order and pan into view, and Escape lets Tab leave", async ({
  map,
  page,
}) => {
  await map.write("one", 300, 500);
  await map.add("Tab", "inside one");
  await page.mouse.wheel(0, -3000);
  await expect(map.card("one")).toHaveCount(0);
  await map.write("two", 300, 200);
  await map.keys("Home");
  for (const name of ["one", "inside one", "two"]) {
    await expect(map.card(name)).toBeFocused();
    expect(holds(await boxOf(map.region), await boxOf(map.card(name).locator("p")))).toBe(true);
    await map.keys("ArrowDown");
  }
  await map.keys("Escape", "Tab");
  await expect(map.region.locator(".map-foot :focus")).toBeVisible();
});

test("undoing the selected card leaves the focus on something that exists", async ({ map }) => {
  await map.write("brief", 300, 200);
  await map.keys("ControlOrMeta+z");
  await expect(map.cards).toHaveCount(0);
  await expect(map.region.getByRole("application")).toBeFocused();
});

test("the keys still reach the map after a click on one of its buttons", async ({ map }) => {
  await map.write("first", 300, 200);
  for (const name of ["Tidy", "Zoom in", "More", "Fit"]) {
    await map.button(name).click();
    await expect(map.card("first")).toBeFocused();
  }
  await map.add("Tab", "undone");
  await map.button("Undo").click();
  await map.add("Enter", "second");
  await map.expectOutline("first", "second");

  await map.button("Zoom out").press("Enter");
  await expect(map.button("Zoom out")).toBeFocused();
});

test("a new card glows once, and not again when it changes places", async ({ map }) => {
  await map.write("parent", 300, 200);
  await map.add("Tab", "one");
  await map.add("Enter", "two");
  const glows = () =>
    map.cards.evaluateAll((cards) => cards.flatMap((card) => card.getAnimations()).length);
  await expect.poll(glows).toBe(0);
  await expect(map.region.locator("[data-fresh]")).toHaveCount(0);
  await map.keys("Alt+ArrowUp");
  await map.expectOutline("parent", "  two", "  one");
  expect(await glows()).toBe(0);
});

test("undo in the editor changes only the field", async ({ map, page }) => {
  await map.write("kept", 300, 200);
  await map.keys("F2");
  await page.keyboard.type("!");
  await map.keys("ControlOrMeta+z");
  await expect(map.editor).toHaveValue("kept");
  await map.keys("ControlOrMeta+z", "Enter");
  await map.expectOutline("kept");
});

test("an input method composes in a new card, and its Enter commits nothing", async ({
  map,
  page,
}) => {
  await map.button("+ Card").click();
  await expect(map.editor).toBeFocused();
  await expect(map.editor).toHaveValue("");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
  await session.send("Input.insertText", { text: "你" });
  await map.editor.dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: false });
  await expect(map.editor).toBeFocused();
  await map.keys("Enter");
  await expect(map.card("你")).toBeFocused();
});

test("each card keeps its direction, on the map and in the editor", async ({ map }) => {
  for (const [text, direction, y] of [
    ["مرحبا!", "rtl", 200],
    ["Hello!", "ltr", 400],
  ] as const) {
    await map.write(text, 300, y);
    await expect(map.card(text).locator("p")).toHaveCSS("direction", direction);
    await map.keys("F2");
    await expect(map.editor).toHaveCSS("direction", direction);
    await map.keys("Enter");
  }
});

test("too many words are refused and stay in the editor", async ({ map, page }) => {
  await map.button("+ Card").click();
  await map.editor.fill("word ".repeat(1100));
  await map.keys("Enter");
  await expect(page.getByText("longer than the limit of 5,000 characters")).toBeVisible();
  await expect(map.editor).toHaveValue("word ".repeat(1100));
});

test("? lists the keys", async ({ map, page }) => {
  await map.region.getByRole("application").press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText(
    "Add a card inside this one",
  );
  await map.keys("Escape");
  await expect(map.region.getByRole("application")).toBeFocused();
});
