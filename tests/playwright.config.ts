import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";
import type { Options } from "./support/fixtures.ts";

export default defineConfig<Options>({
  testMatch: ["browser/**/*.spec.ts", "stand-in/*.spec.ts", "support/*.spec.ts"],
  fullyParallel: true,
  // A test spends much of its time waiting, so two cores have room for two.
  workers: Math.max(2, availableParallelism() >> 1),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    timezoneId: "UTC",
    // Only the offline tests let it cache the site and answer requests.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    // The production site's certificate is made for the run and signed by nobody.
    ignoreHTTPSErrors: true,
  },
  projects: [
    { name: "ungated", grepInvert: /@production/, use: { edition: "ungated" } },
    { name: "production", grep: /@production/, use: { edition: "production" } },
  ],
});
