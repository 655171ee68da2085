// What a first visit fetches, up to the first answered message.

import { expect, gate, say, test } from "../support/fixtures.ts";
import { siteFolder } from "../support/sites.ts";
import {
  cutOffAfter,
  WEIGHT_TARGET,
  WORKSPACE_CEILING,
  watchFiles,
  weigh,
} from "../support/weight.ts";
import { cards } from "./writer.ts";

// Hindi has the largest catalogue.
test.use({ coach: "writing_tools", locale: "hi" });
// Brotli takes its time at the highest quality.
test.slow();

for (const tag of ["@ungated", "@production"]) {
  test(`a first answer takes at most ${WEIGHT_TARGET} kB @optimised ${tag}`, async ({
    page,
    baseURL,
    edition,
    standIn,
  }) => {
    const files = watchFiles(page, baseURL ?? "");
    const [wasm, end] = [gate(), gate()];
    standIn.script(cards("rents rise"), say("Since *when*?", end));
    await page.route("**/*_bg.wasm", (route) => wasm.opened.then(() => route.continue()));
    await page.goto(standIn.launch({ doc: "A first line." }), { waitUntil: "commit" });
    await page.locator("#opening textarea").fill("rents rise");
    await page.keyboard.press("Enter");
    wasm.open();
    await expect(page.locator(".reply")).toHaveText("Since when?");
    expect([...files].join()).toMatch(/index\.html.*\.wasm/);
    expect([...files].join()).toContain("hi.ftl");
    const weight = weigh(siteFolder(edition), files);

    // The offer shows with no further download, and then the rest of the screen arrives.
    const rest = gate();
    await page.route(/\.(wasm|js)$/, (route) => rest.opened.then(() => route.continue()));
    end.open();
    await expect(page.locator(".pending")).toContainText("rents rise");
    rest.open();
    await expect(page.locator(".cm-content")).toHaveText("A first line.");
    const whole = weigh(siteFolder(edition), files);

    console.log(
      `With brotli: ${weight.toFixed(0)} kB to the answer, ${whole.toFixed(0)} kB in all`,
    );
    expect(weight).toBeLessThanOrEqual(WEIGHT_TARGET);
    expect(whole).toBeLessThanOrEqual(WORKSPACE_CEILING);
  });

  test(`a later message is answered by the first ${WEIGHT_TARGET} kB too @optimised ${tag}`, async ({
    page,
    baseURL,
    edition,
    standIn,
  }) => {
    const connection = await cutOffAfter(WEIGHT_TARGET, page, baseURL ?? "", siteFolder(edition));
    standIn.script(cards("rents rise"), say("Since *when*?"));
    await page.goto(standIn.launch({ doc: "A first line." }), { waitUntil: "commit" });
    const box = page.locator("main .composer textarea");
    await box.click({ timeout: 30_000 });
    await expect.poll(() => connection.held.length, { timeout: 30_000 }).toBeGreaterThan(0);
    await box.fill("rents rise");
    await page.keyboard.press("Enter");
    await expect(page.locator(".reply")).toHaveText("Since when?");
    await expect(page.locator(".pending")).toContainText("rents rise");
  });
}
