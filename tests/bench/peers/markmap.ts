// The tree in markmap, with its animation off.

import type { INode, IPureNode } from "markmap-common";
import { Markmap } from "markmap-view";
import { announce, load, type TreeNode } from "./tree.ts";

const convert = ({ topic, children }: TreeNode): IPureNode => ({
  content: topic,
  children: children.map(convert),
});

const { root, box } = load();
const svg = box.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
svg.style.cssText = "width: 100%; height: 100%";
const map = Markmap.create(svg, { duration: 0 });
await map.setData(convert(root));

const branch = () => (map.state.data as INode).children[0];
await map.centerNode(branch());
announce({
  toggleFold: () => map.toggleNode(branch()),
  // It has no editing, so it is given the changed tree.
  addCard(content) {
    (branch() as IPureNode).children.push({ content, children: [] });
    return map.setData(map.state.data);
  },
  isFolded: () => Boolean(branch().payload?.fold),
});
