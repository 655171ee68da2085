// Collects what the browser complains of, so that no test passes over a panic or a blocked load.

import type { BrowserContext } from "@playwright/test";

export class Problems {
  private readonly seen: string[] = [];
  private readonly allowed: RegExp[] = [];

  async watch(context: BrowserContext): Promise<void> {
    context.on("weberror", (error) => this.seen.push(`page error: ${error.error().message}`));
    context.on("console", (message) => {
      if (message.type() === "error") this.seen.push(`${message.text()} ${message.location().url}`);
    });
    await context.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) => {
        const { effectiveDirective, blockedURI } = event;
        console.error(`Content Security Policy: ${effectiveDirective} blocked ${blockedURI}`);
      });
    });
  }

  /** Lets the test provoke errors that match. */
  allow(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  /** Lets the test provoke failed requests, which Chromium logs even when the app handles them. */
  allowHttpFailures(): void {
    this.allow(/^Failed to load resource|blocked by CORS policy|^net::ERR_/);
  }

  get unexpected(): string[] {
    return this.seen.filter((problem) => !this.allowed.some((pattern) => pattern.test(problem)));
  }
}
