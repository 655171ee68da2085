// What a first visit fetches, up to the first answered message.

import { test as base, expect, say } from "../support/fixtures.ts";
import { siteFolder } from "../support/sites.ts";
import { WEIGHT_CEILING, WEIGHT_TARGET, watchFiles, weigh } from "../support/weight.ts";
import { cards } from "./writer.ts";

const test = base.extend<{ weight: number }>({
  weight: async ({ page, baseURL, edition, standIn }, use) => {
    const files = watchFiles(page, baseURL ?? "");
    standIn.script(cards("rents rise"), say("Since *when*?"));
    await page.goto(standIn.launch({ doc: "A first line." }));
    await page.locator("main .composer textarea").fill("rents rise");
    await page.keyboard.press("Enter");
    await expect(page.locator(".reply")).toHaveText("Since when?");
    await page.waitForLoadState("networkidle");
    expect([...files].join()).toMatch(/index\.html.*\.wasm.*hi\.ftl/);
    await use(weigh(siteFolder(edition), files));
  },
  coach: "writing_tools",
  // English is built in, so any other language weighs more.
  locale: "hi",
});

// Brotli takes its time at the highest quality.
test.slow();

for (const tag of ["@ungated", "@production"]) {
  test(`it meets the target of ${WEIGHT_TARGET} kB @optimised ${tag}`, ({ weight }) => {
    test.fail(true, "The target is not met: docs/performance.md has the causes");
    expect(weight).toBeLessThanOrEqual(WEIGHT_TARGET);
  });

  test(`it stays under the ceiling of ${WEIGHT_CEILING} kB @optimised ${tag}`, ({ weight }) => {
    console.log(`Up to the first answered message: ${weight.toFixed(0)} kB with brotli`);
    expect(weight).toBeLessThanOrEqual(WEIGHT_CEILING);
  });
}
