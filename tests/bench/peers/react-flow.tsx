// The same map in React Flow, set up as its performance guide advises.

import {
  Background,
  type Edge,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
  useEdgesState,
  useNodesState,
  type Viewport,
} from "@xyflow/react";

import { type JSX, memo } from "react";
import { createRoot } from "react-dom/client";
import type { Box } from "../../support/geometry.ts";

export type CardNode = Node<{ text: string }>;

export interface Saved {
  nodes: CardNode[];
  edges: Edge[];
  viewport: Viewport;
  pane: Box;
}

const Card = memo(({ data }: NodeProps<CardNode>) => (
  <div className="card">
    <Handle type="target" position={Position.Top} />
    {data.text}
    <Handle type="source" position={Position.Bottom} />
  </div>
));

const nodeTypes = { card: Card };
const edgeOptions = { markerEnd: { type: MarkerType.ArrowClosed } };

function App({ saved }: { saved: Saved }): JSX.Element {
  const [nodes, , onNodesChange] = useNodesState(saved.nodes);
  const [edges, , onEdgesChange] = useEdgesState(saved.edges);
  const { x, y, width, height } = saved.pane;
  // In a fixed, transparent box Chromium gives the nodes many layers, which costs React Flow dearly.
  return (
    <div style={{ position: "absolute", left: x, top: y, width, height, background: "#faf9f5" }}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        onNodesChange={onNodesChange}
        onEdgesChange={onEdgesChange}
        nodeTypes={nodeTypes}
        defaultEdgeOptions={edgeOptions}
        defaultViewport={saved.viewport}
        minZoom={0.002}
        maxZoom={3}
        panOnScroll
        panOnScrollSpeed={1}
        onlyRenderVisibleElements
      >
        <Background gap={24} />
      </ReactFlow>
    </div>
  );
}

const root = document.body.appendChild(document.createElement("div"));
createRoot(root).render(<App saved={JSON.parse(localStorage.flow)} />);
