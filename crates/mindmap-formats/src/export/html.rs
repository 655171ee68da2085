use super::{link_sentences, outline};
use crate::direction::is_right_to_left;
use crate::marks;
use crate::markup::Escaped;
use mindmap_core::Fragment;

/// Nested lists for the clipboard, which word processors paste as lists of their own.
pub fn html(fragment: &Fragment) -> String {
    let mut output = String::from("<meta charset=\"utf-8\">");
    let mut open = 0;
    for (card, depth) in outline(fragment) {
        if depth == open {
            output += "<ul>";
        } else {
            output += &"</li></ul>".repeat(open - depth - 1);
            output += "</li>";
        }
        open = depth + 1;
        open_item(&mut output, &card.text, &marks::of_card(card));
    }
    output += &"</li></ul>".repeat(open);
    if !fragment.links.is_empty() {
        output.extend(["<h2>", marks::LINKS_HEADING, "</h2><ul>"]);
        for (link, sentence) in link_sentences(fragment) {
            open_item(&mut output, &sentence, marks::of_link(&link.origin));
            output += "</li>";
        }
        output += "</ul>";
    }
    output
}

fn open_item(output: &mut String, text: &str, mark: &str) {
    // Word does not know `dir="auto"`.
    *output += if is_right_to_left(text) { "<li dir=\"rtl\"" } else { "<li dir=\"ltr\"" };
    let has_spacing = ["\t", "  ", "\n "].iter().any(|spacing| text.contains(spacing));
    *output += if has_spacing { " style=\"white-space:pre-wrap\">" } else { ">" };
    *output += &Escaped(text).to_string().replace("&#10;", "<br>");
    if !mark.is_empty() {
        output.extend(["<i>", mark, "</i>"]);
    }
}
