// What the pages of the two tree libraries share.

import type { Box } from "../../support/geometry.ts";

export interface TreeNode {
  id: string;
  topic: string;
  children: TreeNode[];
}

export interface SavedTree {
  root: TreeNode;
  pane: Box;
}

/** Each acts on the root's first branch. */
interface Peer {
  toggleFold(): unknown;
  addCard(text: string): unknown;
  isFolded(): boolean;
}

/** The saved tree, and a box for it where Mindmap has its map. */
export function load(): { root: TreeNode; box: HTMLElement } {
  const { root, pane }: SavedTree = JSON.parse(localStorage.tree);
  const box = document.body.appendChild(document.createElement("div"));
  box.style.cssText = `position: absolute; left: ${pane.x}px; top: ${pane.y}px;
    width: ${pane.width}px; height: ${pane.height}px; background: #faf9f5`;
  return { root, box };
}

/** Says that the tree is drawn, and lets the benchmark act on it. */
export function announce(peer: Peer): void {
  Object.assign(window, { peer });
  document.body.className = "drawn";
}
