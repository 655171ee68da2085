// CodeMirror with nothing but wrapped lines, undo and the usual keys, in the page's font and width.

import {
  history,
  standardKeymap,
} from "../../../web/node_modules/@codemirror/commands/dist/index.js";
import { EditorView, keymap } from "../../../web/node_modules/@codemirror/view/dist/index.js";

const page = EditorView.theme({
  "&": { width: "44rem", height: "780px" },
  ".cm-scroller": { font: "17px/1.65 'Noto Serif', Georgia, serif" },
});
const spellcheck = EditorView.contentAttributes.of({ spellcheck: "true" });
new EditorView({
  extensions: [page, spellcheck, EditorView.lineWrapping, history(), keymap.of(standardKeymap)],
  parent: document.body,
});
