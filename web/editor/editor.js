// CodeMirror, set up for the draft. It reports what the writer does and draws what it is given;
// every rule is in Rust.

import {
  history,
  historyKeymap,
  isolateHistory,
  redo,
  standardKeymap,
  undo,
} from "@codemirror/commands";
import {
  closeSearchPanel,
  findNext,
  findPrevious,
  openSearchPanel,
  search,
} from "@codemirror/search";
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import { dropCursor, EditorView, keymap, placeholder } from "@codemirror/view";
import { lineStyles, marks, setMarks } from "./decorations.js";
import styles from "./editor.css";
import { markdownKeys } from "./keys.js";
import { dispatchTransactions } from "./long-lines.js";

/** @import { Ask, Input, Settings } from "./bridge.d.ts" */

/** Marks a transaction that the app made, and so need not be told of. */
const fromApp = Annotation.define();

const searchKeys = [
  { key: "Mod-f", run: openSearchPanel },
  { key: "Mod-g", run: findNext, shift: findPrevious },
  { key: "Escape", run: closeSearchPanel },
].map((binding) => ({ ...binding, scope: "editor search-panel" }));

/** @param {Transaction} transaction @returns {Input} */
function inputOf(transaction) {
  if (transaction.isUserEvent("undo")) return "undo";
  if (transaction.isUserEvent("redo")) return "redo";
  const pastes = ["input.paste", "input.drop", "move"];
  return pastes.some((name) => transaction.isUserEvent(name)) ? "pasted" : "typed";
}

/** @param {Ask} ask @param {Transaction} transaction */
function report(ask, transaction) {
  if (transaction.annotation(fromApp) || !(transaction.docChanged || transaction.selection)) return;
  /** @type {import("./bridge.d.ts").Replacement[]} */
  const changes = [];
  transaction.changes.iterChanges((from, to, _start, _end, inserted) => {
    changes.push({ from, to, insert: inserted.toString() });
  });
  const { from, to } = transaction.newSelection.main;
  ask("event", { changes, input: inputOf(transaction), selection: [from, to] });
}

/** JSON cannot carry half of a surrogate pair to Rust. @param {string} _key @param {unknown} value */
const wellFormed = (_key, value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

export class Editor {
  #view;

  /**
   * @param {HTMLElement} host
   * @param {string} settingsJson
   * @param {(request: string) => string} answer
   */
  constructor(host, settingsJson, answer) {
    /** @type {Settings} */
    const settings = JSON.parse(settingsJson);
    /** @type {Ask} */
    const ask = (name, argument) =>
      JSON.parse(answer(JSON.stringify({ [name]: argument }, wellFormed)));

    // The page's policy forbids style elements, which CodeMirror does without in a shadow root.
    const root = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];

    const extensions = [
      // Offsets must agree with Rust's, so a carriage return stays a character.
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, "\n")),
      EditorState.phrases.of(settings.phrases),
      EditorView.contentAttributes.of({
        "aria-label": settings.label,
        spellcheck: "true",
        autocorrect: "on",
        autocapitalize: "on",
        tabindex: "0",
      }),
      EditorView.lineWrapping,
      EditorView.perLineTextDirection.of(true),
      placeholder(settings.placeholder),
      dropCursor(),
      history(),
      search({ top: true }),
      keymap.of([...markdownKeys(ask), ...searchKeys, ...historyKeymap, ...standardKeymap]),
      lineStyles(ask),
      marks(ask, settings),
      EditorView.updateListener.of(({ transactions }) => {
        for (const transaction of transactions) report(ask, transaction);
      }),
      EditorView.domEventHandlers({
        blur: () => void ask("blur", null),
        // Typing over styled text, Chromium would add a style attribute, which the policy forbids.
        beforeinput({ inputType, data, cancelable }, view) {
          const isOverText = inputType === "insertText" && !view.state.selection.main.empty;
          if (!isOverText || !data || !cancelable) return false;
          view.dispatch(view.state.replaceSelection(data), {
            userEvent: "input.type",
            scrollIntoView: true,
          });
          return true;
        },
        paste(event, view) {
          const html = event.clipboardData?.getData("text/html");
          const markdown = html && ask("pasted_html", html);
          if (!markdown) return false;
          view.dispatch(view.state.replaceSelection(markdown), {
            userEvent: "input.paste",
            scrollIntoView: true,
          });
          return true;
        },
        // The page opens dropped files itself.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
      }),
    ];
    this.#view = new EditorView({
      doc: settings.text,
      extensions,
      root,
      parent: root,
      dispatchTransactions,
    });
  }

  /** @param {string} changesJson @param {boolean} isUndoable */
  change(changesJson, isUndoable) {
    const annotations = [
      fromApp.of(true),
      isolateHistory.of("full"),
      Transaction.addToHistory.of(isUndoable),
    ];
    this.#view.dispatch({ changes: JSON.parse(changesJson), annotations });
  }

  /** @returns {number} */
  length() {
    return this.#view.state.doc.length;
  }

  /** @param {string} marksJson */
  mark(marksJson) {
    this.#view.dispatch({ effects: setMarks.of(JSON.parse(marksJson)) });
  }

  /** @param {number} offset @param {boolean} takesFocus */
  moveCaret(offset, takesFocus) {
    const anchor = Math.min(offset, this.length());
    const effects = EditorView.scrollIntoView(anchor, {
      y: takesFocus ? "nearest" : "center",
      yMargin: 48,
    });
    this.#view.dispatch({ selection: { anchor }, effects, annotations: fromApp.of(true) });
    if (takesFocus) this.#view.focus();
  }

  /** @param {"undo" | "redo" | "search"} command */
  run(command) {
    ({ undo, redo, search: openSearchPanel })[command](this.#view);
  }

  destroy() {
    this.#view.destroy();
  }
}
