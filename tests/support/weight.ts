// What a first visit fetches from the site.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** The target for what is fetched up to the first answered message, in kilobytes with brotli. */
export const WEIGHT_TARGET = 800;
/** The same with the map and the draft, which follow. It stops the app from growing unnoticed. */
export const WORKSPACE_CEILING = 1200;

/** The files that `page` asks of the site at `address`, from now on. */
export function watchFiles(page: Page, address: string): Set<string> {
  const files = new Set<string>();
  page.on("request", (request) => {
    const [file] = request.url().split(/[?#]/);
    if (file.startsWith(address)) files.add(file.slice(address.length) || "index.html");
  });
  return files;
}

/** Kilobytes at brotli's highest quality. */
export function weigh(folder: string, files: Iterable<string>): number {
  const sizes = [...files].map(
    (file) => brotliCompressSync(readFileSync(join(folder, file))).length,
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}
