import { readFileSync } from "node:fs";
import { expect, test } from "./map-helpers.ts";

const shot = async (page, name) => {
  await page.waitForTimeout(450);
  await page.screenshot({ path: `/tmp/mapshots/${name}.png` });
};
const open = async (page, file) => {
  await page.getByLabel("Import map").first().setInputFiles(file);
  await expect(page.locator(".map-card, .map-title").first()).toBeAttached();
};
test("zshots", async ({ map, page }) => {
  test.setTimeout(90000);
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "/tmp/mapshots/big.txt");
  await map.button("Fit").click();
  await shot(page, "a");
  await map.keys("Digit3");
  await shot(page, "b");
  await page.emulateMedia({ colorScheme: "dark" });
  await map.keys("Digit0");
  await shot(page, "c");
  await map.keys("Digit2");
  await page.setViewportSize({ width: 390, height: 780 });
  await map.button("Fit").click();
  await shot(page, "d");
  await page.emulateMedia({ colorScheme: "light" });
  await map.keys("Home");
  await map.button("More").click();
  await shot(page, "e");
  await page.setViewportSize({ width: 1280, height: 720 });
  await map.keys("ArrowRight", "z");
  await map.button("Reason").click();
  await page.getByRole("tab", { name: "Outline" }).click();
  await shot(page, "f");
  await map.button("More").click();
  await map.button("Show whole map").click();
  await map.keys("ControlOrMeta+a", "Delete");
  await open(page, "/work/shared/samples/freemind-testmap.mm");
  await map.button("Fit").click();
  await shot(page, "g");
  await map.keys("ControlOrMeta+a", "Delete");
  await open(page, "../docs/guide.md");
  await map.button("Fit").click();
  await shot(page, "h");
});
for (const locale of ["ja", "ar"])
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 1280, height: 720 } });
    test("zshots " + locale, async ({ page }) => {
      await page.goto("./");
      await page.locator(".map-empty button").click();
      await page.locator(".map-card.parent p").first().click();
      await page.locator("#tab-outline").click();
      await page.keyboard.press("Tab");
      await page.locator(".map-card.parent p").first().click();
      await page.keyboard.press(locale == "ja" ? "b" : "Shift");
      await shot(page, "f" + locale);
    });
  });
