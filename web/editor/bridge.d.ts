// What crosses between the editor and src/views/draft/bridge.rs, as JSON. Offsets count UTF-16 units.

export type Range = [from: number, to: number];
export type Replacement = { from: number; to: number; insert: string };
export type Input = "typed" | "pasted" | "undo" | "redo";

export type Settings = {
  text: string;
  label: string;
  placeholder: string;
  discuss: string;
  resolve: string;
  /** Translations of CodeMirror's own English phrases. */
  phrases: Record<string, string>;
};

export type Note = { id: number; offset: number; text: string };
export type Marks = { marks: [Range, string][]; labels: [number, string][]; notes: Note[] };
export type LineStyle = { line: string; spans: [Range, string][] };

/** Each request that the editor can make, with its argument and its answer. */
type Requests = {
  event: [{ changes: Replacement[]; input: Input; selection: Range }, null];
  blur: [null, null];
  line_style: [string, LineStyle];
  next_marker: [string, string | null];
  /** The Markdown for a formatted paste, unless its plain text will do. */
  pasted_html: [string, string | null];
  discuss: [number, null];
  resolve: [number, null];
};

export type Ask = <Name extends keyof Requests>(
  name: Name,
  argument: Requests[Name][0],
) => Requests[Name][1];
