//! A Word file whose outline is a real multilevel list, so that Tab and Shift+Tab work on it.

use super::word::{LAST_WORD_LEVEL, Numbering, Package, indent, runs};
use super::{link_sentences, outline};
use crate::direction::is_right_to_left;
use crate::marks;
use mindmap_core::Fragment;

pub fn docx(fragment: &Fragment) -> Vec<u8> {
    let mut package = Package::default();
    let cards = package.add_list(Numbering::Outline);
    let links = package.add_list(Numbering::Bullets);
    let mut body = String::new();
    for (card, depth) in outline(fragment) {
        body += &item(cards, depth, &card.text, &marks::of_card(card));
    }
    if !fragment.links.is_empty() {
        let heading = runs(marks::LINKS_HEADING, false, "");
        body += &format!(r#"<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr>{heading}</w:p>"#);
    }
    for (link, sentence) in link_sentences(fragment) {
        body += &item(links, 0, &sentence, marks::of_link(&link.origin));
    }
    package.pack(&body)
}

/// Cards deeper than Word's last level stay on it, and are indented further.
fn item(list: usize, depth: usize, text: &str, mark: &str) -> String {
    let level = depth.min(LAST_WORD_LEVEL);
    let is_reversed = is_right_to_left(text);
    let direction = if is_reversed { "<w:bidi/>" } else { "" };
    let indent = if depth > level { indent(depth) } else { String::new() };
    let words = runs(text, is_reversed, "");
    let mark = runs(mark, false, r#"<w:rStyle w:val="CoachMark"/>"#);
    format!(
        r#"<w:p><w:pPr><w:pStyle w:val="ListParagraph"/><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list}"/></w:numPr>{direction}{indent}</w:pPr>{words}{mark}</w:p>"#
    )
}
