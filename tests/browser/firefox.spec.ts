// The main walkthrough, in Firefox. Puppeteer drives it, since Playwright needs a Firefox of its
// own making, or commands that the extended-support release lacks.

import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { launch, type Page, type Point } from "puppeteer-core";
import { findFirefox } from "../support/firefox.ts";
import { test as base, expect, say } from "../support/fixtures.ts";
import { cards } from "./writer.ts";

const test = base.extend<{ firefox: Page }>({
  firefox: async ({ baseURL }, use, { outputDir }) => {
    await mkdir(outputDir, { recursive: true });
    const browser = await launch({
      browser: "firefox",
      executablePath: findFirefox(),
      defaultViewport: { width: 1440, height: 900 },
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": outputDir,
        "intl.accept_languages": "en-US",
      },
    });
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(baseURL ?? "");
    await use(page);
    await browser.close();
    expect(errors, "errors in the browser").toEqual([]);
  },
});

test.skip(!findFirefox(), "Firefox is not installed");

test("in Firefox, a ramble becomes an outline in Word", async ({ firefox: page, standIn }) => {
  test.slow();
  const named = (name: string) => `[aria-label="${name}"]`;
  const press = (name: string) => page.locator(`button::-p-text(${name})`).click();
  const shows = (text: string) => page.waitForSelector(`::-p-text(${text})`);
  const type = async (field: string, text: string) => {
    await page.locator(`textarea${named(field)}`).click();
    await page.keyboard.type(text);
  };
  const on = async (card: string): Promise<Point> =>
    (await page.locator(`.map-card${named(card)} p`).waitHandle()).clickablePoint();
  const nested = () =>
    page.$$eval(".map-card[data-parent]", (cards) => cards.map((card) => card.ariaLabel));

  await page.waitForFunction(() => document.querySelector(".draft")?.shadowRoot);
  await page.click(".draft");
  await page.keyboard.type("The council votes in March.");
  await type("Message", "I walk to school because parking is dear.\n");
  await press("Accept");
  const [from, to] = [await on("I walk to school"), await on("parking is dear")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
  await expect.poll(nested).toEqual(["I walk to school"]);
  await press("Undo");
  await expect.poll(nested).toEqual([]);
  await press("Redo");
  await press("+ Card");
  await type("Card text", "buses are rare\n");
  await on("buses are rare");

  const coach = { kind: "custom", address: standIn.v1, model: "gpt-5.6-terra" };
  const setting = JSON.stringify({ ...coach, transport: "responses_tools" });
  await page.evaluate((setting) => localStorage.setItem("mindmap.coach", setting), setting);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await expect.poll(nested).toEqual(["I walk to school"]);
  const drafted = () =>
    page.evaluate(() => document.querySelector(".draft")?.shadowRoot?.textContent);
  await expect.poll(drafted).toContain("votes in March");

  standIn.script(cards("the bus is late", "the bus is slow"), say("Why so?").chunked(7));
  await type("Message", "Honestly the bus is late.\n");
  await shows("Why so?");
  await shows("Card refused");
  await press("Accept");
  await on("the bus is late");

  await press("Copy map");
  await shows("Map copied.");
  await press("Export");
  await page.locator(".menu-panel button::-p-text(Word)").click();
  const folder = test.info().outputDir;
  await expect(async () => {
    const [name] = (await readdir(folder)).filter((name) => name.endsWith(".docx"));
    expect(await readFile(join(folder, name), "latin1")).toMatch(/^PK[\s\S]*word\/document\.xml/);
  }).toPass({ timeout: 20_000 });
});
