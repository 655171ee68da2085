import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import { button } from "./writer.ts";

const LOCALES = new URL("../../locales/", import.meta.url);
const tags = readdirSync(LOCALES);

function message(tag: string, key: string): string {
  const folder = new URL(`${tag}/`, LOCALES);
  const source = readdirSync(folder)
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("");
  return new RegExp(`^${key} = (.+)$`, "m").exec(source)?.[1] ?? key;
}

for (const tag of tags.filter((tag) => tag !== "en")) {
  test.describe(() => {
    test.use({ locale: tag, viewport: { width: 390, height: 800 } });

    test(`a browser set to ${tag} gets that language alone, and it fits a phone`, async ({
      page,
    }) => {
      const fetched: string[] = [];
      page.on("request", (request) => fetched.push(request.url().split("/").at(-1) ?? ""));
      await page.goto("./");
      await page
        .getByRole("textbox", { name: message(tag, "message") })
        .fill("I walk because parking is dear");
      await button(page, message(tag, "send")).click();
      await expect(button(page, message(tag, "accept")).first()).toBeVisible();

      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.locator("html")).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
      expect(fetched.filter((name) => name.endsWith(".ftl"))).toEqual([`${tag}.ftl`]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    });
  });
}

test("the setting outranks the browser, and says that it is machine-translated", async ({
  page,
}) => {
  await page.goto("./");
  await button(page, "Settings").click();
  await expect(page.getByText("machine-translated")).toBeVisible();
  await page.getByRole("combobox", { name: "Language" }).selectOption("Deutsch");
  await expect(button(page, message("de", "send"))).toBeVisible();
});
