// Installing, working without a network, and updating.

import { createHash } from "node:crypto";
import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect, say } from "../support/fixtures.ts";
import { listen } from "../support/listen.ts";
import { siteFiles, siteFolder } from "../support/sites.ts";
import {
  acceptAll,
  button,
  chat,
  composer,
  downloaded,
  draft,
  expectDraft,
  mapCard,
  send,
} from "./writer.ts";

const PATH = "/tools/mindmap/";
/** An install starts the app, then fetches and hashes the whole site. */
const INSTALLING = { timeout: 40_000 };

/** A host with its own copy of the site. */
interface Host {
  address: string;
  folder: string;
  state: "up" | "down" | "stalled";
}

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  host: async ({}, use, { outputDir }) => {
    const folder = join(outputDir, "site");
    await cp(siteFolder("ungated"), folder, { recursive: true });
    const files = siteFiles(folder, PATH);
    const server = await listen(
      createServer((request, response) => {
        if (host.state === "up") files(request, response);
        if (host.state === "down") response.destroy();
      }),
    );
    const host: Host = { address: server.origin + PATH, folder, state: "up" };
    await use(host);
    await server.close();
    await rm(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.address),
  serviceWorkers: "allow",
});

/** Turns the site into another build: every hash in a name changes, and the old names are gone. */
async function deploy({ folder }: Host): Promise<void> {
  const rehash = (text: string) =>
    text.replace(/(?<=[a-z]-|")[0-9a-f]{12,16}(?=["/._]|$)/g, (hash) => `${hash.slice(1)}0`);
  const digest = (text: string) => createHash("sha256").update(text).digest("base64");
  for (const name of await readdir(folder)) {
    await rename(join(folder, name), join(folder, rehash(name)));
  }
  for (const name of ["index.html", "service-worker.js"]) {
    const text = await readFile(join(folder, name), "utf8");
    const policed = [...text.matchAll(/<script[^>]*>([\s\S]*?)<\/script>/g)].reduce(
      (page, [, script]) => page.replace(digest(script), digest(rehash(script))),
      text,
    );
    await writeFile(join(folder, name), rehash(policed));
  }
}

const build = async (page: Page) =>
  (await page.locator("meta[name=build]").getAttribute("content")) ?? "";

/** The builds that the browser keeps, once no worker is on its way in. */
const kept = (page: Page) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    if (installing || waiting || active?.state !== "activated") return undefined;
    return (await caches.keys()).map((name) => name.split(" ")[1]);
  });

async function install(page: Page): Promise<string> {
  await page.goto("./");
  const id = await build(page);
  await expect.poll(() => kept(page), INSTALLING).toContain(id);
  return id;
}

/** Needs each of the chunks, and the converter. */
async function talkAndExport(page: Page): Promise<void> {
  await send(page, "I walk to school because parking is dear.");
  await acceptAll(page).click();
  await expect(mapCard(page, "parking is dear")).toBeVisible();
  await button(page, "Export").click();
  const file = await downloaded(page, page.getByRole("button", { name: "OPML" }));
  expect(await readFile(file, "utf8")).toContain("parking is dear");
}

test("after one visit, everything works without a network", async ({ page, host }) => {
  await install(page);
  host.state = "down";
  await page.goto("./?from=a-bookmark");
  await talkAndExport(page);
});

test("a language that was never used is there without a network", async ({ page, host }) => {
  await install(page);
  host.state = "down";
  await page.evaluate(() => localStorage.setItem("mindmap.language", "ar"));
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.locator("main .composer textarea")).toHaveCSS("direction", "rtl");
});

test("a network that never answers does not keep the app shut", async ({ page, host }) => {
  await install(page);
  host.state = "stalled";
  await page.reload();
  await expect(composer(page)).toBeVisible();
});

test("the browser can install it", async ({ page, context }) => {
  await install(page);
  const tools = await context.newCDPSession(page);
  expect((await tools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  const causes = installabilityErrors.map(({ errorId }) => errorId);
  expect(causes.filter((cause) => cause !== "in-incognito")).toEqual([]);
});

test("an update leaves an open tab alone, and a reload takes it", async ({ page, host }) => {
  // It installs three builds.
  test.slow();
  const first = await install(page);
  await draft(page).fill("Half a thought");
  await deploy(host);
  const other = await page.context().newPage();
  const second = await install(other);
  expect(second).not.toBe(first);
  expect(await kept(other)).toEqual([first, second]);
  await other.close();

  await expect(draft(page)).toBeFocused();
  await talkAndExport(page);
  expect(await build(page)).toBe(first);

  await deploy(host);
  await page.reload();
  const third = await build(page);
  await expect.poll(() => kept(page), INSTALLING).toEqual([third]);
  await expectDraft(page, "Half a thought");
});

test("half a deploy does not replace the build that is kept", async ({ page, host, problems }) => {
  const first = await install(page);
  await deploy(host);
  await writeFile(join(host.folder, "manifest.json"), "Not uploaded yet");
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker?.addEventListener("statechange", resolve));
    return worker?.state;
  });
  expect(outcome).toBe("redundant");
  problems.allow(/integrity|Failed to fetch/);

  host.state = "down";
  await page.reload();
  await expect(composer(page)).toBeVisible();
  expect(await build(page)).toBe(first);
});

test.describe(() => {
  test.use({ coach: "custom" });

  test("all of the site's files are kept, and nothing else", async ({ page, standIn, host }) => {
    await install(page);
    await page.goto("./?code=secret&state=secret");
    standIn.script(say("Go on."));
    const answer = page.waitForResponse(`${standIn.v1}/responses`);
    await send(page, "A private thought");
    await expect(chat(page)).toContainText("Go on.");
    expect((await answer).fromServiceWorker()).toBe(false);

    const addresses = await page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    });
    const site = await readdir(host.folder, { recursive: true });
    const files = site.filter((path) => /\./.test(path) && !/^(index|service-worker)\./.test(path));
    const own = ["", ...files].map((path) => host.address + path.replaceAll("\\", "/"));
    expect(addresses.sort()).toEqual(own.sort());
  });
});
