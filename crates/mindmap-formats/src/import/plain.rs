//! An outline in plain lines: a text file, or a list on the clipboard.

use super::builder::{Builder, Rank};
use super::lines::{heading, indented};
use super::lists::Lists;
use super::{Import, ImportError};
use crate::markdown::unescape;
use crate::marks;
use mindmap_core::{Fragment, Label};

/// A line that is not blank.
pub struct Line<'a> {
    pub rank: Rank,
    /// What follows its marker.
    pub words: &'a str,
    pub is_marked: bool,
}

/// Each line is a card, in the very characters that follow its marker.
pub fn read(text: &str) -> Result<Import, ImportError> {
    let mut builder = Builder::default();
    for line in lines(text) {
        builder.ranked(line.words, line.rank)?;
    }
    builder.finish_outline()
}

/// The cards of an indented, bulleted or numbered list. Absent for any other text, and for a list
/// that no map could hold. Like typed cards, they have no label unless a mark gives them one.
pub fn pasted_list(text: &str) -> Option<Fragment> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = lines(&text);
    let is_step = |pair: &[Line]| pair[0].rank < pair[1].rank;
    if lines.iter().filter(|line| line.is_marked).count() < 2 && !lines.windows(2).any(is_step) {
        return None;
    }
    let mut builder = Builder::default();
    // The card whose last line ended in Markdown's line break, as those of Copy map do.
    let mut unfinished: Option<usize> = None;
    for line in lines {
        let card = match unfinished.filter(|_| !line.is_marked) {
            Some(card) => {
                builder[card].text.extend(["\n", &unescaped(line.words)]);
                card
            }
            None => builder.ranked(&unescaped(line.words), line.rank).ok()?,
        };
        let is_item = line.is_marked || unfinished.is_some();
        unfinished = (is_item && line.words.ends_with("  ")).then_some(card);
    }
    let mut fragment = builder.finish_outline().ok()?.fragment;
    let of_cards = fragment.cards.iter_mut().flat_map(|card| [&mut card.origin, &mut card.nesting]);
    for origin in of_cards.chain(fragment.links.iter_mut().map(|link| &mut link.origin)) {
        origin.label.take_if(|label| *label == Label::Imported);
    }
    Some(fragment)
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lists = Lists::of(text);
    let read = |(indent, line)| {
        if str::is_empty(line) {
            lists.note_blank_line();
            return None;
        }
        let item = lists.item(indent, line);
        if item.is_none() {
            lists.note_text(indent);
        }
        let marked = item.or_else(|| heading(line));
        let (rank, words) = marked.unwrap_or((Rank::indented(indent), line));
        Some(Line { rank, words, is_marked: marked.is_some() })
    };
    text.lines().map(indented).filter_map(read).collect()
}

fn unescaped(line: &str) -> String {
    let line = line.trim_end();
    let (words, ..) = marks::split_card(line);
    unescape(words).map_or_else(|| line.to_owned(), |text| text + &line[words.len()..])
}
