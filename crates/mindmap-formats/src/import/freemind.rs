//! FreeMind's and Freeplane's `.mm`. Its positions are offsets in another layout, so none is kept.

use super::builder::{Builder, Heads};
use super::xml::{Element, Xml};
use super::{Import, ImportError, Loss, html};
use mindmap_core::text::{abridge, collapse_spaces};
use rustc_hash::FxHashMap;

/// A small file could otherwise fill the memory with copies of one long text.
const CLONE_LENGTH: usize = 500;

#[derive(Default)]
struct Reading {
    builder: Builder,
    cards: FxHashMap<String, usize>,
    /// An arrow may point at a node that comes later.
    arrows: Vec<Arrow>,
}

struct Arrow {
    from: usize,
    destination: String,
    label: String,
    heads: Heads,
}

pub fn read(mut xml: Xml) -> Result<Import, ImportError> {
    let mut reading = Reading::default();
    while let Some(element) = xml.child()? {
        match element.name() {
            "node" => reading.node(&mut xml, &element, None)?,
            _ => _ = xml.rest()?,
        }
    }
    let Reading { mut builder, cards, arrows } = reading;
    for arrow in arrows {
        let destination = cards.get(&arrow.destination).copied();
        builder.line(Some(arrow.from), destination, arrow.heads, &arrow.label);
    }
    builder.finish()
}

impl Reading {
    fn node(
        &mut self,
        xml: &mut Xml,
        node: &Element,
        parent: Option<usize>,
    ) -> Result<(), ImportError> {
        let text = node.attribute("TEXT").or_else(|| node.attribute("LOCALIZED_TEXT"));
        // Freeplane's clones only name their original, which comes before them.
        let original = node.attribute("TREE_ID").or_else(|| node.attribute("CONTENT_ID"));
        let text = match (text, original.and_then(|id| self.cards.get(&id))) {
            (Some(text), _) if text.starts_with("<html>") => self.words(&text),
            (None, Some(&original)) => abridge(&self.builder[original].text, CLONE_LENGTH),
            (text, _) => text.unwrap_or_default(),
        };
        let card = self.builder.card(&text, parent)?;
        self.builder[card].collapsed = node.attribute("FOLDED").as_deref() == Some("true");
        self.cards.extend(node.attribute("ID").map(|id| (id, card)));
        let link = node.attribute("LINK").unwrap_or_default();
        match link.strip_prefix('#') {
            Some(id) => self.arrows.push(Arrow::plain(card, id.to_owned())),
            None => self.builder[card].add_note(&link),
        }
        let is_coloured =
            ["COLOR", "BACKGROUND_COLOR"].iter().any(|name| node.attribute(name).is_some());
        self.builder.losses.add(Loss::Style, usize::from(is_coloured));

        while let Some(child) = xml.child()? {
            match child.name() {
                "node" => self.node(xml, &child, Some(card))?,
                _ => self.detail(card, &child, xml.rest()?),
            }
        }
        Ok(())
    }

    fn detail(&mut self, card: usize, element: &Element, content: &str) {
        let value = |name| element.attribute(name).unwrap_or_default();
        match element.name() {
            "richcontent" => {
                let words = plain_text(content).unwrap_or_else(|| self.words(content));
                match &*value("TYPE") {
                    "NOTE" | "DETAILS" => self.builder[card].add_note(&words),
                    _ => self.builder[card].text = words,
                }
            }
            "hook" if value("NAME").contains("NodeNote") => {
                self.builder[card].add_note(&plain_text(content).unwrap_or_default());
            }
            "hook" if value("NAME") == "ExternalObject" => {
                self.builder.losses.add(Loss::Attachment, 1)
            }
            "attribute" => {
                self.builder[card].add_note(&format!("{}: {}", value("NAME"), value("VALUE")));
            }
            "arrowlink" => {
                let has_head =
                    |end| element.attribute(end).map(|head| !head.eq_ignore_ascii_case("none"));
                self.arrows.push(Arrow {
                    label: ["SOURCE_LABEL", "MIDDLE_LABEL", "TARGET_LABEL"].map(value).join(" "),
                    heads: Heads {
                        at_start: has_head("STARTARROW").unwrap_or(false),
                        at_end: has_head("ENDARROW").unwrap_or(true),
                    },
                    ..Arrow::plain(card, value("DESTINATION"))
                });
            }
            "icon" | "cloud" => self.builder.losses.add(Loss::Style, 1),
            _ => {}
        }
    }

    fn words(&mut self, rich_text: &str) -> String {
        html::text(&collapse_spaces(rich_text), &mut self.builder.losses)
    }
}

fn plain_text(content: &str) -> Option<String> {
    Some(html::unescape(content.split_once("<text>")?.1.split_once("</text>")?.0))
}

impl Arrow {
    fn plain(from: usize, destination: String) -> Self {
        Self { from, destination, label: String::new(), heads: Heads::FORWARD }
    }
}
