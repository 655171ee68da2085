import { expect, test } from "../support/fixtures.ts";
import { violations } from "./axe.ts";
import { exported, saved } from "./file-helpers.ts";
import { button, composer, projectMenu, send } from "./writer.ts";

test("many files are sorted, read and downloaded as tables", async ({ page }) => {
  const files: { name: string; mimeType: string; buffer: Buffer }[] = [
    { name: "notes.json", mimeType: "text/plain", buffer: Buffer.from("{}") },
  ];
  for (const code of ["P10", "P2"]) {
    await page.goto(`./?participant=${code}&level=1`);
    await send(page, `I am ${code}, and I think that ferries beat bridges.`);
    const buffer = await exported(page, "Download project");
    files.push({ name: `${code}.json`, mimeType: "application/json", buffer });
  }
  await projectMenu(page, "All projects and backups…");
  await page.getByRole("link", { name: "Review project files" }).click();
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(page.getByRole("rowheader").getByRole("button")).toHaveText(["P2", "P10"]);
  await expect(page.getByRole("listitem")).toContainText("notes.json");
  await button(page, "Name or code").click();
  await expect(page.getByRole("rowheader").getByRole("button")).toHaveText(["P10", "P2"]);
  expect(String(await saved(page, "Download participants.csv"))).toMatch(/\nP10,1,.*\nP2,1,/);
  expect(await violations(page)).toEqual([]);

  await button(page, "P10").click();
  await expect(page.locator(".sheet dl")).toContainText("P10");
  await expect(page.locator(".sheet dl")).toHaveCSS("display", "grid");
  expect(await violations(page)).toEqual([]);
  await button(page, "The conversation").click();
  await button(page, "Next").click();
  await expect(page.getByRole("blockquote")).toContainText("I am P2");
  await button(page, "Timeline").click();
  await expect(page.getByRole("list", { name: "Activity" })).toContainText("I am P2");
  await button(page, "All files").click();
  await expect(button(page, "P2")).toBeFocused();

  await page.goBack();
  await expect(composer(page)).toBeVisible();
});
