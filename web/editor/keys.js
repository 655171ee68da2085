// The keys that write Markdown.

import { EditorSelection } from "@codemirror/state";

/** @import { Command, KeyBinding } from "@codemirror/view" */
/** @import { Ask } from "./bridge.d.ts" */

/** Puts `mark` around the selection, or takes it away. @param {string} mark @returns {Command} */
const toggleAround = (mark) => (view) => {
  const { state } = view;
  let { from, to } = state.selection.main;
  // Markdown does not allow a space just inside a mark.
  const selected = state.sliceDoc(from, to);
  to -= selected.length - selected.trimEnd().length;
  from = to - selected.trim().length;
  const size = mark.length;
  const isMarked =
    state.sliceDoc(Math.max(from - size, 0), from) === mark &&
    state.sliceDoc(to, to + size) === mark;
  const changes = isMarked
    ? [
        { from: from - size, to: from },
        { from: to, to: to + size },
      ]
    : [
        { from, insert: mark },
        { from: to, insert: mark },
      ];
  const shift = isMarked ? -size : size;
  view.dispatch({
    changes,
    selection: EditorSelection.range(from + shift, to + shift),
    userEvent: "input",
  });
  return true;
};

/** @param {number} level @returns {Command} */
const toggleHeading = (level) => (view) => {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const present = /^#+ /.exec(line.text)?.[0] ?? "";
  const wanted = `${"#".repeat(level)} `;
  const changes = view.state.changes({
    from: line.from,
    to: line.from + present.length,
    insert: present === wanted ? "" : wanted,
  });
  view.dispatch({ changes, selection: view.state.selection.map(changes, 1), userEvent: "input" });
  return true;
};

/** @param {Ask} ask @returns {Command} */
const breakLine = (ask) => (view) => {
  const { head, empty } = view.state.selection.main;
  const line = view.state.doc.lineAt(head);
  const marker = empty && head === line.to ? ask("next_marker", line.text) : null;
  const edit =
    marker === ""
      ? { changes: { from: line.from, to: line.to } }
      : view.state.replaceSelection(`\n${marker ?? ""}`);
  view.dispatch({ ...edit, scrollIntoView: true, userEvent: "input" });
  return true;
};

/** @param {Ask} ask @returns {KeyBinding[]} */
export const markdownKeys = (ask) => [
  { key: "Enter", run: breakLine(ask) },
  { key: "Mod-b", run: toggleAround("**") },
  { key: "Mod-i", run: toggleAround("_") },
  ...[1, 2, 3].map((level) => ({ key: `Mod-Alt-${level}`, run: toggleHeading(level) })),
];
