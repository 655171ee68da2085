use super::{link_sentences, outline};
use crate::{marks, markup};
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
    for line in text.split(['\n', '\r']).map(str::trim) {
        if line.is_empty() {
            separator = separator.and(Some("\n\n"));
            continue;
        }
        if let Some(separator) = separator.replace("  \n") {
            output.extend([separator, &indent, "  "]);
        }
        push_escaped(output, line);
    }
    output.extend([mark, "\n"]);
}

/// Escapes only what a parser could take for markup, so that the text stays pleasant to read.
fn push_escaped(output: &mut String, line: &str) {
    for (index, character) in line.char_indices() {
        let (before, after) = (&line[..index], &line[index + character.len_utf8()..]);
        let is_markup = match character {
            '\\' | '`' | '*' | '[' | ']' | '~' => true,
            '<' => !after.starts_with(' '),
            '#' | '>' | '-' | '+' | '=' | '|' | ':' => before.is_empty(),
            '_' => {
                !(before.ends_with(char::is_alphanumeric)
                    && after.starts_with(char::is_alphanumeric))
            }
            '&' => markup::entity(&line[index..]).is_some(),
            '.' | ')' => {
                (1..=9).contains(&index)
                    && before.chars().all(char::is_numeric)
                    && after.chars().next().is_none_or(char::is_whitespace)
            }
            _ => false,
        };
        if is_markup {
            output.push('\\');
        }
        match character {
            // No backslash hides a bullet, and our own importer would start a card there.
            _ if before.is_empty() && marks::BULLETS.contains(&character) => {
                *output += &format!("&#{};", u32::from(character));
            }
            _ => output.push(if character.is_control() { ' ' } else { character }),
        }
    }
}
