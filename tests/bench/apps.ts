// Mindmap and what it is measured against, each with a way to serve it and to give it a seed.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import type { Position } from "@xyflow/react";
import { build } from "esbuild";
import type { Box } from "../support/geometry.ts";
import { type Listening, listen } from "../support/listen.ts";
import { serveSite } from "../support/sites.ts";
import type { CardNode, Saved } from "./peers/react-flow.tsx";
import type { SavedTree, TreeNode } from "./peers/tree.ts";
import { type Camera, makeSeed, type Seed, type SeedCard } from "./seeds.ts";

export interface App {
  site: Listening;
  /** What to put in localStorage. */
  storage(seed: Seed, camera: Camera, pane: Box): Record<string, string>;
  /** Matches once the first cards have been drawn. */
  drawn: string;
  /** Matches once a project with no cards is shown. */
  started?: string;
  camera?: {
    /** The element whose transform it is. */
    element: string;
    /** The turn of the wheel, with Ctrl held, that zooms by `factor`. */
    wheelFor(factor: number): number;
  };
}

type Peer = App & AsyncDisposable;

export async function mindmap(): Promise<App> {
  return {
    site: await serveSite(),
    storage: ({ recipe }, camera) => makeSeed({ ...recipe, camera }).records,
    drawn: ".map-card, .far canvas[width]",
    started: "main .composer",
    camera: { element: ".map-world", wheelFor: (factor) => -100 * Math.log(factor) },
  };
}

const CARD_STYLE = `<style>.card { box-sizing: border-box; height: 100%; padding: 9px 12px;
border: 1px solid #c9c2b0; border-radius: 10px; background: #fff;
font: 15px/21px "Noto Serif", Georgia, serif }</style>`;

export async function reactFlow(): Promise<Peer> {
  const entries = { app: "./react-flow.tsx", style: "@xyflow/react/dist/style.css" };
  return {
    ...(await servePeer(entries, CARD_STYLE)),
    storage: (seed, { offset, zoom }, pane) => {
      const saved: Saved = { ...flowOf(seed), viewport: { ...offset, zoom }, pane };
      return { flow: JSON.stringify(saved) };
    },
    drawn: ".react-flow__node",
    camera: {
      element: ".react-flow__viewport",
      wheelFor: (factor) => -Math.log2(factor) / (process.platform === "darwin" ? 0.02 : 0.002),
    },
  };
}

export const mindElixir = (): Promise<Peer> =>
  treeLibrary({ app: "./mind-elixir.ts", style: "mind-elixir/style.css" });

export const markmap = (): Promise<Peer> => treeLibrary({ app: "./markmap.ts" });

/** A textarea with the composer's font and greatest size, and no script. */
export async function bareField(): Promise<Peer> {
  const field = `<main><textarea aria-label="Message" style="width: 345px; height: 35dvh;
font: 15px/1.45 'Noto Serif', Georgia, serif"></textarea></main>`;
  return { ...(await servePeer({}, field)), storage: () => ({}), drawn: "textarea" };
}

export async function bareEditor(): Promise<Peer> {
  return {
    ...(await servePeer({ app: "./codemirror.js" })),
    storage: () => ({}),
    drawn: ".cm-content",
  };
}

async function treeLibrary(entries: Record<string, string>): Promise<Peer> {
  return {
    ...(await servePeer(entries)),
    storage: ({ cards }, _, pane) => {
      const saved: SavedTree = { root: treeOf(cards), pane };
      return { tree: JSON.stringify(saved) };
    },
    drawn: "body.drawn",
  };
}

/** Serves a page with a production bundle of the entries, `app` and `style`. */
async function servePeer(
  entryPoints: Record<string, string>,
  markup = "",
): Promise<{ site: Listening } & AsyncDisposable> {
  const { outputFiles } = await build({
    entryPoints,
    absWorkingDir: fileURLToPath(new URL("peers", import.meta.url)),
    define: { "process.env.NODE_ENV": '"production"' },
    bundle: true,
    minify: true,
    format: "esm",
    outdir: "/",
    write: false,
  });
  const page = [
    '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">',
    entryPoints.style ? '<link rel="stylesheet" href="style.css">' : "",
    entryPoints.app ? '<script type="module" src="app.js"></script>' : "",
    `<body>${markup}`,
  ].join("");
  const server = createServer(({ url = "/" }, response) => {
    const file = outputFiles.find((file) => url !== "/" && file.path.endsWith(url.slice(1)));
    const type = file ? (url.endsWith(".js") ? "javascript" : "css") : "html";
    response.writeHead(200, { "content-type": `text/${type}` }).end(file?.contents ?? page);
  });
  const site = await listen(server);
  return { site, [Symbol.asyncDispose]: () => site.close() };
}

function treeOf(cards: SeedCard[]): TreeNode {
  const nodes = new Map<string | null, TreeNode>();
  for (const { id, parent, text } of cards) {
    const node = { id, topic: text, children: [] };
    nodes.set(id, node).get(parent)?.children.push(node);
  }
  return nodes.get(cards[0].id) as TreeNode;
}

/** A branch is an edge to React Flow, and a child that lies inside its parent is a sub-flow. */
function flowOf({ recipe, cards, links }: Seed): Pick<Saved, "nodes" | "edges"> {
  const edges = links.map((link) => ({ ...link, label: link.label || undefined }));
  if (recipe.shape !== "branches") return { nodes: nodesOf(cards), edges };
  const branches = cards.flatMap(({ id, parent }) =>
    parent ? { id: `to-${id}`, source: parent, target: id } : [],
  );
  const nodes = nodesOf(cards.map((card) => ({ ...card, parent: null })));
  return { nodes, edges: [...edges, ...branches] };
}

/** With sizes and handles given, React Flow need not draw a node to learn them. */
function nodesOf(cards: SeedCard[]): CardNode[] {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return cards.map(({ id, parent, text, x, y, width, height }) => {
    const origin = byId.get(parent ?? "") ?? { x: 0, y: 0 };
    return {
      id,
      type: "card",
      parentId: parent ?? undefined,
      data: { text },
      position: { x: x - origin.x, y: y - origin.y },
      width,
      height,
      handles: [
        { type: "target", position: "top" as Position, x: width / 2, y: 0 },
        { type: "source", position: "bottom" as Position, x: width / 2, y: height },
      ],
    };
  });
}
