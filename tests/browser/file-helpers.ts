// Files in and out of the page.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { button, downloaded } from "./writer.ts";

export const toast = (page: Page): Locator => page.locator(".toast");

export async function choose(
  page: Page,
  input: string,
  name: string,
  content: string | Buffer,
): Promise<void> {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.getByLabel(input, { exact: true }).setInputFiles(file);
}

export const drop = (target: Locator, name: string, content: string): Promise<void> =>
  dropAll(target, { [name]: content });

/** Each file's name, with its text. */
export async function dropAll(target: Locator, files: Record<string, string>): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, content] of Object.entries(files))
      transfer.items.add(new File([content], name));
    return transfer;
  }, files);
  await target.dispatchEvent("dragover", { dataTransfer });
  await target.dispatchEvent("drop", { dataTransfer });
}

export async function saved(page: Page, name: string): Promise<Buffer> {
  return readFile(await downloaded(page, button(page, name)));
}

export async function exported(page: Page, choice: string): Promise<Buffer> {
  await button(page, "Export").click();
  return saved(page, choice);
}
