//! The draft as HTML, for the clipboard and the authorship report.

use super::{events, is_web_address};
use crate::direction::is_right_to_left;
use crate::markup::Escaped;
use pulldown_cmark::{Event, Tag};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Tells a paste into a draft to take the Markdown that was copied beside the HTML.
pub const COPIED_DRAFT_CLASS: &str = "mindmap-draft";
/// How many characters of a block are searched for a letter that gives its direction.
const OPENING_LENGTH: usize = 200;

/// For the clipboard. Word processors paste it with their own headings, lists and tables.
pub fn draft_html(draft: &str) -> String {
    let body = marked_draft_html(draft, |text, _| Escaped(text).to_string());
    format!("<meta charset=\"utf-8\"><div class=\"{COPIED_DRAFT_CLASS}\">{body}</div>")
}

/// `mark` turns each piece of text into HTML, given where it stands in the draft.
pub fn marked_draft_html(draft: &str, mark: impl Fn(&str, Range<usize>) -> String) -> String {
    let mut html = String::new();
    let mut open = Vec::new();
    let mut is_table_head = false;
    let mut note_numbers = FxHashMap::default();
    let mut note_mark = |label: &str| {
        let next = note_numbers.len() + 1;
        format!("<sup>{}</sup>", note_numbers.entry(label.to_lowercase()).or_insert(next))
    };
    // A note's number goes inside its first block.
    let mut pending_mark = String::new();
    for (event, range) in events(draft) {
        match event {
            Event::Start(tag) => {
                if matches!(tag, Tag::TableHead | Tag::TableRow) {
                    is_table_head = tag == Tag::TableHead;
                }
                let (name, attributes) =
                    element(&tag, is_table_head, draft.get(range).unwrap_or_default());
                html.extend(["<", name, &attributes, ">", &std::mem::take(&mut pending_mark)]);
                open.push(name);
                if let Tag::FootnoteDefinition(label) = tag {
                    pending_mark = note_mark(&label) + " ";
                }
            }
            Event::End(_) => html.extend([
                &std::mem::take(&mut pending_mark),
                "</",
                open.pop().unwrap_or_default(),
                ">",
            ]),
            Event::Text(text) => html += &mark(&text, range),
            Event::Code(text) => html.extend(["<code>", &mark(&text, range), "</code>"]),
            Event::FootnoteReference(label) => html += &note_mark(&label),
            Event::HardBreak => html += "<br>",
            Event::Rule => html += "<hr>",
            _ => {}
        }
    }
    html
}

/// A tag's name and attributes. `source` is its Markdown.
fn element(tag: &Tag, is_table_head: bool, source: &str) -> (&'static str, String) {
    // Word does not know `dir="auto"`.
    let direction = || {
        let opening: String = source.chars().take(OPENING_LENGTH).collect();
        if is_right_to_left(&opening) { " dir=\"rtl\"" } else { " dir=\"ltr\"" }.to_owned()
    };
    let plain = |name| (name, String::new());
    match tag {
        Tag::Paragraph => ("p", direction()),
        Tag::Heading { level, .. } => {
            (["h1", "h2", "h3", "h4", "h5", "h6"][*level as usize - 1], direction())
        }
        Tag::BlockQuote(_) => ("blockquote", direction()),
        Tag::CodeBlock(_) => plain("pre"),
        Tag::List(None) => ("ul", direction()),
        Tag::List(Some(start)) => ("ol", format!(" start=\"{start}\"{}", direction())),
        Tag::Item => plain("li"),
        Tag::FootnoteDefinition(_) => ("div", " class=\"note\"".to_owned()),
        Tag::Table(_) => ("table", format!(" border=\"1\" cellspacing=\"0\"{}", direction())),
        Tag::TableHead | Tag::TableRow => plain("tr"),
        Tag::TableCell => plain(if is_table_head { "th" } else { "td" }),
        Tag::Emphasis => plain("em"),
        Tag::Strong => plain("strong"),
        Tag::Strikethrough => plain("s"),
        Tag::Link { dest_url, .. } if is_web_address(dest_url) => {
            ("a", format!(" href=\"{}\"", Escaped(dest_url)))
        }
        _ => plain("span"),
    }
}
