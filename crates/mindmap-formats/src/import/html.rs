//! The words in a scrap of HTML, as outliners put it in titles and notes.

use super::{Loss, Losses};
use crate::markup::entity;
use pulldown_cmark::{Event, Parser};

const BLOCKS: &str = "blockquote br div h1 h2 h3 h4 h5 h6 hr li ol p pre table tr ul";
const CELLS: &str = "td th";
const UNSEEN: &str = "script style title";
const INLINE: &str = "a b big body center code del em font head html i img ins mark mention meta \
                      o:p s small span strike strong sub sup tbody thead time tt u";

/// Angle brackets that are not a known tag are the writer's own, as in `Vec<T>` or `a<b and c>d`.
pub fn text(html: &str, losses: &mut Losses) -> String {
    let (mut text, mut rest) = (String::new(), html);
    while let Some(start) = rest.find('<') {
        text += &rest[..start];
        rest = &rest[start..];
        let (tag, after) = rest[1..].split_at(rest[1..].find(['<', '>']).unwrap_or(0));
        let bare = tag.trim_matches('/');
        let (name, attributes) = bare.split_once(char::is_whitespace).unwrap_or((bare, ""));
        let is_tag =
            after.starts_with('>') && (attributes.trim().is_empty() || attributes.contains('='));
        let is_one_of =
            |names: &str| is_tag && names.split(' ').any(|known| known.eq_ignore_ascii_case(name));

        let is_comment = rest.starts_with("<!--");
        if is_comment || is_one_of(UNSEEN) && tag == bare {
            let ending = if is_comment { "-->".to_owned() } else { format!("</{name}>") };
            // What is never closed was not meant as HTML.
            let Some((_, seen)) = rest.split_once(&ending) else { break };
            rest = seen;
        } else if is_one_of(BLOCKS) || is_one_of(CELLS) {
            text.truncate(text.trim_end().len());
            text.push(if is_one_of(BLOCKS) { '\n' } else { ' ' });
            rest = after[1..].trim_start();
        } else if is_one_of(INLINE) || is_one_of(UNSEEN) && tag.ends_with('/') {
            losses.add(Loss::Address, usize::from(is_one_of("a") && attributes.contains("href")));
            losses.add(Loss::Attachment, usize::from(is_one_of("img")));
            rest = &after[1..];
        } else {
            text.push('<');
            rest = &rest[1..];
        }
    }
    unescape(&(text + rest))
}

/// Resolves XML's and HTML's character references, and leaves any other `&` as it is.
pub fn unescape(mut escaped: &str) -> String {
    let mut text = String::with_capacity(escaped.len());
    while let Some(start) = escaped.find('&') {
        text += &escaped[..start];
        escaped = &escaped[start..];
        if let Some((character, rest)) = surrogate_pair(escaped) {
            text.push(character);
            escaped = rest;
            continue;
        }
        let reference = entity(escaped).unwrap_or("&");
        text += &quick_xml::escape::unescape(reference).unwrap_or_else(|_| named(reference).into());
        escaped = &escaped[reference.len()..];
    }
    text + escaped
}

/// Java programs, FreeMind among them, write an emoji as two references: `&#xd83d;&#xde00;`.
fn surrogate_pair(mut escaped: &str) -> Option<(char, &str)> {
    let mut half = || {
        let reference = entity(escaped)?;
        escaped = &escaped[reference.len()..];
        let number = reference.strip_prefix("&#")?.strip_suffix(';')?;
        let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |digits| (digits, 16));
        u16::from_str_radix(digits, radix).ok()
    };
    let character = char::decode_utf16([half()?, half()?]).next()?.ok()?;
    (character.len_utf16() == 2).then_some((character, escaped))
}

/// The Markdown parser knows HTML's names already, which spares the wasm a second table of them.
fn named(reference: &str) -> String {
    let text = |event| if let Event::Text(text) = event { Some(text.into_string()) } else { None };
    Parser::new(reference).filter_map(text).collect()
}
