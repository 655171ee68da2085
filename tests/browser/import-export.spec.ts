import { readFile } from "node:fs/promises";
import { choose, drop, dropAll, exported, saved, toast } from "./file-helpers.ts";
import { expect, test } from "./map-helpers.ts";
import { button, draft, expectDraft } from "./writer.ts";

const OUTLINE = `- ferries
  - a night service [AI suggestion]
- fares

## Links

- fares → pay for → a night service [AI suggested]
`;

const canvas = (...cards: [string, number, number][]): string =>
  JSON.stringify({ nodes: cards.map(([text, x, y]) => ({ id: text, type: "text", text, x, y })) });

test("an import is in view, labelled, and one undo step", async ({ page, map }) => {
  await choose(page, "Import map", "PLAN.MD", `${OUTLINE}- fares → fares\n`);
  await map.expectOutline("ferries", "  a night service", "fares");
  await expect(map.card("fares")).toBeInViewport();
  await expect(map.card("fares")).toContainText("Imported");
  await expect(map.card("a night service")).toContainText("AI suggestion");
  await expect(toast(page)).toContainText("Imported 3 cards and 1 link. 1 link was left out");
  await map.button("Undo").click();
  await expect(map.cards).toHaveCount(0);
});

test("the picker offers XMind, and opens it", async ({ page, map }) => {
  await expect(page.getByLabel("Import map")).toHaveAttribute("accept", /\.xmind/);
  const file = await readFile(new URL("fixtures/plan.xmind", import.meta.url));
  await choose(page, "Import map", "plan.xmind", file);
  await expect(toast(page)).toContainText("Imported 3 cards and 1 link.");
  await map.expectOutline("Ferries", "  Café costs", "  Time");
});

test("the converter is fetched only when it is needed", async ({ page, map }) => {
  await choose(page, "Import map", "a.canvas", canvas(["far", 90_000, 90_000]));
  await expect(map.card("far")).toBeInViewport();
  await button(page, "Copy map").click();
  expect(page.workers()).toHaveLength(0);
  await exported(page, "OPML");
  await exported(page, "Word");
  expect(page.workers()).toHaveLength(1);
});

for (const file of ["worker.js", "*.wasm"]) {
  test(`a converter without its ${file} says so, and works later`, async ({
    page,
    map,
    context,
    problems,
  }) => {
    problems.allowHttpFailures();
    await context.route(`**/converter-*/${file}`, (route) => route.abort());
    await choose(page, "Import map", "a.txt", "tea");
    await expect(toast(page)).toContainText("Check your connection");
    await context.unrouteAll();
    await choose(page, "Import map", "a.txt", "tea");
    await map.expectOutline("tea");
  });
}

test("a bad file is refused with its cause", async ({ page, map }) => {
  for (const [input, name, content, cause] of [
    ["Import map", "a.canvas", '{\n"nodes": [', "damaged or cut short at line 2"],
    ["Import map", "a.pdf", "%PDF", "A map can come from"],
    ["Import map", "big.txt", "a".repeat(33 << 20), "larger than 32 MB"],
    ["Open draft file", "a.docx", "%PDF", "ends in .docx, but it holds something else"],
  ]) {
    await choose(page, input, name, content);
    await expect(toast(page)).toContainText(`${name} was not opened.`);
    await expect(toast(page)).toContainText(cause);
  }
  await expect(map.cards).toHaveCount(0);
  await expectDraft(page, "");
});

test("XML is read in the encoding that it declares", async ({ page, map }) => {
  const file = (bytes: string) =>
    Buffer.from(
      `<?xml version="1.0" encoding="Shift_JIS"?><opml><outline text="${bytes}"/></opml>`,
      "latin1",
    );
  await choose(page, "Import map", "a.opml", file("\x94\x4c"));
  await expect(map.cards).toContainText(["猫"]);
  await choose(page, "Import map", "b.opml", file("\xff"));
  await expect(toast(page).filter({ hasText: "b.opml" })).toContainText("UTF-8");
});

test("Copy map gives Markdown and a nested HTML list", async ({ page, map, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose(page, "Import map", "a.md", OUTLINE);
  await expect(map.cards).toHaveCount(3);
  await button(page, "Copy map").click();
  await expect(toast(page)).toContainText("Map copied");
  const [text, nested] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const read = async (type: string): Promise<string> => (await item.getType(type)).text();
    const list = new DOMParser().parseFromString(await read("text/html"), "text/html");
    return [await read("text/plain"), list.querySelector("ul > li > ul > li")?.textContent];
  });
  expect(text).toBe(OUTLINE);
  expect(nested).toBe("a night service [AI suggestion]");
});

test.describe("under a sub-path", () => {
  test.use({ sitePath: "/tools/mindmap/" });

  test("each export comes back as the same map, with its marks", async ({ page, map }) => {
    await choose(page, "Import map", "a.md", OUTLINE);
    for (const [format, name] of [
      ["Word", "a.docx"],
      ["OPML", "a.opml"],
      ["JSON Canvas", "a.canvas"],
    ]) {
      await expect(map.cards).toHaveCount(3);
      const file = await exported(page, format);
      await map.button("Undo").click();
      await expect(map.cards).toHaveCount(0);
      await choose(page, "Import map", name, file);
    }
    await expect(map.cards).toHaveCount(3);
    expect(String(await exported(page, "Markdown"))).toBe(OUTLINE);
  });
});

test("the converter runs under the production policy @production", async ({ page, standIn }) => {
  await page.goto(standIn.launch({}));
  await choose(page, "Import map", "a.md", OUTLINE);
  await expect(toast(page)).toContainText("Imported 3 cards");
  expect((await exported(page, "PNG picture")).toString("ascii", 1, 4)).toBe("PNG");
});

test("an export can be of the selection alone", async ({ page, map }) => {
  await choose(page, "Import map", "a.md", OUTLINE);
  await map.select("ferries");
  expect(String(await exported(page, "Markdown"))).toBe(OUTLINE);
  await button(page, "Export").click();
  await page.getByLabel("Only the selected card").check();
  expect(String(await saved(page, "Markdown"))).toBe(
    "- ferries\n  - a night service [AI suggestion]\n",
  );
});

test("XML exports parse, whatever a card holds", async ({ page, map }) => {
  await choose(page, "Import map", "a.canvas", canvas(["A & B < C\f\vD", 0, 0]));
  await expect(map.cards).toHaveCount(1);
  for (const format of ["OPML", "SVG picture"]) {
    const text = await page.evaluate(
      (xml) => {
        const file = new DOMParser().parseFromString(xml, "application/xml");
        const card = file.querySelector("parsererror, outline, text");
        return card?.getAttribute("text") ?? card?.textContent;
      },
      String(await exported(page, format)),
    );
    expect(text).toBe("A & B < C  D");
  }
});

test("a PNG of two cards far apart shows both", async ({ page, map }) => {
  await choose(page, "Import map", "a.canvas", canvas(["west", 0, 0], ["east", 40_000, 0]));
  await expect(map.region.getByText("0 of 2 cards")).toBeVisible();
  const inkAtEachEnd = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      return [0, image.width - 100].map((x) =>
        context
          ?.getImageData(x, 0, 100, image.height)
          .data.some((value) => 0 < value && value < 150),
      );
    },
    [...(await exported(page, "PNG picture"))],
  );
  expect(inkAtEachEnd).toEqual([true, true]);
});

const ESSAY = "# Ferries\n\nThey are *slow*.[^1]\n\n- cost\n- time\n\n[^1]: At night.";

test("the draft goes to Word and comes back with its structure", async ({ page, map: _ }) => {
  await choose(page, "Open draft file", "a.md", ESSAY);
  await expect(toast(page)).toContainText("Opened a.md");
  await choose(page, "Open draft file", "Essay.DOCX", await exported(page, "Draft (Word)"));
  await button(page, "Open in a new project").click();
  await expect(toast(page)).toContainText("Opened Essay.DOCX");
  expect(String(await exported(page, "Draft (Markdown)"))).toBe(`${ESSAY}\n`);
});

test("Copy draft gives Markdown and formatted text", async ({ page, map: _, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose(page, "Open draft file", "a.md", ESSAY);
  await expect(toast(page)).toContainText("Opened a.md");
  await button(page, "Copy draft").click();
  await expect(toast(page)).toContainText("Draft copied");
  const [text, html] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(
      ["text/plain", "text/html"].map(async (type) => (await item.getType(type)).text()),
    );
  });
  expect(text).toBe(ESSAY);
  expect(html).toMatch(/class="mindmap-draft".*Ferries<\/h1>.*<em>slow<\/em>/);
});

test("a draft is never replaced without the writer's say", async ({ page, map: _ }) => {
  const open = (): Promise<void> => choose(page, "Open draft file", "a.txt", "\ufeffNew.\r\n");
  await draft(page).fill("Mine.");
  await open();
  await expect(page.getByRole("dialog", { name: "You already have a draft" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expectDraft(page, "Mine.");

  await open();
  await button(page, "Replace my draft").click();
  await expectDraft(page, "New.");
  await button(page, "Restore my draft").click();
  await expectDraft(page, "Mine.");

  await open();
  await button(page, "Add to the end").click();
  await expectDraft(page, "Mine.\n\nNew.");

  await open();
  await button(page, "Open in a new project").click();
  await expectDraft(page, "New.");
});

test("a paste from a word processor keeps its paragraphs", async ({ page, map: _, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => {
    const forms = {
      "text/plain": "One.\r\nTwo.",
      "text/html": "<p class=MsoNormal>One.</p><p>Two.</p>",
    };
    return navigator.clipboard.write([new ClipboardItem(forms)]);
  });
  await draft(page).press("ControlOrMeta+v");
  await expectDraft(page, "One.\n\nTwo.");
});

test("of several dropped files, each opens or is named", async ({ page, map }) => {
  await dropAll(map.region, { "a.md": "- tea", "b.pdf": "%PDF", "c.txt": "rain" });
  await expect(
    page.getByRole("dialog", { name: "Your files" }).getByRole("listitem"),
  ).toContainText(["Opened a.md", "b.pdf was not opened", "Opened c.txt"]);
  await page.keyboard.press("Escape");
  await map.expectOutline("tea", "rain");
});

test("a dropped file goes by its kind, or else by where it lands", async ({ page, map }) => {
  await drop(draft(page), "a.md", "- prose");
  await expectDraft(page, "- prose");
  await drop(map.region, "a.md", "- card");
  await map.expectOutline("card");
  const project = String(await exported(page, "Download project"));
  await drop(draft(page), "a.mm", '<map><node TEXT="tree"/></map>');
  await map.expectOutline("card", "tree");
  await drop(map.region, "a.mindmap.json", project);
  await map.expectOutline("card");
});
