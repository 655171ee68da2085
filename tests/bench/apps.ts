// The two apps, each with a way to serve it and to save a seeded map where it will look.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import type { Position } from "@xyflow/react";
import { build } from "esbuild";
import type { Box } from "../support/geometry.ts";
import { type Listening, listen } from "../support/listen.ts";
import { serveSite } from "../support/sites.ts";
import type { CardNode, Saved } from "./react-flow.tsx";
import { type Camera, cameraRecord, type Seed } from "./seeds.ts";

export interface App {
  site: Listening;
  storage(seed: Seed, camera: Camera, pane: Box): Record<string, string>;
  /** Matches once the first cards have been drawn. */
  drawn: string;
  /** The element whose transform is the camera's. */
  viewport: string;
  /** The turn of the wheel, with Ctrl held, that zooms by `factor`. */
  wheelFor(factor: number): number;
}

export async function mindmap(): Promise<App> {
  return {
    site: await serveSite(),
    storage: (seed, camera) => ({ ...seed.shelf, [seed.cameraKey]: cameraRecord(camera) }),
    drawn: ".map-card, .far canvas[width]",
    viewport: ".map-world",
    wheelFor: (factor) => -100 * Math.log(factor),
  };
}

const PAGE = `<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="flow.css">
<style>.card { box-sizing: border-box; height: 100%; padding: 9px 12px; border: 1px solid #c9c2b0;
border-radius: 10px; background: #fff; font: 15px/21px "Noto Serif", Georgia, serif }</style>
<script type="module" src="app.js"></script><body>`;

export async function reactFlow(): Promise<App> {
  const { outputFiles } = await build({
    entryPoints: { app: "./react-flow.tsx", flow: "@xyflow/react/dist/style.css" },
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    define: { "process.env.NODE_ENV": '"production"' },
    bundle: true,
    minify: true,
    format: "esm",
    outdir: "/",
    write: false,
  });
  const server = createServer(({ url = "/" }, response) => {
    const file = outputFiles.find((file) => url !== "/" && file.path.endsWith(url.slice(1)));
    const type = file ? (url.endsWith(".js") ? "javascript" : "css") : "html";
    response.writeHead(200, { "content-type": `text/${type}` }).end(file?.contents ?? PAGE);
  });
  return {
    site: await listen(server),
    storage: (seed, { offset, zoom }, pane) => {
      const edges = seed.links.map((link) => ({ ...link, label: link.label || undefined }));
      const saved: Saved = { nodes: nodesOf(seed), edges, viewport: { ...offset, zoom }, pane };
      return { flow: JSON.stringify(saved) };
    },
    drawn: ".react-flow__node",
    viewport: ".react-flow__viewport",
    wheelFor: (factor) => -Math.log2(factor) / (process.platform === "darwin" ? 0.02 : 0.002),
  };
}

/** With sizes and handles given, React Flow need not draw a node to learn them. */
function nodesOf({ cards }: Seed): CardNode[] {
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
