//! The words in a scrap of HTML, as outliners put it in titles and notes.

use super::{Loss, Losses};
use crate::markup::entity;
use pulldown_cmark::{Event, Parser};

const BLOCKS: &str = "blockquote br div h1 h2 h3 h4 h5 h6 hr li ol p pre table tr ul";
const CELLS: &str = "td th";
const UNSEEN: &str = "script style title";
const INLINE: &str = "a b big body center code del em font head html i img ins mark meta o:p s \
                      small span strike strong sub sup tbody thead time tt u";

/// Angle brackets that are not a known tag are the writer's own, as in `Vec<String>`.
pub fn text(html: &str, losses: &mut Losses) -> String {
    let (mut text, mut is_seen, mut rest) = (String::new(), true, html);
    while let Some(start) = rest.find('<') {
        text += if is_seen { &rest[..start] } else { "" };
        rest = &rest[start + 1..];
        if let Some(comment) = rest.strip_prefix("!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
            continue;
        }
        let (tag, after) = rest.split_at(rest.find(['<', '>']).unwrap_or(rest.len()));
        let name = tag.trim_start_matches('/').split([' ', '\n', '\t', '/']).next();
        let name = name.unwrap_or_default().to_ascii_lowercase();
        let is_one_of = |names: &str| names.split(' ').any(|known| known == name);
        if !after.starts_with('>') || ![BLOCKS, CELLS, UNSEEN, INLINE].into_iter().any(is_one_of) {
            text.push('<');
            continue;
        }
        rest = &after[1..];
        if is_one_of(UNSEEN) {
            is_seen = tag.starts_with('/') || tag.ends_with('/');
        } else if is_one_of(BLOCKS) || is_one_of(CELLS) {
            text.truncate(text.trim_end().len());
            text.push(if is_one_of(BLOCKS) { '\n' } else { ' ' });
            rest = rest.trim_start();
        }
        losses.add(Loss::Address, usize::from(name == "a" && tag.contains("href")));
        losses.add(Loss::Attachment, usize::from(name == "img"));
    }
    unescape(&(text + rest))
}

/// Resolves XML's and HTML's character references, and leaves any other `&` as it is.
pub fn unescape(mut escaped: &str) -> String {
    let mut text = String::with_capacity(escaped.len());
    while let Some(start) = escaped.find('&') {
        let reference = entity(&escaped[start..]).unwrap_or("&");
        let resolved =
            quick_xml::escape::unescape(reference).unwrap_or_else(|_| named(reference).into());
        text.extend([&escaped[..start], &resolved]);
        escaped = &escaped[start + reference.len()..];
    }
    text + escaped
}

/// The Markdown parser knows HTML's names already, which spares the wasm a second table of them.
fn named(reference: &str) -> String {
    let text = |event| if let Event::Text(text) = event { Some(text.into_string()) } else { None };
    Parser::new(reference).filter_map(text).collect()
}
