//! The draft's headings and paragraphs.
//!
//! Writers end a paragraph with one Enter as often as with two, so each line is a paragraph unless
//! it plainly goes on from the line before.

use mindmap_core::Span;
use mindmap_core::text::{has_words, sentences};

/// The most characters that a card quotes of a first sentence.
const OPENING_LENGTH: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// With its level, from 1.
    Heading(usize),
    /// Also a whole list or quotation.
    Paragraph,
    /// Code, a table, a rule or a footnote.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Block {
    pub kind: Kind,
    /// Whole lines, without the last line break.
    pub span: Span,
}

pub(super) fn blocks(text: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let (mut start, mut previous, mut is_in_code) = (0, "", false);
    for whole_line in text.split('\n') {
        let span = Span::from(start..start + whole_line.len());
        start += whole_line.len() + 1;
        let line = whole_line.trim();
        let is_fence = line.starts_with("```");
        let kind = match heading_level(line) {
            Some(level) => Kind::Heading(level),
            None if is_fence || line.starts_with('|') || line.starts_with("[^") => Kind::Other,
            None if !has_words(line) => Kind::Other,
            None => Kind::Paragraph,
        };
        match blocks.last_mut() {
            Some(last) if is_in_code || (last.kind == kind && continues(previous, whole_line)) => {
                last.span.end = span.end;
            }
            _ if line.is_empty() => {}
            _ => blocks.push(Block { kind, span }),
        }
        is_in_code ^= is_fence;
        previous = line;
    }
    blocks
}

fn heading_level(line: &str) -> Option<usize> {
    let title = line.trim_start_matches('#');
    let level = line.len() - title.len();
    ((1..=6).contains(&level) && title.starts_with(' ')).then_some(level)
}

/// Whether `line` is more of a hard-wrapped paragraph, a list, a quotation or a table.
fn continues(previous: &str, line: &str) -> bool {
    let is_item = |line: &str| marker_length(line) > 0 || line.starts_with('|');
    !previous.is_empty()
        && !line.trim().is_empty()
        && (line.starts_with(char::is_lowercase) || is_item(line) && is_item(previous))
}

/// The bytes that start a list item or a quoted line, with its indentation and the space after.
pub(super) fn marker_length(line: &str) -> usize {
    let marked = line.trim_start();
    let after_number = marked.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let markers: &[char] = if after_number == marked { &['-', '*', '+', '>'] } else { &['.', ')'] };
    let rest = after_number.strip_prefix(markers).and_then(|rest| rest.strip_prefix(' '));
    rest.map_or(0, |rest| line.len() - rest.len())
}

impl Block {
    /// The words for its card: a heading's title, or the start of a paragraph's first sentence.
    pub fn opening(&self, text: &str) -> Option<Span> {
        let whole = self.span.of(text);
        let words = match self.kind {
            Kind::Heading(_) => whole.trim_start().trim_start_matches('#'),
            Kind::Paragraph => &whole[marker_length(whole)..],
            Kind::Other => return None,
        };
        let words = words.trim_start_matches([' ', '*', '_']);
        let limit = words.char_indices().nth(OPENING_LENGTH).map(|(offset, _)| offset);
        let near = &words[..limit.unwrap_or(words.len())];
        let sentence = match self.kind {
            Kind::Paragraph if marker_length(whole) > 0 => near.lines().next()?,
            Kind::Paragraph => &near[..sentences(near).next()?.end as usize],
            _ => near,
        };
        let is_cut = limit.is_some() && sentence.len() == near.trim_end().len();
        let late = |end: &usize| is_cut && *end > sentence.len() / 3;
        let clause = sentence.rfind([',', ';', ':', '，', '、', '،']).filter(late);
        let end = clause.or_else(|| sentence.rfind(' ').filter(late)).unwrap_or(sentence.len());
        let kept = sentence[..end].trim_end_matches([' ', '\r', '*', '_', '.', '。']);
        let start = self.span.end as usize - words.len();
        has_words(kept).then(|| (start..start + kept.len()).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_heading_and_paragraph_has_an_opening() {
        let long = "word ".repeat(12) + "and so on, " + &"more ".repeat(30);
        let text = format!(
            "# Title\nOne thing. Another\nthat wraps.\n**Second line!**\n\n- item\n- next\n\n\
             ```\n# code\n\n```\n| a |\n| b |\n\n図書館は大切だ。夜も。\n\n{long}"
        );
        let openings: Vec<_> = blocks(&text)
            .iter()
            .map(|block| block.opening(&text).map(|span| span.of(&text)))
            .collect();
        let cut = "word ".repeat(12) + "and so on";
        let expected =
            ["Title", "One thing", "Second line!", "item", "", "", "図書館は大切だ", &cut];
        assert_eq!(
            openings.into_iter().map(Option::unwrap_or_default).collect::<Vec<_>>(),
            expected
        );
    }
}
