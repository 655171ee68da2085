//! How a line of Markdown looks in the editor, and how Enter continues it.

use super::blocks::marker_length;
use super::offsets::Offsets;
use mindmap_core::Span;
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde::Serialize;

/// The names are classes of the editor's style sheet. Offsets count UTF-16 units.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct LineStyle {
    pub line: &'static str,
    pub spans: Vec<([u32; 2], &'static str)>,
}

pub fn line_style(line: &str) -> LineStyle {
    // Indentation nests a list here, and never makes code.
    let markdown = line.trim_start();
    let indent = (line.len() - markdown.len()) as u32;
    let mut class = if markdown.starts_with('|') { "table" } else { "" };
    let mut spans = Vec::new();
    let mut passed = 0;
    for (event, range) in
        Parser::new_ext(markdown, Options::ENABLE_STRIKETHROUGH).into_offset_iter()
    {
        let inline = match event {
            Event::Start(Tag::Heading { level, .. }) => {
                class = ["h1", "h2", "h3"][(level as usize - 1).min(2)];
                continue;
            }
            Event::Start(Tag::BlockQuote(_) | Tag::Item) if class.is_empty() => {
                class = if markdown.starts_with('>') { "quote" } else { "item" };
                continue;
            }
            Event::Start(Tag::Emphasis) => "emphasis",
            Event::Start(Tag::Strong) => "strong",
            Event::Start(Tag::Strikethrough) => "struck",
            Event::Code(_) => "code",
            Event::Text(_) | Event::Html(_) | Event::InlineHtml(_) => "",
            _ => continue,
        };
        if !matches!(event, Event::Start(_)) {
            spans.push((passed..range.start, "syntax"));
            passed = range.end;
        }
        spans.push((range, inline));
    }
    spans.push((passed..markdown.len(), "syntax"));

    let mut offsets = Offsets::default();
    let drawn = spans.into_iter().filter(|(range, class)| !range.is_empty() && !class.is_empty());
    let spans =
        drawn.map(|(range, class)| (offsets.range(line, Span::from(range).shifted(indent)), class));
    LineStyle { line: class, spans: spans.collect() }
}

/// What starts the line after a list item or a quoted line. It is empty after one with no words,
/// which ends the list.
pub fn next_marker(line: &str) -> Option<String> {
    let (marker, words) = line.split_at(Some(marker_length(line)).filter(|&length| length > 0)?);
    if words.trim().is_empty() {
        return Some(String::new());
    }
    let digits = marker.trim_matches(|character: char| !character.is_ascii_digit());
    Some(match digits.parse::<u32>() {
        Ok(number) => marker.replacen(digits, &number.saturating_add(1).to_string(), 1),
        Err(_) => marker.to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_faint_and_their_words_are_styled() {
        let spans =
            vec![([0, 3], "syntax"), ([6, 11], "strong"), ([6, 8], "syntax"), ([9, 11], "syntax")];
        assert_eq!(line_style("## 😀 **é**"), LineStyle { line: "h2", spans });
        assert_eq!(line_style("2 * 3 * 4 <b>"), LineStyle::default());
        assert_eq!(line_style("      - deep").line, "item");
    }

    #[test]
    fn enter_continues_a_list_until_an_item_is_empty() {
        let next = ["  9. nine", "- one", "> said", "- ", "-5 degrees"].map(next_marker);
        assert_eq!(
            next.each_ref().map(Option::as_deref),
            [Some("  10. "), Some("- "), Some("> "), Some(""), None]
        );
    }
}
