// Installs Chromium and Firefox when the machine lacks them.

import { spawnSync } from "node:child_process";
import which from "which";
import { findChromium } from "./chromium.ts";
import { findFirefox } from "./firefox.ts";

function install(find: () => string | undefined, command: string): void {
  if (find()) return;
  console.error(`==> Installing a test browser: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

try {
  install(findChromium, "playwright install --no-shell chromium");
  // Containers often reach Debian's packages but not Playwright's downloads.
  if (process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true })) {
    const apt = "apt-get update && apt-get install --yes --no-install-recommends";
    install(findChromium, `${apt} chromium`);
    install(findFirefox, `${apt} firefox-esr`);
  }
  if (!findChromium()) {
    throw new Error(
      "no Chromium was found, and the download failed for the reason above. " +
        "Install Chrome or Chromium, or set MINDMAP_BROWSER to its path.",
    );
  }
  if (!findFirefox()) {
    console.error("==> Firefox is not installed and could not be, so its tests will be skipped");
  }
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
