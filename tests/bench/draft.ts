// Typing in a book-length draft with 500 tied cards, and the work that reads a whole draft.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { bareEditor } from "./apps.ts";
import { count, figure, Samples, table, verdict } from "./report.ts";
import type { Seed } from "./seeds.ts";
import { type Bench, Session } from "./session.ts";

const [SHORT, LONG, TIED] = [800, 100_000, 500];
const PARAGRAPH_WORDS = 100;
const TARGET = 1.5;
/** Long enough for several recordings of the typing, which count too. */
const TYPING = "the vote is in March and we shall see ";
const RECORDED_MS = 500;
const BLANK: Seed = { recipe: {}, records: {}, cards: [], links: [] };

interface Script {
  word(random: () => number): string;
  space: string;
  stop: string;
  hasParagraphs: boolean;
}

const letters = (first: number, choices: number, length: number, random: () => number): string =>
  String.fromCharCode(...Array.from({ length }, () => first + Math.floor(random() * choices)));
const ENGLISH: Script = {
  word: (random) => letters(97, 26, 3 + Math.floor(random() * 5), random),
  space: " ",
  stop: ". ",
  hasParagraphs: true,
};
const SCRIPTS: Record<string, Script> = {
  English: ENGLISH,
  Japanese: {
    ...ENGLISH,
    word: (random) => letters(0x4e00, 2000, 1, random) + letters(0x3042, 80, 1, random),
    space: "",
    stop: "。",
  },
  "No paragraph breaks": { ...ENGLISH, hasParagraphs: false },
};

function paragraphs({ word, space, stop }: Script, words: number): string[] {
  let state = 1;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const sentence = (): string =>
    Array.from({ length: 10 }, () => word(random))
      .join(space)
      .replace(/^./, (first) => first.toUpperCase()) + stop;
  const paragraph = (): string =>
    Array.from({ length: PARAGRAPH_WORDS / 10 }, sentence)
      .join("")
      .trim();
  return Array.from({ length: words / PARAGRAPH_WORDS }, paragraph);
}

// Finding by role would cost the page more than most of what is measured.
const press = (page: Page, name: string): Promise<void> =>
  page.locator(`button:text-is("${name}"):visible`).first().click();

const paste = (page: Page, text: string): Promise<void> =>
  page.locator(".cm-content").evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    content.focus();
    content.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

async function outline(page: Page, cards: number): Promise<void> {
  await press(page, "Outline my draft");
  await page.locator(".plan h2", { hasText: `of ${count(cards)} written` }).waitFor();
}

async function startWriting(bench: Bench): Promise<Session> {
  const session = await Session.start(
    { ...bench, app: { ...bench.app, storage: () => ({}) } },
    BLANK,
    "100%",
  );
  await press(session.page, "Write");
  return session;
}

async function writeInMindmap(bench: Bench, script: Script, all: string[]): Promise<Session> {
  const session = await startWriting(bench);
  const { page } = session;
  await paste(page, all.slice(0, TIED).join("\n\n"));
  await outline(page, Math.min(all.length, TIED));
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await paste(page, ["", ...all.slice(TIED)].join("\n\n"));
  if (!script.hasParagraphs) {
    await page.keyboard.press("ControlOrMeta+f");
    await page.keyboard.type("\\n\\n");
    await page.locator("input[name=replace]").press("Space");
    await press(page, "Replace all");
    await page.keyboard.press("Escape");
  }
  return session;
}

async function costOfKey(session: Session): Promise<number> {
  const { page } = session;
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await session.rest();
  const type = async (): Promise<void> => {
    await page.keyboard.type(TYPING, { delay: 60 });
    await sleep(RECORDED_MS);
  };
  const { main } = await session.measure(type, TYPING.length);
  await page.locator(".cm-line", { hasText: TYPING.trim() }).waitFor();
  await session.close();
  return main;
}

export async function draft(bench: Bench): Promise<void> {
  await using bare = await bareEditor();
  const samples = new Samples();
  for (let round = 0; round < bench.rounds; round++) {
    for (const [name, script] of Object.entries(SCRIPTS)) {
      for (const words of [SHORT, LONG]) {
        const session = await writeInMindmap(bench, script, paragraphs(script, words));
        samples.add(`${name} ${words}`, await costOfKey(session));
      }
      const session = await Session.start({ ...bench, app: bare }, BLANK, "100%");
      await paste(session.page, paragraphs(script, LONG).join(script.hasParagraphs ? "\n\n" : " "));
      samples.add(`${name} bare`, await costOfKey(session));
    }
    for (const words of [LONG / 10, LONG]) {
      const session = await startWriting(bench);
      await paste(session.page, paragraphs(ENGLISH, words).join("\n\n"));
      await session.rest();
      const cost = await session.measure(() => outline(session.page, words / PARAGRAPH_WORDS));
      samples.add(`outline ${words}`, cost.main);
      await session.close();
    }
  }
  const rows = Object.keys(SCRIPTS).map((name) => {
    const [long, ...others] = [LONG, SHORT, "bare"].map((size) =>
      samples.median(`${name} ${size}`),
    );
    const cells = others.map((cost) => `${figure(cost)} (${figure(long / cost)}×)`);
    return [
      name,
      figure(long),
      ...cells,
      verdict(`${TARGET}×`, long <= TARGET * Math.min(...others)),
    ];
  });
  table(
    "A key in the draft: main-thread CPU",
    [
      "Draft",
      `${count(LONG)} words, ${TIED} tied cards`,
      `${SHORT} words`,
      `Bare CodeMirror, ${count(LONG)} words`,
      "Target",
    ],
    rows,
  );
  const [tenth, whole] = [LONG / 10, LONG].map((words) => samples.median(`outline ${words}`));
  table(
    "Outline my draft: main-thread CPU",
    [`${count(LONG / 10)} words`, `${count(LONG)} words`, "Ratio", "Target"],
    [
      [
        figure(tenth),
        figure(whole),
        `${figure(whole / tenth)}×`,
        verdict("10×", whole <= 10 * tenth),
      ],
    ],
  );
}
