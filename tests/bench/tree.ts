// A tree of 5,000 cards, all unfolded, beside two libraries that are made for trees.

import { expect } from "@playwright/test";
import { markmap, mindElixir } from "./apps.ts";
import { figure, Samples, table, verdict } from "./report.ts";
import { makeSeed } from "./seeds.ts";
import { type Bench, Session } from "./session.ts";

const TARGET = 10;
const NEW_CARD = "a new thought";

/** Each acts on the root's first branch. */
interface Actions {
  prepare?(): Promise<unknown>;
  toggleFold(): Promise<unknown>;
  addCard(): Promise<unknown>;
  isFolded(): Promise<boolean>;
}

const byKeys = ({ page }: Session): Actions => ({
  async prepare() {
    await page.locator(".map-surface").focus();
    for (const key of ["Home", "ArrowDown"]) await page.keyboard.press(key);
  },
  toggleFold: () => page.keyboard.press("f"),
  async addCard() {
    await page.keyboard.press("Tab");
    await page.keyboard.insertText(NEW_CARD);
    await page.keyboard.press("Enter");
  },
  isFolded: () => page.locator(".map-card.selected .map-collapse[aria-expanded=false]").isVisible(),
});

/** The libraries are called directly, which spares them the input events and the editor. */
const byCalls = ({ page }: Session): Actions => ({
  toggleFold: () => page.evaluate("peer.toggleFold()"),
  addCard: () => page.evaluate(`peer.addCard("${NEW_CARD}")`),
  isFolded: () => page.evaluate("peer.isFolded()"),
});

export async function tree(bench: Bench): Promise<void> {
  await using elixirApp = await mindElixir();
  await using markmapApp = await markmap();
  const apps = { Mindmap: bench.app, "mind-elixir": elixirApp, markmap: markmapApp };
  const seed = makeSeed({ cards: 5000, shape: "tree" });
  const samples = new Samples();
  for (let round = 0; round < bench.rounds; round++) {
    for (const [name, app] of Object.entries(apps)) {
      const session = await Session.start({ ...bench, app }, seed, "100%");
      const actions = app === bench.app ? byKeys(session) : byCalls(session);
      await session.rest();
      samples.addAll(`${name} Open`, await session.measure(() => session.reload()));
      await session.rest();
      await actions.prepare?.();
      for (const action of ["Fold", "Unfold"]) {
        samples.addAll(`${name} ${action}`, await session.measure(actions.toggleFold));
        expect(await actions.isFolded(), `${name} after ${action}`).toBe(action === "Fold");
      }
      samples.addAll(`${name} Add a card`, await session.measure(actions.addCard));
      await expect(session.page.getByText(NEW_CARD).first(), name).toBeAttached();
      await session.close();
    }
  }
  const rows = ["Open", "Fold", "Unfold", "Add a card"].map((action) => {
    // The main thread's clock starts again with each page.
    const clock = action === "Open" ? "all" : "main";
    const [ours, ...theirs] = Object.keys(apps).map((name) =>
      samples.median(`${name} ${action} ${clock}`),
    );
    const cells = theirs.map((cost) => `${figure(cost)} (${figure(cost / ours)}×)`);
    return [
      action,
      figure(ours),
      ...cells,
      verdict(`${TARGET}×`, Math.min(...theirs) >= TARGET * ours),
    ];
  });
  table(
    "A tree of 5,000 cards: CPU of all processes to open, and of the main thread otherwise",
    ["Action", ...Object.keys(apps), "Target"],
    rows,
  );
}
