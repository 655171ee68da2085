// What a first visit fetches from the site.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** The target for what is fetched up to the first answered message, in kilobytes with brotli. */
export const WEIGHT_TARGET = 800;
/** The same with the map and the draft, which follow. It stops the app from growing unnoticed. */
export const WORKSPACE_CEILING = 1200;

/** The site's file at `url`, if it is one. */
function fileAt(url: string, address: string): string | undefined {
  const [file] = url.split(/[?#]/);
  return file.startsWith(address) ? file.slice(address.length) || "index.html" : undefined;
}

/** The files that `page` asks of the site at `address`, from now on. */
export function watchFiles(page: Page, address: string): Set<string> {
  const files = new Set<string>();
  page.on("request", (request) => {
    const file = fileAt(request.url(), address);
    if (file) files.add(file);
  });
  return files;
}

/** Serves the site's files in the order that they are asked for, and holds all past `kilobytes`. */
export async function cutOffAfter(
  kilobytes: number,
  page: Page,
  address: string,
  folder: string,
): Promise<{ held: string[] }> {
  const held: string[] = [];
  let spent = 0;
  await page.route(`${address}**`, async (route) => {
    const file = fileAt(route.request().url(), address) ?? "";
    spent += weigh(folder, [file]);
    if (spent > kilobytes) held.push(file);
    else await route.continue();
  });
  return { held };
}

/** Kilobytes at brotli's highest quality. */
export function weigh(folder: string, files: Iterable<string>): number {
  const sizes = [...files].map(
    (file) => brotliCompressSync(readFileSync(join(folder, file))).length,
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}
