// Finds the browser that the tests and benchmarks drive.

import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "@playwright/test";
import which from "which";

const USUAL_PLACES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** The browser named by MINDMAP_BROWSER, else one already installed, else Playwright's own. */
export function findChromium(): string | undefined {
  const find = (name: string): string | undefined =>
    which.sync(name, { nothrow: true }) ?? undefined;
  const chosen = process.env.MINDMAP_BROWSER;
  if (chosen && !find(chosen)) {
    throw new Error(`MINDMAP_BROWSER is "${chosen}", which is not a program`);
  }
  const installed = (chosen ? [chosen] : USUAL_PLACES).map(find).find(Boolean);
  return installed ?? [chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ["--disable-quic"] };
}
