//! An outline in Markdown or in plain indented lines.
//!
//! Nesting follows the indentation that a person sees. CommonMark is stricter (it would flatten two
//! spaces under `1.`, and take a tab for code), so its parser reads only the text of each card.

use super::builder::{Builder, Rank};
use super::{Import, ImportError, Loss, Losses, html};
use crate::marks::BULLETS;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

const TAB_STOP: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Markdown,
    /// Each line is a card, in the very characters that follow its bullet.
    Plain,
}

/// The lines of one card.
struct Block {
    rank: Rank,
    is_item: bool,
    source: String,
}

pub fn read(text: &str, dialect: Dialect) -> Result<Import, ImportError> {
    let mut builder = Builder::default();
    let is_marked_up = |line: &str| {
        let line = line.trim_start();
        heading(line).is_some() || item(line, dialect).is_some() || is_rule(line)
    };
    if dialect == Dialect::Markdown && text.lines().any(is_marked_up) {
        for_each_block(without_front_matter(text), |block| {
            let words = words(&block.source, &mut builder.losses);
            builder.ranked(&words, block.rank).map(drop)
        })?;
    } else {
        for (indent, line) in text.lines().map(indented).filter(|(_, line)| !line.is_empty()) {
            let unmarked = || (Rank::Indented(indent), item(line, Dialect::Plain).unwrap_or(line));
            let (rank, words) = heading(line).unwrap_or_else(unmarked);
            builder.ranked(words, rank)?;
        }
    }
    builder.finish_outline()
}

fn for_each_block(
    text: &str,
    mut add: impl FnMut(Block) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let (mut open, mut is_fenced, mut follows_blank) = (None::<Block>, false, true);
    for (indent, line) in text.lines().map(indented) {
        let here = Rank::Indented(indent);
        let block = |rank, is_item, source: &str| Block { rank, is_item, source: source.into() };
        let marked = (heading(line).map(|(rank, title)| block(rank, false, title)))
            .or_else(|| item(line, Dialect::Markdown).map(|words| block(here, true, words)));
        let next = match &mut open {
            _ if is_fenced || line.is_empty() => None,
            Some(above)
                if is_rule(line) && !follows_blank && !above.is_item && above.rank == here =>
            {
                above.rank = Rank::Heading(if line.starts_with('=') { 1 } else { 2 });
                continue;
            }
            _ if is_rule(line) => {
                open.take().map(&mut add).transpose()?;
                continue;
            }
            _ if marked.is_some() => marked,
            Some(above) if above.is_item && (here > above.rank || !follows_blank) => None,
            Some(above) if above.rank == here && !follows_blank => None,
            _ => Some(block(here, false, line)),
        };
        match (next, &mut open) {
            (Some(next), _) => _ = open.replace(next).map(&mut add).transpose()?,
            (None, Some(above)) => above.source.extend(["\n", line]),
            (None, None) => {}
        }
        is_fenced ^= line.starts_with("```") || line.starts_with("~~~");
        follows_blank = line.is_empty();
    }
    open.map_or(Ok(()), add)
}

/// The text that a reader of the rendered Markdown would see.
fn words(markdown: &str, losses: &mut Losses) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::Html(tags) | Event::InlineHtml(tags) => text += &html::text(&tags, losses),
            Event::SoftBreak | Event::End(TagEnd::TableCell) => text.push(' '),
            Event::HardBreak | Event::End(TagEnd::TableHead | TagEnd::TableRow) => text.push('\n'),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) => text += "\n\n",
            Event::Start(Tag::List(Some(number))) => text += &format!("{number}. "),
            Event::Start(Tag::Image { .. }) => losses.add(Loss::Attachment, 1),
            Event::Start(Tag::Link { link_type: LinkType::Inline, .. }) => {
                losses.add(Loss::Address, 1);
            }
            _ => {}
        }
    }
    text.trim().to_owned()
}

fn without_front_matter(text: &str) -> &str {
    let split = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    let is_field = |line: &str| line.split_once(':').is_some_and(|(key, _)| !key.contains(' '));
    split.filter(|(fields, _)| is_field(fields)).map_or(text, |(_, body)| body)
}

/// A line's indentation in columns, and the rest of it.
fn indented(line: &str) -> (usize, &str) {
    let advance = |column: usize, space| match space {
        '\t' => (column / TAB_STOP + 1) * TAB_STOP,
        _ => column + 1,
    };
    (line.chars().take_while(|it| it.is_whitespace()).fold(0, advance), line.trim_start())
}

fn heading(line: &str) -> Option<(Rank, &str)> {
    let (hashes, title) = line.split_once(char::is_whitespace)?;
    let is_heading = hashes.len() <= 6 && hashes.bytes().all(|it| it == b'#');
    let unclosed = title.trim_end().trim_end_matches('#');
    let title = if unclosed.ends_with(' ') { unclosed } else { title };
    is_heading.then_some((Rank::Heading(hashes.len()), title.trim()))
}

fn is_rule(line: &str) -> bool {
    let is_made_of =
        |mark| line.matches(mark).count() >= 3 && line.chars().all(|it| it == mark || it == ' ');
    ['-', '=', '*', '_'].into_iter().any(is_made_of)
}

/// What follows the line's bullet or number, if it has one.
fn item(line: &str, dialect: Dialect) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(BULLETS) {
        return Some(rest.trim_start());
    }
    let (marker, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let counter = marker.strip_suffix(['.', ')']).unwrap_or_default();
    let is_only =
        |allowed: &str| !counter.is_empty() && counter.chars().all(|it| allowed.contains(it));
    let is_markdown =
        matches!(marker, "-" | "*" | "+") || is_only("0123456789") && counter.len() <= 9;
    // Word writes its second and third bullets as these letters, each before a tab.
    let is_plain = matches!(marker, "–" | "—")
        || line.starts_with("o\t")
        || line.starts_with("§\t")
        || counter.len() == 1 && counter.starts_with(char::is_alphabetic)
        || is_only("ivx")
        || is_only("IVX");
    (is_markdown || dialect == Dialect::Plain && is_plain).then_some(rest.trim_start())
}
