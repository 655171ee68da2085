// What every browser test imports. Tag a test `@production` to run it on the gated site.

import { test as base, expect } from "@playwright/test";
import { PROVIDERS } from "../stand-in/providers.ts";
import { StandIn } from "../stand-in/stand-in.ts";
import { Problems } from "./problems.ts";
import {
  BACKENDS,
  type Edition,
  PRODUCTION_APP,
  serveSite,
  siteFiles,
  siteFolder,
  startRouter,
} from "./sites.ts";

export * from "../stand-in/failures.ts";
export * from "../stand-in/reply.ts";
export { expect, StandIn };

export interface Options {
  edition: Edition;
  /** The coach saved in the writer's settings: the last two are the stand-in. */
  coach: "practice" | "custom" | "writing_tools";
  /** The transport of the `custom` coach. */
  transport: "responses_tools" | "chat_json";
  /** Where the site lives on its server. */
  sitePath: string;
  /** Whether the browser is kept from every address but 127.0.0.1 and the stand-in's. */
  isolated: boolean;
}

interface Fixtures {
  standIn: StandIn;
  problems: Problems;
}

export const test = base.extend<Options & Fixtures>({
  edition: ["ungated", { option: true }],
  coach: ["practice", { option: true }],
  transport: ["responses_tools", { option: true }],
  sitePath: ["/", { option: true }],
  isolated: [true, { option: true }],

  baseURL: async ({ edition, sitePath }, use) => {
    if (edition === "production") return use(new URL(sitePath, PRODUCTION_APP).href);
    const site = await serveSite(edition, sitePath);
    await use(site.origin + sitePath);
    await site.close();
  },

  standIn: async ({ edition, baseURL }, use) => {
    const standIn = await StandIn.start({ app: baseURL, base: BACKENDS[edition] });
    standIn.signIn = edition === "production";
    await use(standIn);
    await standIn.close();
    expect(standIn.faults, "requests that the stand-in could not accept").toEqual([]);
  },

  proxy: async ({ edition, sitePath, standIn, isolated }, use) => {
    if (!isolated) return use(undefined);
    const router = await startRouter({
      [standIn.base]: standIn.handler,
      ...Object.fromEntries(
        Object.values(PROVIDERS).map(({ address }) => [address, standIn.handler]),
      ),
      ...(edition === "production" && {
        [PRODUCTION_APP]: siteFiles(siteFolder(edition), sitePath),
      }),
    });
    await use({ server: router.origin, bypass: "<-loopback>,127.0.0.1" });
    await router.close();
  },

  storageState: async ({ coach, transport, standIn, baseURL }, use) => {
    if (coach === "practice") return use(undefined);
    const custom = coach === "custom" && { address: standIn.v1, model: "gpt-5.6-terra", transport };
    const setting = { name: "mindmap.coach", value: JSON.stringify({ kind: coach, ...custom }) };
    const origin = new URL(baseURL ?? "").origin;
    await use({ cookies: [], origins: [{ origin, localStorage: [setting] }] });
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  problems: async ({}, use) => {
    const problems = new Problems();
    await use(problems);
    expect(problems.unexpected, "errors in the browser").toEqual([]);
  },

  context: async ({ context, problems }, use) => {
    await problems.watch(context);
    await use(context);
  },
});
