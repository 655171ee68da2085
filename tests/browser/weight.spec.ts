// The limit on what a writer waits for.

import { expect, say, test } from "../support/fixtures.ts";
import { siteFolder } from "../support/sites.ts";
import { WEIGHT_LIMIT, watchFiles, weigh } from "../support/weight.ts";
import { cards } from "./writer.ts";

// English is built in, so any other language weighs more.
test.use({ coach: "writing_tools", locale: "hi" });

for (const tag of ["@ungated", "@production"]) {
  test(`the first answered message needs at most ${WEIGHT_LIMIT} kB @optimised ${tag}`, async ({
    page,
    baseURL,
    edition,
    standIn,
  }) => {
    const files = watchFiles(page, baseURL ?? "");
    standIn.script(cards("rents rise"), say("Since *when*?"));
    await page.goto(standIn.launch({ doc: "A first line." }));
    await page.locator("main .composer textarea").fill("rents rise");
    await page.keyboard.press("Enter");
    await expect(page.locator(".reply")).toHaveText("Since when?");
    await page.waitForLoadState("networkidle");

    expect([...files].join()).toMatch(/index\.html.*\.wasm.*hi\.ftl/);
    const weight = weigh(siteFolder(edition), files);
    console.log(
      `Up to the first answered message, ${edition}: ${weight.toFixed(0)} kB with brotli`,
    );
    expect(weight).toBeLessThanOrEqual(WEIGHT_LIMIT);
  });
}
