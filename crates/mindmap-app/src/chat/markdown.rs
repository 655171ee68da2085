//! A coach's reply as a tree of harmless nodes. HTML stays text, an image becomes its description,
//! and only web addresses become links, so a reply can run nothing and fetch nothing.

use crate::passages;
use mindmap_core::{Span, Text};
use pulldown_cmark::{Event, Parser, Tag, TextMergeWithOffset};

/// Deeper markup is flattened, which bounds the recursion of whoever draws the tree.
const DEPTH: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    /// Shown text, and the stretch of the reply that it came from.
    Text(String, Span),
    Element(Element, Vec<Node>),
    LineBreak,
    Rule,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    Paragraph,
    Heading,
    Quotation,
    CodeBlock,
    Code,
    /// With its first number, if it is numbered.
    List(Option<u64>),
    Item,
    Emphasis,
    Strong,
    Link(String),
    /// Words that the reply quotes from the draft.
    Passage(String),
    /// The source of a clip.
    Mark,
}

impl Element {
    pub(crate) fn is_block(&self) -> bool {
        matches!(self, Self::Paragraph | Self::Heading | Self::CodeBlock | Self::Item)
    }
}

pub fn parse(reply: &str, draft: &Text) -> Vec<Node> {
    // Each open tag, with the element that it will become and the siblings that came before it.
    let mut open: Vec<(Option<Element>, Vec<Node>)> = Vec::new();
    let mut nodes = Vec::new();
    for (event, range) in TextMergeWithOffset::new(Parser::new(reply).into_offset_iter()) {
        let source = Span::from(range);
        match event {
            Event::Start(tag) => {
                let element = element(&tag).filter(|_| open.len() < DEPTH);
                open.push((element, std::mem::take(&mut nodes)));
            }
            Event::End(_) => {
                let Some((element, siblings)) = open.pop() else { continue };
                let children = std::mem::replace(&mut nodes, siblings);
                match element {
                    Some(element) => nodes.push(Node::Element(element, children)),
                    None => nodes.extend(children),
                }
            }
            Event::Text(text) if *text == *source.of(reply) => {
                let is_set_off = open.iter().take(DEPTH).any(|(element, _)| {
                    matches!(element, Some(Element::Quotation | Element::Emphasis))
                });
                push_prose(&mut nodes, &text, source.start, is_set_off, draft);
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                nodes.push(Node::Text(text.into_string(), source));
            }
            Event::Code(code) => {
                let inner = source.of(reply).find(&*code).map(|at| Span::from(at..at + code.len()));
                let source = inner.map_or(source, |inner| inner.shifted(source.start));
                nodes.push(Node::Element(
                    Element::Code,
                    vec![Node::Text(code.into_string(), source)],
                ));
            }
            Event::SoftBreak | Event::HardBreak => nodes.push(Node::LineBreak),
            Event::Rule => nodes.push(Node::Rule),
            _ => {}
        }
    }
    nodes
}

/// Where the finished blocks of a reply that is still arriving end, looking on from `start`, which
/// is an earlier answer. They need no more parsing or drawing.
pub fn finished_length(reply: &str, start: usize) -> usize {
    let rest = reply.get(start..).unwrap_or_default();
    let mut depth = 0;
    let mut last_block = 0;
    for (event, source) in Parser::new(rest).into_offset_iter() {
        match event {
            Event::Start(_) if depth == 0 => (depth, last_block) = (1, source.start),
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    // A block's first line must be whole, since "2" may yet become the next item of a list.
    let (finished, last) = rest.split_at(last_block);
    start + if last.contains('\n') { finished.rfind('\n').map_or(0, |end| end + 1) } else { 0 }
}

/// The words alone, as a screen reader should announce them.
pub fn plain_text(nodes: &[Node]) -> String {
    let text = |node: &Node| match node {
        Node::Text(text, _) => text.clone(),
        Node::Element(element, children) if element.is_block() => plain_text(children) + " ",
        Node::Element(_, children) => plain_text(children),
        Node::LineBreak | Node::Rule => " ".to_owned(),
    };
    nodes.iter().map(text).collect()
}

fn element(tag: &Tag) -> Option<Element> {
    Some(match tag {
        Tag::Paragraph | Tag::HtmlBlock => Element::Paragraph,
        Tag::Heading { .. } => Element::Heading,
        Tag::BlockQuote(_) => Element::Quotation,
        Tag::CodeBlock(_) => Element::CodeBlock,
        Tag::List(first) => Element::List(*first),
        Tag::Item => Element::Item,
        Tag::Emphasis => Element::Emphasis,
        Tag::Strong => Element::Strong,
        Tag::Link { dest_url: url, .. }
            if url.starts_with("https://") || url.starts_with("http://") =>
        {
            Element::Link(url.to_string())
        }
        _ => return None,
    })
}

fn push_prose(nodes: &mut Vec<Node>, text: &str, mut offset: u32, is_set_off: bool, draft: &Text) {
    for (stretch, is_passage) in
        crate::marks::stretches(text, &passages::quoted_in(text, is_set_off, draft))
    {
        let node = Node::Text(stretch.to_owned(), Span::from(0..stretch.len()).shifted(offset));
        offset += stretch.len() as u32;
        nodes.push(if is_passage {
            Node::Element(Element::Passage(stretch.to_owned()), vec![node])
        } else {
            node
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sketch(nodes: &[Node]) -> String {
        let node = |node: &Node| match node {
            Node::Text(text, _) => text.clone(),
            Node::Element(Element::Passage(_), children) => {
                format!("Passage[{}]", sketch(children))
            }
            Node::Element(element, children) => format!("{element:?}[{}]", sketch(children)),
            other => format!("<{other:?}>"),
        };
        nodes.iter().map(node).collect()
    }

    #[track_caller]
    fn check(reply: &str, expected: &str) {
        assert_eq!(sketch(&parse(reply, &"The vote is in March, they say.".into())), expected);
    }

    #[test]
    fn markup_becomes_elements() {
        check("Is *this* **it**?", "Paragraph[Is Emphasis[this] Strong[it]?]");
        check("2. a\n3. `b`", "List(Some(2))[Item[a]Item[Code[b]]]");
        check("[x](https://example.org)", r#"Paragraph[Link("https://example.org")[x]]"#);
    }

    #[test]
    fn nothing_can_run_or_fetch() {
        check("<script>alert(1)</script>", "Paragraph[<script>alert(1)</script>]");
        check("a <img src=x onerror=y>", "Paragraph[a <img src=x onerror=y>]");
        check("[x](javascript:alert(1)) <data:text/html,y>", "Paragraph[x data:text/html,y]");
        check("![a cat](https://example.org/cat.png)", "Paragraph[a cat]");
    }

    #[test]
    fn quotes_of_the_draft_lead_to_it() {
        check(
            "You say “the vote is in March.” Why?",
            "Paragraph[You say “Passage[the vote is in March].” Why?]",
        );
        check("> in March, they say", "Quotation[Paragraph[Passage[in March, they say]]]");
        check(
            "Not \"the vote is in May\" or \"vote\"",
            "Paragraph[Not \"the vote is in May\" or \"vote\"]",
        );
    }

    #[test]
    fn deep_markup_is_flattened_and_keeps_its_words() {
        let nodes = parse(&format!("{}deep", ">".repeat(5000)), &Text::default());
        assert_eq!(sketch(&nodes).matches('[').count(), DEPTH);
        assert_eq!(plain_text(&nodes), "deep");
    }
}
