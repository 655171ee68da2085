// The controls that every conversation with a coach uses.

import type { Locator, Page } from "@playwright/test";

export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });
export const chat = (page: Page): Locator => page.getByRole("region", { name: "Chat" });
export const composer = (page: Page): Locator => page.getByRole("textbox", { name: "Message" });
export const draft = (page: Page): Locator => page.getByRole("textbox", { name: "Draft" });

export async function send(page: Page, message: string): Promise<void> {
  await composer(page).fill(message);
  await button(page, "Send").click();
}
