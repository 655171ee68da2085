//! An outline in Markdown or in plain indented lines.
//!
//! Nesting follows the indentation that a person sees. CommonMark is stricter (it would flatten two
//! spaces under `1.`, and take a tab for code), so its parser reads only the text of each card.

use super::builder::{Builder, Rank};
use super::lines::{PlainItems, heading, indented, item};
use super::{Import, ImportError, Loss, Losses, html};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

/// The lines of one card.
struct Block {
    rank: Rank,
    is_item: bool,
    source: String,
}

/// An open block of code.
struct Fence<'a> {
    marks: &'a str,
    column: usize,
}

/// Each line is a card, in the very characters that follow its bullet.
pub fn plain(text: &str) -> Result<Import, ImportError> {
    let (mut builder, mut items) = (Builder::default(), PlainItems::new());
    for (indent, line) in text.lines().map(indented).filter(|(_, line)| !line.is_empty()) {
        let listed = || (Rank::Indented(indent), items.item(line).unwrap_or(line));
        let (rank, words) = heading(line).unwrap_or_else(listed);
        builder.ranked(words, rank)?;
    }
    builder.finish_outline()
}

pub fn markdown(text: &str) -> Result<Import, ImportError> {
    let is_marked_up = |line| heading(line).is_some() || item(line).is_some() || is_rule(line);
    if !text.lines().map(str::trim_start).any(is_marked_up) {
        return plain(text);
    }
    let mut builder = Builder::default();
    for_each_block(without_front_matter(text).unwrap_or(text), |block| {
        let words = words(&block.source, &mut builder.losses);
        builder.ranked(&words, block.rank).map(drop)
    })?;
    builder.finish_outline()
}

fn for_each_block(
    text: &str,
    mut add: impl FnMut(Block) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let (mut open, mut fence, mut follows_blank) = (None::<Block>, None::<Fence>, true);
    for (indent, line) in text.lines().map(indented) {
        if let (Some(code), Some(above)) = (&fence, &mut open) {
            let is_last = code.is_closed_by(line);
            let inset = if is_last { 0 } else { indent.saturating_sub(code.column) };
            above.source.extend(["\n", &" ".repeat(inset), line]);
            fence.take_if(|_| is_last);
            continue;
        }
        let here = Rank::Indented(indent);
        let block = |rank, is_item, line| Block { rank, is_item, source: escape_definition(line) };
        let marked = (heading(line).map(|(rank, title)| block(rank, false, title)))
            .or_else(|| item(line).map(|words| block(here, true, words)));
        let is_continued = |above: &Block| above.rank == here && !follows_blank;
        let next = match &mut open {
            _ if line.is_empty() => None,
            Some(above) if is_underline(line) && is_continued(above) && !above.is_item => {
                above.rank = Rank::Heading(if line.starts_with('=') { 1 } else { 2 });
                continue;
            }
            _ if is_rule(line) => {
                open.take().map(&mut add).transpose()?;
                continue;
            }
            _ if marked.is_some() => marked,
            Some(above) if above.is_item && (here > above.rank || !follows_blank) => None,
            Some(above) if is_continued(above) => None,
            _ => Some(block(here, false, line)),
        };
        match (next, &mut open) {
            (Some(next), _) => _ = open.replace(next).map(&mut add).transpose()?,
            (None, Some(above)) => above.source.extend(["\n", &escape_definition(line)]),
            (None, None) => {}
        }
        (fence, follows_blank) = (Fence::opened_by(line, indent), line.is_empty());
    }
    open.map_or(Ok(()), add)
}

impl<'a> Fence<'a> {
    fn opened_by(line: &'a str, indent: usize) -> Option<Self> {
        let words = item(line).unwrap_or(line);
        let language =
            words.trim_start_matches(words.chars().next().filter(|&it| it == '`' || it == '~')?);
        let marks = &words[..words.len() - language.len()];
        let column = indent + line.len() - words.len();
        (marks.len() >= 3 && !language.contains('`')).then_some(Self { marks, column })
    }

    fn is_closed_by(&self, line: &str) -> bool {
        line.starts_with(self.marks) && line.trim_end().chars().all(|it| self.marks.starts_with(it))
    }
}

/// The parser would take `[1]: Ibid.` for a link's definition, and show nothing of it.
fn escape_definition(line: &str) -> String {
    line.replacen("]:", "]\\:", usize::from(line.starts_with('[')))
}

/// The text that a reader of the rendered Markdown would see.
fn words(markdown: &str, losses: &mut Losses) -> String {
    let mut text = String::new();
    for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::Start(Tag::HtmlBlock) => text += &html::text(&markdown[range], losses),
            Event::InlineHtml(tag) => text += &html::text(&tag, losses),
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

/// Absent if there is none.
fn without_front_matter(text: &str) -> Option<&str> {
    let (first, rest) = text.split_once('\n')?;
    if first.trim_end() != "---" || !rest.lines().next()?.contains(':') {
        return None;
    }
    let mut read = 0;
    let mut lines = rest.split_inclusive('\n').inspect(|line| read += line.len());
    lines.find(|line| matches!(line.trim_end(), "---" | "..."))?;
    Some(&rest[read..])
}

fn is_rule(line: &str) -> bool {
    let is_made_of = |mark| {
        line.matches(mark).count() >= 3 && line.chars().all(|it| it == mark || it.is_whitespace())
    };
    ['-', '=', '*', '_'].into_iter().any(is_made_of)
}

fn is_underline(line: &str) -> bool {
    is_rule(line) && line.starts_with(['-', '='])
}
