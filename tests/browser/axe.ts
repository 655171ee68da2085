import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** What axe finds against WCAG 2.2 AA. */
export async function violations(page: Page, screen?: string): Promise<string[]> {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // Legacy mode only leaves out frames, and is much quicker.
  const axe = new AxeBuilder({ page }).withTags(tags).setLegacyMode();
  // axe counts a button under a pop-up as too small, which WCAG does not. "chat" covers the rest.
  if (screen === "selection menu") axe.include('[aria-label="Selected text"]');
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}
