// Draws Markdown's styles on the lines in view, and the app's marks, labels and notes.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, WidgetType } from "@codemirror/view";

/** @import { Text } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Ask, LineStyle, Marks, Note, Settings } from "./bridge.d.ts" */

/** No more of a line is styled, so that a key costs the same in one of any length. */
const STYLED_LENGTH = 5000;

/** @param {Ask} ask */
export function lineStyles(ask) {
  /** The styles of the lines that were last in view. @type {Map<string, LineStyle>} */
  let known = new Map();

  /** @param {EditorView} view */
  function decorate({ state: { doc }, viewport }) {
    const earlier = known;
    known = new Map();
    const ranges = [];
    for (let start = viewport.from; start <= viewport.to; ) {
      const line = doc.lineAt(start);
      const text = line.text.slice(0, STYLED_LENGTH);
      const style = earlier.get(text) ?? ask("line_style", text);
      known.set(text, style);
      const attributes = { class: text ? style.line : "blank", ...(text && { dir: "auto" }) };
      ranges.push(Decoration.line({ attributes }).range(line.from));
      for (const [[from, to], name] of style.spans) {
        ranges.push(Decoration.mark({ class: name }).range(line.from + from, line.from + to));
      }
      start = line.to + 1;
    }
    return Decoration.set(ranges, true);
  }

  /** Whether it is typing within a plain paragraph that stays plain. @param {ViewUpdate} update */
  function keepsStyles({ changes, startState, state, viewportMoved }) {
    const before = startState.doc.lineAt(startState.selection.main.head);
    if (viewportMoved || state.doc.lines !== startState.doc.lines) return false;
    if (
      changes.touchesRange(0, before.from) ||
      changes.touchesRange(before.to + 1, changes.length)
    ) {
      return false;
    }
    const [was, text] = [before, state.doc.line(before.number)].map((line) =>
      line.text.slice(0, STYLED_LENGTH),
    );
    const isPlain = (/** @type {LineStyle | undefined} */ style) =>
      style?.line === "" && style.spans.length === 0;
    if (!was || !text || !isPlain(known.get(was))) return false;
    if (text === was) return true;
    known.delete(was);
    known.set(text, ask("line_style", text));
    return isPlain(known.get(text));
  }

  const plugin = (/** @type {EditorView} */ view) => ({
    decorations: decorate(view),
    /** @param {ViewUpdate} update */
    update(update) {
      if (update.docChanged && keepsStyles(update)) {
        this.decorations = this.decorations.map(update.changes);
      } else if (update.docChanged || update.viewportChanged) {
        this.decorations = decorate(update.view);
      }
    },
  });
  return ViewPlugin.define(plugin, { decorations: (value) => value.decorations });
}

class NoteWidget extends WidgetType {
  /** @param {Note} note @param {Ask} ask @param {Settings} settings */
  constructor(note, ask, settings) {
    super();
    this.note = note;
    this.ask = ask;
    this.settings = settings;
  }

  /** @param {NoteWidget} other */
  eq(other) {
    return other.note.id === this.note.id;
  }

  toDOM() {
    const note = Object.assign(document.createElement("div"), { className: "note", role: "note" });
    note.append(
      Object.assign(document.createElement("p"), { dir: "auto", textContent: this.note.text }),
    );
    for (const name of /** @type {const} */ (["discuss", "resolve"])) {
      const button = Object.assign(document.createElement("button"), {
        textContent: this.settings[name],
      });
      // The second click of a double click would land on the next note.
      button.addEventListener("click", (event) => event.detail > 1 || this.ask(name, this.note.id));
      note.append(button);
    }
    const holder = Object.assign(document.createElement("div"), { className: "note-holder" });
    holder.append(note);
    return holder;
  }
}

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
export const setMarks = StateEffect.define();

/** @param {Ask} ask @param {Settings} settings */
export function marks(ask, settings) {
  /** @param {Marks} given @param {Text} doc */
  function decorate({ marks, labels, notes }, doc) {
    const ranges = marks.map(([[from, to], name]) =>
      Decoration.mark({ class: name }).range(from, to),
    );
    /** @type {Map<number, Set<string>>} */
    const byLine = new Map();
    for (const [offset, label] of labels) {
      const start = doc.lineAt(offset).from;
      byLine.set(start, (byLine.get(start) ?? new Set()).add(label));
    }
    for (const [start, names] of byLine) {
      ranges.push(
        Decoration.line({ attributes: { "data-label": [...names].join(" · ") } }).range(start),
      );
    }
    for (const note of notes) {
      const widget = new NoteWidget(note, ask, settings);
      ranges.push(
        Decoration.widget({ widget, block: true, side: -1 }).range(doc.lineAt(note.offset).from),
      );
    }
    return Decoration.set(ranges, true);
  }

  return StateField.define({
    create: () => Decoration.none,
    update(decorations, transaction) {
      const given = transaction.effects.find((effect) => effect.is(setMarks));
      return given
        ? decorate(given.value, transaction.newDoc)
        : decorations.map(transaction.changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}
