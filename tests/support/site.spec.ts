// The built pages themselves: how they load, and what their policy lets through.

import type { Page } from "@playwright/test";
import { button, draft } from "../browser/writer.ts";
import { expect, gate, say, test } from "./fixtures.ts";

async function open(page: Page) {
  await page.goto("./");
  await expect(page.getByRole("main")).toBeVisible();
}

for (const tag of ["@ungated", "@production"]) {
  test.describe(() => {
    test.use({ sitePath: "/tools/mindmap/" });

    test(`the site starts under a sub-path, with only the code of its first screen and first answer ${tag}`, async ({
      page,
      standIn,
    }) => {
      const addresses: string[] = [];
      page.on("request", (request) => addresses.push(request.url()));
      await page.goto("./");
      const shown = tag === "@production" ? button(page, "Sign in") : draft(page);
      await expect(shown).toBeVisible();
      await page.waitForLoadState("networkidle");
      expect(addresses.filter((address) => !address.startsWith(standIn.app))).toEqual([]);
      const unshown = tag === "@production" ? /split_|editor-/ : /split_(panels|model)/;
      expect(addresses.join("\n")).not.toMatch(unshown);
      expect(addresses.join("\n")).not.toMatch(/converter-|pdf-|locales-.*\/(?!en\.)/);
      expect(await page.evaluate(() => document.styleSheets.length)).toBe(1);
    });
  });

  test(`the backend's reply reaches the page as it is written ${tag}`, async ({
    page,
    standIn,
  }) => {
    const rest = gate();
    standIn.script(say("First", rest, "Last"));
    await open(page);
    await page.exposeFunction("goOn", rest.open);
    const received = await page.evaluate(
      async ([base, token]) => {
        const response = await fetch(`${base}/openai/responses`, {
          method: "POST",
          headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
          body: JSON.stringify({ model: "any", store: false, stream: true, input: "Hello" }),
        });
        let text = "";
        for await (const piece of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
          text += piece;
          if (text.includes("First")) Reflect.get(window, "goOn")();
        }
        return text;
      },
      [standIn.base, standIn.oauth.issue().access_token],
    );
    expect(received).toContain("response.completed");
  });

  test(`a script put into the page does not run ${tag}`, async ({ page, problems }) => {
    await open(page);
    await page.evaluate(() => {
      const script = document.createElement("script");
      script.text = "document.title = 'ran'";
      document.body.append(script);
    });
    await expect.poll(() => problems.unexpected.join()).toContain("script-src-elem blocked inline");
    expect(await page.title()).not.toBe("ran");
    problems.allow(/Content Security Policy/);
  });
}

const status = (address: string) => fetch(address).then((reply) => reply.status, String);

test("the ungated page may reach any model server", async ({ page, standIn }) => {
  await open(page);
  expect(await page.evaluate(status, `${standIn.v1}/models`)).toBe(200);
});

test("the production page reaches its backend alone @production", async ({
  page,
  standIn,
  problems,
}) => {
  await open(page);
  expect(await page.evaluate(status, `${standIn.base}/ping`)).toBe(200);
  await page.evaluate(status, `${standIn.v1}/models`);
  await expect.poll(() => problems.unexpected.join()).toContain("connect-src blocked");
  expect(standIn.received.map(({ path }) => path)).not.toContain("/v1/models");
  problems.allow(/Content Security Policy/);
});
