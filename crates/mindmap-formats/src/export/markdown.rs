use super::{link_sentences, outline};
use crate::markdown::escape;
use crate::marks;
use mindmap_core::Fragment;

/// A nested CommonMark list, then a list of the links.
pub fn markdown(fragment: &Fragment) -> String {
    let mut output = String::new();
    for (card, depth) in outline(fragment) {
        push_item(&mut output, depth, &card.text, &marks::of_card(card));
    }
    if !fragment.links.is_empty() {
        output.extend(["\n## ", marks::LINKS_HEADING, "\n\n"]);
    }
    for (link, sentence) in link_sentences(fragment) {
        push_item(&mut output, 0, &sentence, marks::of_link(&link.origin));
    }
    output
}

fn push_item(output: &mut String, depth: usize, text: &str, mark: &str) {
    let indent = "  ".repeat(depth);
    output.extend([&indent, "- "]);
    let mut separator = None;
    for line in escape(&text.replace("\r\n", "\n").replace('\r', "\n")).split('\n') {
        if line.trim().is_empty() {
            separator = separator.and(Some("\n\n"));
            continue;
        }
        if let Some(separator) = separator.replace("  \n") {
            output.extend([separator, &indent, "  "]);
        }
        *output += line.trim();
    }
    output.extend([mark, "\n"]);
}
