import { expect, test } from "../support/fixtures.ts";
import { addInOutline, button, composer, mapCard } from "./writer.ts";

test("the outline reorders, nests, folds and edits by keyboard and by dragging", async ({
  page,
}) => {
  await page.goto("./");
  await addInOutline(page, "one", "two", "three");
  const rows = page.getByRole("treeitem");
  const press = async (key: string, focused: string) => {
    await page.keyboard.press(key);
    await expect(rows.filter({ hasText: focused })).toBeFocused();
  };
  await press("Alt+ArrowUp", "three");
  await expect(rows).toHaveText(["one", "three", "two"]);
  await press("Alt+ArrowRight", "three");
  await expect(rows.nth(1)).toHaveAttribute("aria-level", "2");
  await press("ArrowLeft", "one");
  await press("ArrowLeft", "one");
  await expect(rows).toHaveText(["one", "two"]);

  await page.keyboard.press("F2");
  await page.getByRole("textbox", { name: "Card text" }).fill("first");
  await press("Enter", "first");
  await rows.last().dragTo(rows.first(), { targetPosition: { x: 60, y: 2 } });
  await expect(rows).toHaveText(["two", "first"]);
  await rows.last().click();
  await press("Delete", "two");
  await expect(rows).toHaveText(["two", "three"]);
});

test("the outline keeps up with keys while no frame is drawn", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "one");
  await page.evaluate("window.requestAnimationFrame = () => 0");
  await page.keyboard.type("\ntwo\n\nthree\n");
  for (const key of ["Alt+ArrowUp", "Alt+ArrowUp"]) await page.keyboard.press(key);
  await expect(page.getByRole("treeitem")).toHaveText(["three", "one", "two"]);
});

test("leaving the outline's editor keeps its words", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "one");
  await page.keyboard.type("\ntwo");
  await composer(page).click();
  await expect(page.getByRole("treeitem")).toHaveText(["one", "two"]);
  await expect(composer(page)).toBeFocused();
});

test("too many words for a card stay in the outline's editor", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "one");
  await page.keyboard.press("F2");
  const [editor, long] = [page.getByRole("textbox", { name: "Card text" }), "word ".repeat(1100)];
  await editor.fill(long);
  await button(page, "Add").click();
  await expect(page.getByText("longer than the limit of 5,000 characters")).toBeVisible();
  await expect(editor).toHaveValue(long);
});

test("a blank click, Escape and a reload each keep a row's words", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "one");
  await page.keyboard.type("\ntwo");
  await page.locator(".outline").click({ position: { x: 100, y: 300 } });
  await expect(mapCard(page, "two")).toBeVisible();
  await button(page, "Add").click();
  await page.keyboard.type("three");
  await page.keyboard.press("Escape");
  await page.keyboard.type("\nfour");
  await page.reload();
  await expect(mapCard(page, "four")).toBeVisible();
  await composer(page).click();
  await expect(page.getByRole("treeitem")).toHaveText(["one", "two", "three", "four"]);
});

test("Delete is off for a new empty row, and for no selection", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "one");
  const remove = button(page.locator(".outline-tools"), "Delete");
  await page.keyboard.press("Enter");
  await expect(remove).toBeDisabled();
  await remove.click({ force: true });
  await page.getByRole("application").click({ position: { x: 30, y: 500 } });
  await expect(remove).toBeDisabled();
  await remove.click({ force: true });
  await expect(page.getByRole("treeitem")).toHaveText(["one"]);
});

test("a pasted list nests, and the Outline and the map follow each other", async ({ page }) => {
  await page.goto("./");
  await addInOutline(page, "first");
  const list = Array.from({ length: 60 }, (_, index) => `\tpoint ${index}`).join("\n");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true }),
    );
  }, `causes\n${list}`);
  const row = (name: string) => page.getByRole("treeitem", { name, exact: true });
  await expect(row("point 59")).toHaveAttribute("aria-level", "2");

  await page.getByRole("application").press("End");
  await expect(row("point 59")).toBeInViewport();
  await row("first").click();
  await expect(mapCard(page, "first")).toBeInViewport();

  await row("causes").locator(".twisty").dblclick();
  await expect(row("causes")).toHaveAttribute("aria-expanded", "true");
  await expect(page.getByRole("textbox", { name: "Card text" })).toBeHidden();
});
