// The tree in mind-elixir.

import MindElixir from "mind-elixir";
import { announce, load } from "./tree.ts";

const { root, box } = load();
const el = box.appendChild(document.createElement("div"));
el.style.height = "100%";
const map = new MindElixir({ el, direction: MindElixir.SIDE, contextMenu: false, toolBar: false });
await map.init({ nodeData: root });

const branch = () => map.findEle(root.children[0].id);
announce({
  toggleFold: () => map.expandNode(branch()),
  addCard: (topic) => map.addChild(branch(), { id: "new", topic }),
  isFolded: () => branch().nodeObj.expanded === false,
});
