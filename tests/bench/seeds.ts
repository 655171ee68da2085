// The seeded projects, which crates/mindmap-canvas/examples/bench/ makes through the real core.

import { execFileSync } from "node:child_process";
import type { Box, Point } from "../support/geometry.ts";

export interface Recipe {
  cards?: number;
  /**
   * `nested`, the default, is columns of linked cards, some inside others. `branches` is the same
   * with the children beside their parents. `flat` has no children, and `tree` has one root.
   */
  shape?: "nested" | "branches" | "flat" | "tree";
  turns?: number;
  /** Steps of history, each a message and a card. */
  steps?: number;
  clips?: number;
  conversations?: number;
  camera?: Camera;
}

export interface SeedCard extends Box {
  id: string;
  parent: string | null;
  text: string;
}

export interface Seed {
  recipe: Recipe;
  /** The project as Mindmap stores it. */
  records: Record<string, string>;
  /** In the order of the outline. */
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

const made = new Map<string, Seed>();

export function makeSeed(recipe: Recipe): Seed {
  const json = JSON.stringify(recipe);
  const seed = made.get(json) ?? { recipe, ...JSON.parse(runNative(json)) };
  made.set(json, seed);
  return seed;
}

export const timeQuoteChecks = (): Check[] => JSON.parse(runNative());

function runNative(...recipe: string[]): string {
  const command = "run --quiet --profile fast --package mindmap-canvas --example bench".split(" ");
  return execFileSync("cargo", [...command, ...recipe], {
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 28,
    encoding: "utf8",
  });
}

/** The card that a scene acts on. */
export function chosenCard({ recipe, cards, links }: Seed): SeedCard {
  if (recipe.shape === "flat") return cards[0];
  // The root's first branch.
  if (recipe.shape === "tree") return cards[1];
  const parents = new Set(cards.map((card) => card.parent));
  const linked = new Set(links.flatMap((link) => [link.source, link.target]));
  const middle = middleOf(bounds(cards));
  const distance = (card: SeedCard): number =>
    Math.hypot(middleOf(card).x - middle.x, middleOf(card).y - middle.y);
  const loose = cards.filter(
    (card) => !card.parent && !parents.has(card.id) && linked.has(card.id),
  );
  return loose.sort((left, right) => distance(left) - distance(right))[0] ?? cards[0];
}

/** A camera on the map, and the point of the window that is over the chosen card. */
export function frame(seed: Seed, pane: Box, view: View): { camera: Camera; grip: Point } {
  const map = bounds(seed.cards);
  const chosen = chosenCard(seed) ?? map;
  // Far away, React Flow's handles would take a press on the very middle.
  const card = { ...middleOf(chosen), x: chosen.x + 0.7 * chosen.width };
  const centre = seed.links.length > 0 ? middleOf(map) : card;
  const fit = 0.85 * Math.min(pane.width / map.width, pane.height / map.height);
  const zoom = view === "100%" ? 1 : fit;
  // Far away a card is a pixel or two high, so the point is put exactly on one.
  const x = Math.round(pane.width / 2 + (card.x - centre.x) * zoom);
  const y = Math.round(pane.height / 2 + (card.y - centre.y) * zoom);
  const offset = { x: Math.round(x - card.x * zoom), y: y - card.y * zoom };
  if (zoom === 1) offset.y = Math.round(offset.y);
  return { camera: { offset, zoom }, grip: { x: pane.x + x, y: pane.y + y } };
}

function bounds(cards: Box[]): Box {
  const x = Math.min(0, ...cards.map((card) => card.x));
  const y = Math.min(0, ...cards.map((card) => card.y));
  const width = Math.max(0, ...cards.map((card) => card.x + card.width)) - x;
  const height = Math.max(0, ...cards.map((card) => card.y + card.height)) - y;
  return { x, y, width, height };
}

const middleOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
