use super::{link_sentences, outline};
use crate::marks;
use crate::markup::{Escaped, entity};
use mindmap_core::{Fragment, Origin};

/// OPML allows an attribute that it does not define only in a namespace.
const NAMESPACE: &str = "urn:mindmap:opml:1";

/// OPML 2.0. The links follow as one more outline, since the format has no place for them.
pub fn opml(fragment: &Fragment, title: &str) -> String {
    let mut output = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <opml version=\"2.0\" xmlns:mindmap=\"{NAMESPACE}\">\n\
         <head><title>{}</title></head>\n<body>\n",
        Escaped(title)
    );
    let mut open = 0;
    for (card, depth) in outline(fragment) {
        output += &CLOSE.repeat(open - depth);
        output += &opening(&card.text, &marks::of_card(card), &card.origin);
        open = depth + 1;
    }
    output += &CLOSE.repeat(open);
    if !fragment.links.is_empty() {
        output += &opening(marks::LINKS_HEADING, "", &Origin::default());
        for (link, sentence) in link_sentences(fragment) {
            output += &(opening(&sentence, marks::of_link(&link.origin), &link.origin) + CLOSE);
        }
        output += CLOSE;
    }
    output + "</body>\n</opml>\n"
}

const CLOSE: &str = "</outline>\n";

fn opening(text: &str, mark: &str, origin: &Origin) -> String {
    let label =
        origin.label.map(|label| format!(" mindmap:provenance=\"{label}\"")).unwrap_or_default();
    format!("<outline text=\"{}{mark}\"{label}>\n", Escaped(&as_html(text)))
}

/// Some readers take a title for HTML and some for plain text. Escaping only what could be
/// markup suits both, nearly always.
fn as_html(text: &str) -> String {
    let opens_tag = |next: char| next.is_ascii_alphabetic() || "/!?".contains(next);
    let escape = |(index, character): (usize, char)| match character {
        '&' if entity(&text[index..]).is_some() => "&amp;",
        '<' if text[index + 1..].starts_with(opens_tag) => "&lt;",
        _ => &text[index..index + character.len_utf8()],
    };
    text.char_indices().map(escape).collect()
}
