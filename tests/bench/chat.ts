// Long conversations, long replies and long messages.

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { composer } from "../browser/writer.ts";
import { gate, say } from "../stand-in/reply.ts";
import { StandIn } from "../stand-in/stand-in.ts";
import { type App, bareField } from "./apps.ts";
import { type Action, compareSizes, growthRow } from "./growth.ts";
import { Samples, table } from "./report.ts";
import { makeSeed } from "./seeds.ts";
import { type Bench, Session } from "./session.ts";

/** 32 words, which the long reply repeats ten times as often as the short one. */
const MARKDOWN = `## The evening hours

You say that **the library** closes before *night workers* can reach it.

- Who stays home because of that?
- What would \`one more hour\` cost?

`;
const REPEATS = { short: 10, long: 100 };
const WORD_MS = 5;
const JAPANESE = "図書館が早く閉まるので、夜に働く人は家にいる。";
const KEYS = 20;

export const PRACTICE_TURN: Action = {
  name: "A turn with the practice coach",
  prepare: (page) => composer(page).fill("Buses are late because the depot is short of drivers."),
  async act(page) {
    await page.keyboard.press("Enter");
    await page.locator(".message", { hasText: "the depot" }).waitFor();
    await page.locator(".composer .primary").waitFor();
  },
};

const JUMP: Action = {
  name: "Find jumps to the first turn",
  limit: 2,
  async prepare(page) {
    await page.keyboard.press("ControlOrMeta+k");
    await page.locator(".find input").fill("zephyr");
    await page.locator("#hit-0").waitFor();
  },
  async act(page) {
    await page.keyboard.press("Enter");
    await page.locator(".message mark").waitFor();
  },
};

export async function chat(bench: Bench): Promise<void> {
  await compareSizes(bench, {
    title: "A long conversation",
    projects: { "200 turns": { turns: 200 }, "2,000 turns": { turns: 2000 } },
    actions: [JUMP, { ...PRACTICE_TURN, name: "The next turn", limit: 2 }],
  });

  await using bare = await bareField();
  const samples = new Samples();
  for (let round = 0; round < bench.rounds; round++) {
    samples.add("short", await streamReply(bench, REPEATS.short));
    samples.add("long", await streamReply(bench, REPEATS.long));
    samples.add("bare", await typeInLongMessage({ ...bench, app: bare }));
    samples.add("ours", await typeInLongMessage(bench));
  }
  const row = (name: string, base: string, other: string, limit: number) => [
    growthRow(name, samples.median(base), samples.median(other), limit),
  ];
  table(
    "A streamed reply: main-thread CPU",
    ["Work", "320 words", "3,200 words", "Ratio", "Target"],
    row("The whole of a reply in Markdown", "short", "long", 12),
  );
  table(
    "A long message: main-thread CPU",
    ["Work", "A bare textarea", "Mindmap", "Ratio", "Target"],
    row("A key after 50,000 characters of Japanese", "bare", "ours", 2),
  );
}

/** From the first word to the last, so that the fixed cost of a turn does not hide the growth. */
async function streamReply(bench: Bench, repeats: number): Promise<number> {
  const standIn = await StandIn.start({ app: `${bench.app.site.origin}/` });
  try {
    const words = `${MARKDOWN.repeat(repeats)}Finished`.split(/(?<=\s)(?=\S)/);
    const gates = words.map(gate);
    const paced = words.flatMap((word, index) => [gates[index], word]);
    standIn.script(say("Well.\n\n", ...paced, gate()));

    const coach = {
      kind: "custom",
      address: standIn.v1,
      model: "any",
      transport: "responses_tools",
    };
    const storage: App["storage"] = () => ({ "mindmap.coach": JSON.stringify(coach) });
    const app = { ...bench.app, storage };
    const session = await Session.start({ ...bench, app }, makeSeed({}), "100%");
    const reply = session.page.locator(".reply");
    await composer(session.page).fill("The library closes too early.");
    await session.page.keyboard.press("Enter");
    await expect(reply).toContainText("Well.");
    const { main } = await session.measure(async () => {
      for (const { open } of gates) await sleep(WORD_MS).then(open);
    });
    await expect(reply).toContainText("Finished");
    await session.close();
    return main;
  } finally {
    await standIn.close();
  }
}

async function typeInLongMessage(bench: Bench): Promise<number> {
  const session = await Session.start(bench, makeSeed({}), "100%");
  const { page } = session;
  await composer(page).fill("".padEnd(50_000 - KEYS, JAPANESE));
  await session.rest();
  const { main } = await session.measure(async () => {
    for (const character of JAPANESE.slice(0, KEYS)) {
      await page.keyboard.insertText(character);
      await sleep(60);
    }
  }, KEYS);
  expect(await composer(page).inputValue()).toHaveLength(50_000);
  await session.close();
  return main;
}
