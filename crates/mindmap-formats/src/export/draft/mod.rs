//! Writes the draft, which is Markdown, as it looks in the editor.

mod docx;
mod html;

pub use html::{COPIED_DRAFT_CLASS, draft_html, marked_draft_html};

use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DraftFormat {
    Word,
    Markdown,
}

impl DraftFormat {
    pub const ALL: [Self; 2] = [Self::Word, Self::Markdown];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Word => "docx",
            Self::Markdown => "md",
        }
    }

    pub fn write(self, draft: &str) -> Vec<u8> {
        match self {
            Self::Word => docx::write(draft),
            Self::Markdown => {
                [draft, if draft.ends_with('\n') { "" } else { "\n" }].concat().into()
            }
        }
    }
}

/// Whether a link may lead there. Any other address could run a script or open a file.
pub(crate) fn is_web_address(address: &str) -> bool {
    let starts_with = |scheme: &str| {
        address.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    };
    ["https://", "http://", "mailto:"].into_iter().any(starts_with)
}

/// The draft's parts, each with its place. As prose needs it, every line break is kept, HTML is
/// text, an indented paragraph is not code, and a picture is a link.
fn events(draft: &str) -> Vec<(Event<'_>, Range<usize>)> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
    let mut events = Vec::new();
    let mut is_indented = false;
    for (event, range) in Parser::new_ext(draft, options).into_offset_iter() {
        let event = match event {
            Event::InlineHtml(tag) if matches!(&*tag, "<br>" | "<br/>" | "<br />") => {
                Event::HardBreak
            }
            Event::SoftBreak => Event::HardBreak,
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                push_lines(&mut events, text, range);
                continue;
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                is_indented = true;
                Event::Start(Tag::Paragraph)
            }
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(end @ (TagEnd::CodeBlock | TagEnd::HtmlBlock)) => {
                events.pop_if(|(last, _)| *last == Event::HardBreak);
                let is_paragraph = end == TagEnd::HtmlBlock || std::mem::take(&mut is_indented);
                Event::End(if is_paragraph { TagEnd::Paragraph } else { end })
            }
            Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                Event::Start(Tag::Link { link_type, dest_url, title, id })
            }
            Event::End(TagEnd::Image) => Event::End(TagEnd::Link),
            event => event,
        };
        events.push((event, range));
    }
    events
}

fn push_lines<'a>(
    events: &mut Vec<(Event<'a>, Range<usize>)>,
    text: CowStr<'a>,
    range: Range<usize>,
) {
    if !text.contains('\n') {
        return events.push((Event::Text(text), range));
    }
    let mut start = range.start;
    for line in text.split_inclusive('\n') {
        let words = line.trim_end_matches('\n');
        events.push((Event::Text(words.to_owned().into()), start..start + words.len()));
        start += line.len();
        if line.ends_with('\n') {
            events.push((Event::HardBreak, start - 1..start));
        }
    }
}
