// CodeMirror draws only the part of a very long line that is in view. If an edit leaves none of it
// in view, as when Replace all joins every paragraph, release 6.45 divides by zero in `gapSize` and
// never recovers. So such an edit gets a fresh view.

import { EditorView } from "@codemirror/view";

/** @import { Transaction } from "@codemirror/state" */

/** The length from which CodeMirror leaves parts of a line out. */
const LONG_LINE = 20_000;

/** @param {Transaction} transaction */
function joinsIntoLongLine({ startState, newDoc }) {
  if (startState.doc.lines - newDoc.lines < 2) return false;
  for (const line of newDoc.iterLines()) if (line.length >= LONG_LINE) return true;
  return false;
}

/** @param {readonly Transaction[]} transactions @param {EditorView} view */
export function dispatchTransactions(transactions, view) {
  view.update(transactions);
  if (!transactions.some(joinsIntoLongLine)) return;
  view.setState(view.state);
  view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
}
