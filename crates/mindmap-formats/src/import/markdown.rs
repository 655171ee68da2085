//! An outline or a document in Markdown.
//!
//! Nesting follows the indentation that a person sees. CommonMark is stricter (it would flatten two
//! spaces under `1.`, and take a tab for code), so its parser reads only the text of each card.

use super::builder::{Builder, Rank, row_text};
use super::lines::{heading, indented};
use super::lists::{Lists, markdown_item};
use super::{Import, ImportError, Loss, Losses, html, plain};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

/// Prose is wrapped at a greater width than this.
const SHORT_LINE: usize = 40;

/// The lines of one card.
struct Block {
    rank: Rank,
    kind: Kind,
    source: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Paragraph,
    /// An item that starts with "-", "*" or "+".
    Bulleted,
    OtherItem,
}

/// What a reader of a rendered block would see.
#[derive(Default)]
struct Rendered {
    text: String,
    table_rows: Vec<String>,
}

/// An open block of code.
struct Fence<'a> {
    marks: &'a str,
    column: usize,
}

pub fn read(text: &str) -> Result<Import, ImportError> {
    let text = without_front_matter(text).unwrap_or(text);
    let mut builder = Builder::default();
    let mut add = |source: &str, rank: Rank| {
        let Rendered { text, table_rows } = render(source, &mut builder.losses);
        let mut row_rank = rank;
        if !text.is_empty() || table_rows.is_empty() {
            builder.ranked(&text, rank)?;
            row_rank = rank.inside();
        }
        table_rows.iter().try_for_each(|row| builder.ranked(row, row_rank).map(drop))
    };
    if is_card_a_line(text) {
        let mut lines = plain::lines(text).into_iter();
        lines.try_for_each(|line| add(&escape_definition(line.words), line.rank))?;
    } else {
        for_each_block(text, |block| add(&block.source, block.rank))?;
    }
    builder.finish_outline()
}

/// Whether it is bare lines that are indented or short, and so an outline, not wrapped prose.
fn is_card_a_line(text: &str) -> bool {
    let lines: Vec<_> = text.trim_matches('\n').lines().map(indented).collect();
    let is_marked_up = |&(indent, line): &(usize, &str)| {
        let is_table_rule = line.contains('|') && line.chars().all(|sign| "|-: ".contains(sign));
        let is_block = heading(line).is_some() || markdown_item(line).is_some() || is_rule(line);
        is_block || is_table_rule || Fence::opened_by(line, indent).is_some()
    };
    let is_step = |pair: &[(usize, &str)]| {
        pair[0].0 < pair[1].0 && pair.iter().all(|(_, line)| !line.is_empty())
    };
    let is_short = |(_, line): &(usize, &str)| (1..SHORT_LINE).contains(&line.chars().count());
    !lines.iter().any(is_marked_up) && (lines.windows(2).any(is_step) || lines.iter().all(is_short))
}

fn for_each_block(
    text: &str,
    mut add: impl FnMut(Block) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let mut lists = Lists::of(text);
    let mut open: Option<Block> = None;
    let mut fence: Option<Fence> = None;
    let mut follows_blank = true;
    for (indent, line) in text.lines().map(indented) {
        if let (Some(code), Some(above)) = (&fence, &mut open) {
            let is_last = code.is_closed_by(line);
            let inset = if is_last { 0 } else { indent.saturating_sub(code.column) };
            above.source.extend(["\n", &" ".repeat(inset), line]);
            fence.take_if(|_| is_last);
            continue;
        }
        let here = Rank::indented(indent);
        let is_continued = |above: &Block| above.rank == here && !follows_blank;
        let next = match &mut open {
            _ if line.is_empty() => {
                lists.note_blank_line();
                None
            }
            Some(above) if is_underline(line) && is_continued(above) && !above.is_item() => {
                above.rank = Rank::Heading(if line.starts_with('=') { 1 } else { 2 });
                continue;
            }
            _ if is_rule(line) => {
                open.take().map(&mut add).transpose()?;
                continue;
            }
            above => {
                marked_block(&mut lists, above.as_ref(), indent, line).or_else(|| match above {
                    Some(above) if above.is_item() && (here > above.rank || !follows_blank) => None,
                    Some(above) if is_continued(above) => None,
                    _ => Some(Block::new(here, Kind::Paragraph, line)),
                })
            }
        };
        if next.as_ref().is_some_and(|next| !next.is_item()) {
            lists.note_text(indent);
        }
        match (next, &mut open) {
            (Some(next), _) => _ = open.replace(next).map(&mut add).transpose()?,
            (None, Some(above)) => above.source.extend(["\n", &escape_definition(line)]),
            (None, None) => {}
        }
        fence = Fence::opened_by(line, indent);
        follows_blank = line.is_empty();
    }
    open.map_or(Ok(()), add)
}

/// The heading or item that the line starts.
fn marked_block<'a>(
    lists: &mut Lists<'a>,
    above: Option<&Block>,
    indent: usize,
    line: &'a str,
) -> Option<Block> {
    if let Some((rank, title)) = heading(line) {
        return Some(Block::new(rank, Kind::Paragraph, title));
    }
    // Inside a bulleted item, "A." or "1.1" is that item's own text, as Markdown has it.
    let is_inside =
        |above: &Block| above.kind == Kind::Bulleted && Rank::indented(indent) > above.rank;
    // So is a dash, which wrapping may leave at the start of any line.
    let is_text = above.is_some_and(is_inside) || line.starts_with(['–', '—']);
    if is_text && markdown_item(line).is_none() {
        return None;
    }
    let (rank, words) = lists.item(indent, line)?;
    let kind = if line.starts_with(['-', '*', '+']) { Kind::Bulleted } else { Kind::OtherItem };
    Some(Block::new(rank, kind, words))
}

impl Block {
    fn new(rank: Rank, kind: Kind, line: &str) -> Self {
        Self { rank, kind, source: escape_definition(line) }
    }

    fn is_item(&self) -> bool {
        self.kind != Kind::Paragraph
    }
}

impl<'a> Fence<'a> {
    fn opened_by(line: &'a str, indent: usize) -> Option<Self> {
        let words = markdown_item(line).unwrap_or(line);
        let language = words.trim_start_matches(
            words.chars().next().filter(|&first| first == '`' || first == '~')?,
        );
        let marks = &words[..words.len() - language.len()];
        let column = indent + line.len() - words.len();
        (marks.len() >= 3 && !language.contains('`')).then_some(Self { marks, column })
    }

    fn is_closed_by(&self, line: &str) -> bool {
        line.starts_with(self.marks)
            && line.trim_end().chars().all(|character| self.marks.starts_with(character))
    }
}

/// The parser would take `[1]: Ibid.` for a link's definition, and show nothing of it.
fn escape_definition(line: &str) -> String {
    line.replacen("]:", "]\\:", usize::from(line.starts_with('[')))
}

fn render(markdown: &str, losses: &mut Losses) -> Rendered {
    let Rendered { mut text, mut table_rows } = Rendered::default();
    let mut row_start = 0;
    let mut cells = Vec::new();
    let options = Options::ENABLE_TABLES | Options::ENABLE_WIKILINKS;
    for (event, range) in Parser::new_ext(markdown, options).into_offset_iter() {
        match event {
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::Start(Tag::HtmlBlock) => text += &html::text(&markdown[range], losses),
            Event::InlineHtml(tag) => text += &html::text(&tag, losses),
            Event::SoftBreak => {
                let next = markdown[range.end..].trim_start();
                if !(text.ends_with(is_unspaced) && next.starts_with(is_unspaced)) {
                    text.push(' ');
                }
            }
            Event::HardBreak => text.push('\n'),
            Event::Start(Tag::TableHead | Tag::TableRow) => row_start = text.len(),
            Event::End(TagEnd::TableCell) => cells.push(text.split_off(row_start)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                table_rows.extend(row_text(cells.drain(..)));
            }
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) => text += "\n\n",
            Event::Start(Tag::List(Some(number))) => text += &format!("{number}. "),
            Event::Start(Tag::Image { .. }) => losses.add(Loss::Attachment, 1),
            Event::Start(Tag::Link { link_type: LinkType::Inline, .. }) => {
                losses.add(Loss::Address, 1);
            }
            _ => {}
        }
    }
    Rendered { text: text.trim().to_owned(), table_rows }
}

/// Chinese or Japanese, whose wrapped lines join with no space.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{FF00}'..='\u{FF9F}')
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
        line.matches(mark).count() >= 3
            && line.chars().all(|character| character == mark || character.is_whitespace())
    };
    ['-', '=', '*', '_'].into_iter().any(is_made_of)
}

fn is_underline(line: &str) -> bool {
    is_rule(line) && line.starts_with(['-', '='])
}
