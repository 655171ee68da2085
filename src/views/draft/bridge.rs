//! The typed edge of CodeMirror. `web/editor/bridge.d.ts` is the other side.

use crate::runtime::{dispatch, peek};
use mindmap_app::draft::{
    DraftIntent, DraftMarks, EditorEvent, FinishTyping, Replacement, markdown,
};
use mindmap_core::NoteId;
use mindmap_formats::import::pasted_html;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(js_namespace = MindmapEditor)]
extern "C" {
    #[wasm_bindgen(js_name = Editor)]
    type CodeMirror;

    #[wasm_bindgen(constructor, js_class = "Editor")]
    fn new(host: &HtmlElement, settings: &str, answer: &Answer) -> CodeMirror;
    #[wasm_bindgen(method)]
    fn change(this: &CodeMirror, changes: &str, is_undoable: bool);
    #[wasm_bindgen(method)]
    fn length(this: &CodeMirror) -> u32;
    #[wasm_bindgen(method)]
    fn mark(this: &CodeMirror, marks: &str);
    #[wasm_bindgen(method, js_name = moveCaret)]
    fn move_caret(this: &CodeMirror, offset: u32, takes_focus: bool);
    #[wasm_bindgen(method)]
    fn run(this: &CodeMirror, command: &str);
    #[wasm_bindgen(method)]
    fn destroy(this: &CodeMirror);
}

type Answer = Closure<dyn Fn(String) -> String>;

/// CodeMirror's own phrases, and their messages.
const PHRASES: [(&str, &str); 12] = [
    ("Find", "find-title"),
    ("Replace", "search-replacement"),
    ("next", "search-next"),
    ("previous", "search-previous"),
    ("match case", "search-case"),
    ("replace", "search-replace"),
    ("replace all", "search-replace-all"),
    ("close", "close"),
    ("current match", "search-match"),
    ("on line", "search-line"),
    ("replaced match on line $", "search-replaced"),
    ("replaced $ matches", "search-replaced"),
];

#[derive(Serialize)]
struct Settings<'a> {
    text: &'a str,
    label: String,
    placeholder: String,
    discuss: String,
    resolve: String,
    phrases: BTreeMap<&'a str, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Event(EditorEvent),
    Blur,
    LineStyle(String),
    NextMarker(String),
    PastedHtml(String),
    Discuss(NoteId),
    Resolve(NoteId),
}

fn answer(request: String) -> String {
    match serde_json::from_str(&request).expect("both sides of the bridge have the same types") {
        Request::LineStyle(line) => return to_json(&markdown::line_style(&line)),
        Request::NextMarker(line) => return to_json(&markdown::next_marker(&line)),
        Request::PastedHtml(html) => {
            return to_json(&peek(|app| pasted_html(&html, app.draft_text())));
        }
        Request::Event(event) => dispatch(event),
        Request::Blur => dispatch(FinishTyping),
        Request::Discuss(note) => dispatch(DraftIntent::DiscussNote(note)),
        Request::Resolve(note) => dispatch(DraftIntent::ResolveNote(note)),
    }
    to_json(&())
}

fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("nothing here holds what JSON cannot")
}

/// What the keys do, for a screen that has none.
#[derive(Clone, Copy)]
pub enum Command {
    Undo,
    Redo,
    Search,
}

/// The editor on the page, until it is dropped.
pub struct Editor {
    code_mirror: CodeMirror,
    _answer: Answer,
}

impl Editor {
    /// The editor's script must have loaded.
    pub fn mount(host: &HtmlElement, text: &str) -> Self {
        let settings = Settings {
            text,
            label: t!("draft"),
            placeholder: t!("draft-placeholder"),
            discuss: t!("note-discuss"),
            resolve: t!("note-resolve"),
            phrases: PHRASES.into_iter().map(|(phrase, key)| (phrase, t!(key))).collect(),
        };
        let answer = Answer::new(answer);
        Self { code_mirror: CodeMirror::new(host, &to_json(&settings), &answer), _answer: answer }
    }

    pub fn change(&self, changes: &[Replacement], is_undoable: bool) {
        self.code_mirror.change(&to_json(changes), is_undoable);
    }

    pub fn replace_all(&self, insert: String, is_undoable: bool) {
        self.change(&[Replacement { from: 0, to: self.code_mirror.length(), insert }], is_undoable);
    }

    pub fn mark(&self, marks: &DraftMarks) {
        self.code_mirror.mark(&to_json(marks));
    }

    pub fn move_caret(&self, offset: u32, takes_focus: bool) {
        self.code_mirror.move_caret(offset, takes_focus);
    }

    pub fn run(&self, command: Command) {
        self.code_mirror.run(match command {
            Command::Undo => "undo",
            Command::Redo => "redo",
            Command::Search => "search",
        });
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.code_mirror.destroy();
    }
}
