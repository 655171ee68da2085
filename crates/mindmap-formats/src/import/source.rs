//! Reads a file as a source: plain text in pages, to be searched and quoted.

use super::{ImportError, draft, extension};
use mindmap_core::text::abridge;
use mindmap_core::{SourceText, limits};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub const SOURCE_EXTENSIONS: &str = ".pdf,.docx,.md,.markdown,.txt";

/// Any but a PDF, which [`super::pdf_source`] takes.
pub fn source(name: &str, bytes: &[u8]) -> Result<SourceText, ImportError> {
    let text = draft(name, bytes)
        .map_err(|error| match error {
            ImportError::NotADraft => ImportError::NotASource,
            error => error,
        })?
        .text;
    let text = if extension(name) == "txt" { text } else { without_marks(&text) };
    Ok(SourceText::unpaged(&source_name(name), &text))
}

/// The file's name without its extension.
pub(super) fn source_name(file: &str) -> String {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem).replace('_', " ");
    abridge(if stem.trim().is_empty() { file } else { stem.trim() }, limits::SOURCE_NAME_LENGTH - 1)
}

/// A quotation should hold the author's words, and none of Markdown's marks.
fn without_marks(markdown: &str) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES) {
        match event {
            Event::Text(words)
            | Event::Code(words)
            | Event::Html(words)
            | Event::InlineHtml(words) => text += &words,
            Event::SoftBreak => text.push(' '),
            Event::End(TagEnd::TableCell) => text.push('\t'),
            Event::HardBreak | Event::End(TagEnd::TableHead | TagEnd::TableRow) => text.push('\n'),
            Event::End(
                TagEnd::Paragraph
                | TagEnd::Heading(_)
                | TagEnd::Item
                | TagEnd::Table
                | TagEnd::CodeBlock,
            )
            | Event::Start(Tag::List(_)) => {
                text.truncate(text.trim_end().len());
                text.push_str("\n\n");
            }
            _ => {}
        }
    }
    text
}
