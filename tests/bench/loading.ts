// A first visit on a slow phone, and what it weighs.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { listen } from "../support/listen.ts";
import { siteFolder } from "../support/sites.ts";
import { WEIGHT_TARGET } from "../support/weight.ts";
import { figure, Samples, table, verdict } from "./report.ts";
import { type Bench, WINDOW } from "./session.ts";

/** The preset of that name in Chrome's developer tools, in bytes a second and milliseconds. */
const SLOW_4G = { downloadThroughput: 180_000, uploadThroughput: 84_375, latency: 562.5 };
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

/** Marks the end of the first frame in which each Message box has the focus, and each part shows. */
const MARKS = `for (const [mark, selector] of Object.entries({
  "#opening": "#opening textarea:focus", main: "main textarea:focus", ".reply": ".reply", ".map": ".map",
})) {
  const look = () => document.querySelector(selector)
    ? setTimeout(() => performance.mark(mark))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
}`;

export async function loading({ browser, rounds }: Bench): Promise<void> {
  const packed = compressSite();
  const site = await listen(
    createServer(({ url = "/" }, response) => {
      const file = url.slice(1) || "index.html";
      if (!packed.has(file)) return void response.writeHead(404).end();
      const type = TYPES[extname(file)] ?? "text/plain";
      response.writeHead(200, { "content-type": type, "content-encoding": "br" });
      response.end(packed.get(file));
    }),
  );
  const weigh = (files: Iterable<string>): number =>
    [...files].reduce((sum, file) => sum + (packed.get(file)?.length ?? 0), 0) / 1000;

  const samples = new Samples();
  try {
    for (let round = 0; round < rounds; round++) {
      const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: "block" });
      await slowDown(page);
      await page.addInitScript(MARKS);
      await page.goto(site.origin, { waitUntil: "commit" });
      samples.add("box", await markedTime(page, "#opening"));
      await page.keyboard.type("I walk to school because parking is dear.\n");
      samples.add("app", await markedTime(page, "main"));
      samples.add("answer", await markedTime(page, ".reply"));
      samples.add("weight", weigh(await filesBefore(page, ".reply")));
      samples.add("map", await markedTime(page, ".map"));
      await page.close();
    }
  } finally {
    await site.close();
  }

  const [box, app, answer, map, weight] = ["box", "app", "answer", "map", "weight"].map((name) =>
    samples.median(name),
  );
  table(
    "A first visit on Slow 4G, with a 4× slower CPU",
    ["Until", "Wall time", "Target"],
    [
      ["The Message box takes typing", figure(box), verdict("1 s", box <= 1000)],
      ["The chat has started", figure(app), ""],
      ["The practice coach has answered", figure(answer), ""],
      ["The map shows", figure(map), ""],
    ],
  );
  const part = (name: string, pattern: RegExp): string[] => [
    name,
    figure(weigh([...packed.keys()].filter((file) => pattern.test(file)))),
    "",
  ];
  table(
    "Weight",
    ["Part", "kB with brotli", "Target"],
    [
      [
        "Up to the first answered message, in English, by the practice coach",
        figure(weight),
        verdict(`${WEIGHT_TARGET} kB`, weight <= WEIGHT_TARGET),
      ],
      part("The page", /^index\.html$/),
      part("The app's first wasm", /^mindmap-[^/]*(\/app)?_bg\.wasm$/),
      part("All of its chunks", /^mindmap-.*\/(?!app_bg)/),
      part("The draft editor", /^editor-/),
      part("The converter", /^converter-/),
    ],
  );
}

/** Each file of the site, as a host would send it. */
function compressSite(): Map<string, Buffer> {
  const folder = siteFolder("ungated");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(extname);
  const pack = (file: string) => brotliCompressSync(readFileSync(join(folder, file)));
  return new Map(files.map((file) => [file.replaceAll("\\", "/"), pack(file)]));
}

async function slowDown(page: Page): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_4G });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** The files that had arrived by the time of a mark. */
function filesBefore(page: Page, mark: string): Promise<string[]> {
  return page.evaluate((mark) => {
    const { startTime } = performance.getEntriesByName(mark)[0];
    const files = performance.getEntriesByType("resource");
    const arrived = files.filter((file) => file.startTime + file.duration <= startTime);
    return ["index.html", ...arrived.map((file) => new URL(file.name).pathname.slice(1))];
  }, mark);
}

async function markedTime(page: Page, mark: string): Promise<number> {
  const find = (mark: string) => performance.getEntriesByName(mark)[0]?.startTime;
  return (await page.waitForFunction(find, mark, { polling: 100 })).jsonValue();
}
