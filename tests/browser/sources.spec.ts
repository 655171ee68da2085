// Other authors' words: PDFs and pasted text, and the cards made of them.

import type { BrowserContext, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { exported } from "./file-helpers.ts";
import { button, chat, mapCard, send } from "./writer.ts";

const PASSAGE = "Public libraries are the final official places that ask nothing of a visitor.";
const FILLER = "Readers stay until the doors are shut, and then they go home. ".repeat(30);

async function printed(context: BrowserContext, html: string): Promise<Buffer> {
  const sheet = await context.newPage();
  await sheet.setContent(html);
  const pdf = await sheet.pdf();
  await sheet.close();
  return pdf;
}

async function addPdf(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.getByRole("tab", { name: "Sources" }).click();
  await page.getByLabel("Add source").setInputFiles({ name, mimeType: "application/pdf", buffer });
}

const sheet = (page: Page) => page.getByRole("document", { name: "Source text" });

test("a passage of a two-column PDF becomes a card that leads back to its page", async ({
  page,
  context,
}) => {
  const columns = `<div style="columns:2;break-before:page;font-family:'Noto Serif'">`;
  const paper = await printed(context, `<p>${FILLER}</p>${columns}${FILLER}${PASSAGE} ${FILLER}`);
  await page.goto("./");
  await addPdf(page, "Okafor_2021.pdf", paper);
  await button(page, "‹ All").click();
  await page.getByRole("searchbox", { name: "Search sources" }).fill(PASSAGE);
  await page.getByRole("button", { name: /Okafor 2021 · Page 2/ }).click();
  await sheet(page).locator("mark").selectText();
  await button(page, "Quote on a card").click();
  await expect(mapCard(page, PASSAGE)).toContainText("Okafor 2021, p. 2");

  await page.reload();
  await mapCard(page, PASSAGE).click();
  await button(page, "Show source").click();
  await expect(sheet(page).locator("mark")).toHaveText(PASSAGE);
  await expect(sheet(page).locator("mark")).toBeInViewport();
  const markdown = String(await exported(page, "Markdown"));
  expect(markdown).toContain("[Quoted from Okafor 2021, p. 2]");
});

test("a scan and a damaged PDF are refused with their causes", async ({ page, context }) => {
  const scan = await printed(context, `<div style="height:9cm;border:1cm solid"></div>`);
  await page.goto("./");
  await addPdf(page, "scan.pdf", scan);
  await expect(page.getByText(/scan.pdf was not opened.*as in a scan/)).toBeVisible();
  await addPdf(page, "cut.pdf", scan.subarray(0, 200));
  await expect(page.getByText(/cut.pdf was not opened.*not a whole PDF/)).toBeVisible();
});

test("a pasted source's words are not offered as the writer's", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("tab", { name: "Sources" }).click();
  await button(page, "Paste text").click();
  await page.getByRole("textbox", { name: "Source text" }).fill(PASSAGE);
  await button(page, "Add source").click();
  await expect(sheet(page)).toHaveText(PASSAGE);
  await send(page, `${PASSAGE} My town cannot afford to lose ours.`);
  await expect(chat(page).locator(".pending mark")).toHaveText([/^My town cannot afford/]);
});
