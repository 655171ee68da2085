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

/** The same file, with a trailer that asks for a password. */
function locked(pdf: Buffer): Buffer {
  const key = `<${"00".repeat(32)}>`;
  const lock = `/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key}>>`;
  return Buffer.from(pdf.toString("latin1").replace(/trailer\s*<</, `$& ${lock}`), "latin1");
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

test("a scan, a damaged PDF and a locked one are refused with their causes", async ({
  page,
  context,
}) => {
  const scan = await printed(context, `<div style="height:9cm;border:1cm solid"></div>`);
  await page.goto("./");
  await addPdf(page, "scan.pdf", scan);
  await expect(page.getByText(/scan.pdf was not opened.*as in a scan/)).toBeVisible();
  await addPdf(page, "cut.pdf", scan.subarray(0, 200));
  await expect(page.getByText(/cut.pdf was not opened.*not a whole PDF/)).toBeVisible();
  await addPdf(page, "locked.pdf", locked(scan));
  await expect(page.getByText(/locked.pdf was not opened.*password/)).toBeVisible();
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

test("a source is read beside the page, asked about, and quoted in the draft", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("tab", { name: "Write" }).click();
  await page.getByRole("tab", { name: "Sources" }).click();
  const file = { name: "Okafor.txt", mimeType: "text/plain", buffer: Buffer.from(PASSAGE) };
  await page.getByLabel("Add source").setInputFiles(file);
  await sheet(page).locator("p").selectText();
  await button(page, "Ask about this").click();
  await send(page, "Is that still true?");
  await expect(chat(page)).toContainText(`About Okafor: “${PASSAGE}”`);

  await sheet(page).locator("p").selectText();
  await button(page, "Quote on a card").click();
  await page.getByRole("tab", { name: "Outline" }).click();
  await button(page, "Insert").click();
  await expect(page.locator(".draft .source").first()).toContainText("Public libraries");
  await expect(page.getByText("100% from sources")).toBeVisible();
});
