// Installs Chromium when the machine has none.

import { spawnSync } from "node:child_process";
import which from "which";
import { findChromium } from "./chromium.ts";

function install(command: string): void {
  if (findChromium()) return;
  console.error(`==> Installing the test browser: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

try {
  install("playwright install --no-shell chromium");
  // Containers often reach Debian's packages but not Playwright's downloads.
  if (process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true })) {
    install("apt-get update && apt-get install --yes --no-install-recommends chromium");
  }
  if (!findChromium()) {
    throw new Error(
      "no Chromium was found, and the download failed for the reason above. " +
        "Install Chrome or Chromium, or set MINDMAP_BROWSER to its path.",
    );
  }
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
