// The seeded projects, which crates/mindmap-canvas/examples/bench.rs makes through the real core.

import { execFileSync } from "node:child_process";
import { crc32 } from "node:zlib";
import type { Box, Point } from "../support/geometry.ts";

export interface SeedCard extends Box {
  id: string;
  parent: string | null;
  text: string;
}

export interface Seed {
  turns: number;
  /** The project's entries in localStorage. */
  shelf: Record<string, string>;
  cameraKey: string;
  cards: SeedCard[];
  links: { id: string; source: string; target: string; label: string }[];
}

/** Milliseconds for a quote check in a record of so many words. */
export interface Check {
  words: number;
  first: number;
  later: number[];
}

export interface Camera {
  offset: Point;
  zoom: number;
}

export type View = "fitted" | "100%";

export function runNative(): { seeds: Seed[]; checks: Check[] } {
  const command = "run --quiet --profile fast --package mindmap-canvas --example bench".split(" ");
  const stdio = ["ignore", "pipe", "inherit"] as const;
  return JSON.parse(
    execFileSync("cargo", command, { stdio: [...stdio], maxBuffer: 1 << 28 }).toString(),
  );
}

/** The stored record of a closed tab that had this camera. See docs/storage.md. */
export function cameraRecord(camera: Camera): string {
  const head = { fields: { "view.camera": [JSON.stringify(camera)] }, adopted: [] };
  const line = `2 0 ${JSON.stringify(head)}`;
  return crc32(line).toString(16).padStart(8, "0") + line;
}

/** A camera on the middle of the map, and a point on the nearest linked card with no children. */
export function frame(seed: Seed, pane: Box, view: View): { camera: Camera; grip: Point } {
  const width = Math.max(...seed.cards.map((card) => card.x + card.width));
  const height = Math.max(...seed.cards.map((card) => card.y + card.height));
  const zoom = view === "100%" ? 1 : 0.85 * Math.min(pane.width / width, pane.height / height);

  const parents = new Set(seed.cards.map((card) => card.parent));
  const linked = new Set(seed.links.flatMap((link) => [link.source, link.target]));
  const distance = (card: SeedCard): number =>
    Math.hypot(card.x + (card.width - width) / 2, card.y + (card.height - height) / 2);
  const [card] = seed.cards
    .filter((card) => !card.parent && !parents.has(card.id) && linked.has(card.id))
    .sort((left, right) => distance(left) - distance(right));
  // Far away a card is a pixel or two high, so its middle is put exactly on one.
  const x = Math.round(pane.width / 2 + (card.x + (card.width - width) / 2) * zoom);
  const y = Math.round(pane.height / 2 + (card.y + (card.height - height) / 2) * zoom);
  const offset = {
    x: Math.round(x - (card.x + card.width / 2) * zoom),
    y: y - (card.y + card.height / 2) * zoom,
  };
  if (zoom === 1) offset.y = Math.round(offset.y);
  return { camera: { offset, zoom }, grip: { x: pane.x + x, y: pane.y + y } };
}
