// Medians, ratios and Markdown tables.

/** Samples by name. */
export class Samples {
  private readonly taken = new Map<string, number[]>();

  add(name: string, value: number): void {
    this.taken.set(name, [...(this.taken.get(name) ?? []), value]);
  }

  median(name: string): number {
    return median(this.taken.get(name) ?? []);
  }

  /** How many times less `ours name` is than `theirs name`. */
  ratio = (name: string): number => this.median(`theirs ${name}`) / this.median(`ours ${name}`);

  cell = (name: string): string => {
    const [ours, theirs] = [`ours ${name}`, `theirs ${name}`].map((it) => figure(this.median(it)));
    return `${ours} / ${theirs} (${figure(this.ratio(name))}×)`;
  };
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
