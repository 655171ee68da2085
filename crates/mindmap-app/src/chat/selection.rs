//! From a selection on the page back to the text behind it, and from there to a mark.
//!
//! The page counts UTF-16 units over an element's text nodes, with nothing between blocks.

use super::markdown::{self, Element, Node};
use crate::marks::{after_units, stretches};
use mindmap_core::{Span, Text};
use std::ops::Range;

/// The bytes of plain `text` behind a selection.
pub fn in_text(text: &str, units: &Range<u32>) -> Span {
    Span { start: after_units(text, units.start), end: after_units(text, units.end) }
}

/// The span of a reply's Markdown behind a selection, and the selected words as they read.
pub fn in_reply(reply: &str, units: Range<u32>) -> Option<(Span, String)> {
    let mut reader = Reader { units, span: None, words: String::new() };
    reader.read(&markdown::parse(reply, &Text::default()));
    Some((reader.span?, reader.words.trim().to_owned()))
}

struct Reader {
    /// The selection, counted from the next text node.
    units: Range<u32>,
    span: Option<Span>,
    words: String,
}

impl Reader {
    fn read(&mut self, nodes: &[Node]) {
        for node in nodes {
            match node {
                Node::Text(text, source) => self.take(text, *source),
                Node::Element(element, children) if element.is_block() => {
                    self.break_line();
                    self.read(children);
                    self.break_line();
                }
                Node::Element(_, children) => self.read(children),
                Node::LineBreak | Node::Rule => self.break_line(),
            }
        }
    }

    fn take(&mut self, text: &str, source: Span) {
        let (part, length) = (in_text(text, &self.units), text.encode_utf16().count() as u32);
        self.units = self.units.start.saturating_sub(length)..self.units.end.saturating_sub(length);
        if !part.of(text).is_empty() {
            let Span { start, end } =
                if is_verbatim(text, source) { part.shifted(source.start) } else { source };
            self.span.get_or_insert(Span { start, end }).end = end;
            self.words += part.of(text);
        }
    }

    fn break_line(&mut self) {
        if !self.words.ends_with('\n') {
            self.words.push('\n');
        }
    }
}

/// Marks the text that came from a span of the reply.
pub fn mark(nodes: Vec<Node>, span: Span) -> Vec<Node> {
    let mut marked = Vec::new();
    for node in nodes {
        match node {
            Node::Element(kind, children) => marked.push(Node::Element(kind, mark(children, span))),
            Node::Text(text, source) if source.overlaps(span) => {
                let within = if is_verbatim(&text, source) {
                    span.within(source)
                } else {
                    (0, u32::MAX).into()
                };
                let within = Span { end: within.end.min(text.len() as u32), ..within };
                for (stretch, is_marked) in stretches(&text, &[within]) {
                    let node = Node::Text(stretch.to_owned(), source);
                    marked.push(if is_marked {
                        Node::Element(Element::Mark, vec![node])
                    } else {
                        node
                    });
                }
            }
            node => marked.push(node),
        }
    }
    marked
}

/// Text with an entity or an escape is shorter than its source, and is traced only as a whole.
fn is_verbatim(text: &str, source: Span) -> bool {
    text.len() == source.range().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked_words(nodes: &[Node]) -> String {
        let words = |node: &Node| match node {
            Node::Element(Element::Mark, children) => markdown::plain_text(children),
            Node::Element(_, children) => marked_words(children),
            _ => String::new(),
        };
        nodes.iter().map(words).collect()
    }

    #[track_caller]
    fn check(reply: &str, units: Range<u32>, source: &str, words: &str) {
        let (span, read) = in_reply(reply, units).unwrap();
        assert_eq!((span.of(reply), &*read), (source, words));
        let nodes = mark(markdown::parse(reply, &Text::default()), span);
        assert_eq!(marked_words(&nodes), words.replace('\n', ""));
    }

    #[test]
    fn a_message_counts_surrogates_and_carriage_returns() {
        let selected = |text, units| in_text(text, &units).of(text);
        assert_eq!(selected("😀 café plan", 8..12), "plan");
        assert_eq!(selected("One\r\n\r\nTwo", 7..u32::MAX), "Two");
    }

    #[test]
    fn a_selection_is_traced_through_markup() {
        check("😀 café plan, plan", 8..12, "plan", "plan");
        check("Is **this very** thing it?", 8..18, "very** thing", "very thing");
        check("Use `a plan` now", 6..10, "plan", "plan");
        check(
            "First one\n\n- second\n- third",
            6..u32::MAX,
            "one\n\n- second\n- third",
            "one\nsecond\nthird",
        );
        assert_eq!(in_reply("Words", 5..9), None);
    }

    #[test]
    fn an_entity_keeps_the_words_exact() {
        assert_eq!(in_reply("salt &amp; pepper mill", 5..13).unwrap().1, "& pepper");
    }
}
