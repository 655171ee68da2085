// One page with a seeded map open, driven by real input events and timed from outside.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "@playwright/test";
import type { Box, Point } from "../support/geometry.ts";
import type { App } from "./apps.ts";
import { frame, type Seed, type View } from "./seeds.ts";

export const WINDOW = { width: 1440, height: 900 };
const MOVES = 60;
/** Long enough for work that an app puts off until the hand stops, which counts too. */
const SETTLE_MS = 300;
const CTRL = 2;

/** Milliseconds: of the page's main thread, of all the browser's processes, and on the clock. */
export interface Cost {
  main: number;
  all: number;
  wall: number;
}

/** What a part needs. */
export interface Bench {
  browser: Browser;
  app: App;
  pane: Box;
  rounds: number;
  /** Narrows the maps that are compared with React Flow. */
  only: { cards?: string; view?: string; shape?: string };
}

export class Session {
  private constructor(
    readonly page: Page,
    private readonly app: App,
    private readonly tab: CDPSession,
    private readonly system: CDPSession,
    /** A point on the seed's chosen card. */
    readonly grip: Point,
  ) {}

  static async start({ browser, app, pane }: Bench, seed: Seed, view: View): Promise<Session> {
    const { camera, grip } = frame(seed, pane, view);
    const entries = app.storage(seed, camera, pane);
    const drawn = seed.cards.length > 0 ? app.drawn : (app.started ?? app.drawn);
    const page = await browser.newPage({ viewport: WINDOW, reducedMotion: "reduce" });
    await page.route(`${app.site.origin}/`, (route) =>
      route.fulfill({ contentType: "text/html", body: "" }),
    );
    await page.goto(app.site.origin);
    await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
    await page.unrouteAll();
    await page.addInitScript(`{
      const { promise, resolve, reject } = Promise.withResolvers();
      window.painted = promise;
      const timeout = setTimeout(() => reject(new Error("No card was drawn")), 120000);
      promise.then(() => clearTimeout(timeout));
      const look = () => document.querySelector(${JSON.stringify(drawn)})
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
      requestAnimationFrame(look);

      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...inputs) => {
        const instance = await instantiate(...inputs);
        window.wasmMemory ??= instance.exports?.memory;
        return instance;
      };
    }`);
    page.on("pageerror", (error) => {
      throw error;
    });
    const tab = await page.context().newCDPSession(page);
    await tab.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.goto(app.site.origin);
    await page.evaluate("painted");
    return new Session(page, app, tab, await browser.newBrowserCDPSession(), grip);
  }

  /** From the start of a return visit to the end of the first frame with cards. */
  async open(): Promise<Omit<Cost, "main">> {
    await sleep(SETTLE_MS);
    const before = await this.clocks();
    const wall = await this.reload();
    return { wall, all: (await this.clocks()).all - before.all };
  }

  async reload(): Promise<number> {
    await this.page.reload();
    return this.page.evaluate<number>("painted");
  }

  /** Waits out what follows the opening of a project, such as copying it to IndexedDB. */
  rest(): Promise<void> {
    return sleep(3000);
  }

  async measure(action: () => Promise<unknown>, count = 1): Promise<Cost> {
    await sleep(SETTLE_MS);
    const before = await this.clocks();
    const start = performance.now();
    await action();
    const expression = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";
    await this.tab.send("Runtime.evaluate", { expression, awaitPromise: true });
    const wall = (performance.now() - start) / count;
    await sleep(SETTLE_MS);
    const after = await this.clocks();
    return {
      main: (after.main - before.main) / count,
      all: (after.all - before.all) / count,
      wall,
    };
  }

  /** Carries a card round a circle and puts it back. Lifting it counts; the drop has its own row. */
  async drag(): Promise<Cost> {
    await this.mouse("mouseMoved", this.grip, 0);
    const cost = await this.measure(async () => {
      await this.mouse("mousePressed", this.grip, 1);
      for (let step = 1; step <= MOVES; step++)
        await this.mouse("mouseMoved", around(this.grip, step), 1);
    }, MOVES);
    const lifted = await this.page.locator(".lifted, .dragging").count();
    await this.mouse("mouseReleased", this.grip, 0);
    if (lifted === 0) throw new Error("The drag did not lift a card");
    return cost;
  }

  /** Scrolls the map three quarters of the way round a circle 300 px across. */
  pan(): Promise<Cost> {
    return this.moveCamera((step) => {
      const [from, to] = [around(this.grip, step * 0.75), around(this.grip, (step + 1) * 0.75)];
      return { deltaX: to.x - from.x, deltaY: to.y - from.y };
    });
  }

  /** Zooms by 2% a step: out to half the size, and most of the way back. */
  zoom(): Promise<Cost> {
    return this.moveCamera((step) => {
      const deltaY = this.camera().wheelFor(step < 35 ? 1 / 1.02 : 1.02);
      return { deltaX: 0, deltaY, modifiers: CTRL };
    });
  }

  /** Holds the card a little to one side. */
  async lift(): Promise<void> {
    await this.page.mouse.move(this.grip.x, this.grip.y);
    await this.page.mouse.down();
    await this.page.mouse.move(this.grip.x + 12, this.grip.y + 8);
    await this.page.locator(".lifted").first().waitFor();
  }

  /** Megabytes of JavaScript heap and WebAssembly memory, after a collection. */
  async memory(): Promise<number> {
    await this.tab.send("HeapProfiler.collectGarbage");
    const { usedSize } = await this.tab.send("Runtime.getHeapUsage");
    const linear = await this.page.evaluate<number>("window.wasmMemory?.buffer.byteLength ?? 0");
    return (usedSize + linear) / 1e6;
  }

  async close(): Promise<void> {
    await this.system.detach();
    await this.page.close();
  }

  private camera(): NonNullable<App["camera"]> {
    if (!this.app.camera) throw new Error("This app's camera is not known");
    return this.app.camera;
  }

  private async moveCamera(
    turn: (step: number) => { deltaX: number; deltaY: number },
  ): Promise<Cost> {
    const transform = (): Promise<string | null> =>
      this.page.locator(this.camera().element).getAttribute("style");
    const before = await transform();
    const cost = await this.measure(async () => {
      for (let step = 0; step < MOVES; step++) {
        await this.tab.send("Input.dispatchMouseEvent", {
          type: "mouseWheel",
          ...this.grip,
          ...turn(step),
        });
      }
    }, MOVES);
    if (before === (await transform())) throw new Error("The wheel did not move the map");
    return cost;
  }

  /** Resolves once the page has handled the event, so each move has a frame to itself. */
  private mouse(
    type: "mousePressed" | "mouseMoved" | "mouseReleased",
    at: Point,
    buttons: number,
  ): Promise<unknown> {
    const button = type === "mouseMoved" && buttons === 0 ? "none" : "left";
    return this.tab.send("Input.dispatchMouseEvent", {
      type,
      ...at,
      button,
      buttons,
      clickCount: 1,
    });
  }

  private async clocks(): Promise<{ main: number; all: number }> {
    const { metrics } = await this.tab.send("Performance.getMetrics");
    const { processInfo } = await this.system.send("SystemInfo.getProcessInfo");
    const main = metrics.find((metric) => metric.name === "TaskDuration")?.value ?? Number.NaN;
    return {
      main: main * 1000,
      all: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0) * 1000,
    };
  }
}

function around(start: Point, step: number): Point {
  const angle = (2 * Math.PI * step) / MOVES;
  return { x: start.x + 150 * Math.sin(angle), y: start.y + 150 * (1 - Math.cos(angle)) };
}
