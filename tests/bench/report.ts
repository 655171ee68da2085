// Medians, ratios and Markdown tables.

const FRAME_MS = 1000 / 60;

/** Samples by name. */
export class Samples {
  private readonly taken = new Map<string, number[]>();

  add(name: string, value: number): void {
    this.taken.set(name, [...(this.taken.get(name) ?? []), value]);
  }

  /** Adds each of several clocks' readings under `name clock`. */
  addAll(name: string, readings: object): void {
    for (const [clock, value] of Object.entries(readings)) this.add(`${name} ${clock}`, value);
  }

  median(name: string): number {
    return median(this.taken.get(name) ?? []);
  }

  /** The medians of `ours name` and `theirs name`. */
  pair = (name: string): [ours: number, theirs: number] => [
    this.median(`ours ${name}`),
    this.median(`theirs ${name}`),
  ];

  /** How many times less ours is than theirs. */
  ratio = (name: string): number => this.pair(name)[1] / this.pair(name)[0];

  cell = (name: string, isTie = false): string =>
    `${this.pair(name).map(figure).join(" / ")} (${isTie ? "a tie" : `${figure(this.ratio(name))}×`})`;
}

/** Whether both wall times are the same whole number of frames, and so say nothing of the work. */
export function isFrameRateTie(ours: number, theirs: number): boolean {
  const frames = Math.round(ours / FRAME_MS) * FRAME_MS;
  return [ours, theirs].every((time) => Math.abs(time - frames) <= 1);
}

export function median(values: number[]): number {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const figure = (value: number): string => value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0);

export const count = (value: number): string => value.toLocaleString("en");

/** A missed target is named, and makes the run fail. */
export function verdict(target: string, isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return `${target}: ${isMet ? "met" : "**missed**"}`;
}

export function table(title: string, head: string[], rows: string[][]): void {
  if (rows.length === 0) return;
  const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
