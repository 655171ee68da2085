//! Collects what any importer reads, and makes of it a fragment within a map's limits.

use super::{Import, ImportError, Loss, Losses};
use crate::direction::link_readings;
use crate::marks;
use mindmap_core::text::{abridge, collapse_spaces};
use mindmap_core::{Fragment, FragmentCard, FragmentLink, Label, Layout, Origin, Point, limits};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::{Index, IndexMut};

/// Stands for a card that has no text, but holds cards or ends a link.
const BLANK: &str = "…";

#[derive(Default)]
pub struct Builder {
    pub losses: Losses,
    entries: Vec<Entry>,
    links: Vec<FragmentLink>,
    linked: FxHashSet<(usize, usize)>,
    /// The entries that [`Self::ranked`] may still add to, outermost first.
    open: Vec<(Rank, usize)>,
}

/// A card as the file has it.
#[derive(Default)]
pub struct Entry {
    pub text: String,
    /// Follows the text on the same card.
    pub note: String,
    pub position: Option<Point>,
    pub width: Option<u16>,
    pub collapsed: bool,
    pub layout: Option<Layout>,
    parent: Option<usize>,
    depth: usize,
    is_listed_link: bool,
}

/// A line's standing in a flat document. It goes inside the last line of a lesser rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Heading(usize),
    /// `level` orders the lines of one indentation, as their numbering nests them.
    Body {
        indent: usize,
        level: usize,
    },
}

impl Rank {
    pub const fn indented(indent: usize) -> Self {
        Self::Body { indent, level: 0 }
    }

    /// The rank of a line that belongs directly inside one of this rank.
    pub fn inside(self) -> Self {
        match self {
            Self::Heading(_) => Self::indented(0),
            Self::Body { indent, level } => Self::Body { indent, level: level + 1 },
        }
    }
}

/// Which ends of a line between two cards have an arrowhead.
#[derive(Clone, Copy)]
pub struct Heads {
    pub at_start: bool,
    pub at_end: bool,
}

impl Heads {
    pub const FORWARD: Self = Self { at_start: false, at_end: true };
}

impl Builder {
    /// Adds a card, last inside `parent`, and returns its index. Cards must come in outline order.
    pub fn card(&mut self, text: &str, parent: Option<usize>) -> Result<usize, ImportError> {
        let depth = parent.map_or(0, |parent| self[parent].depth + 1);
        if depth >= limits::DEPTH {
            return Err(ImportError::TooDeep);
        }
        // An outline's list of links is still among the entries.
        if self.entries.len() > limits::CARDS + limits::LINKS {
            return Err(ImportError::TooMany);
        }
        self.entries.push(Entry { text: text.to_owned(), parent, depth, ..Entry::default() });
        Ok(self.entries.len() - 1)
    }

    pub fn ranked(&mut self, text: &str, rank: Rank) -> Result<usize, ImportError> {
        self.open.retain(|&(outer, _)| outer < rank);
        let card = self.card(text, self.open.last().map(|&(_, parent)| parent))?;
        self.open.push((rank, card));
        Ok(card)
    }

    /// Links two cards, if the file's references to them were sound. Two heads make two links.
    pub fn line(&mut self, start: Option<usize>, end: Option<usize>, heads: Heads, label: &str) {
        let (from, to) = if heads.at_start && !heads.at_end { (end, start) } else { (start, end) };
        if !self.link(from, to, label) {
            return self.losses.add(Loss::Link, 1);
        }
        if heads.at_start && heads.at_end {
            self.link(to, from, label);
        }
        self.losses.add(Loss::Undirected, usize::from(!heads.at_start && !heads.at_end));
    }

    /// Returns whether the link is new, and joins two cards.
    fn link(&mut self, from: Option<usize>, to: Option<usize>, label: &str) -> bool {
        let is_new = |&(from, to): &(usize, usize)| from != to && self.linked.insert((from, to));
        let Some((from, to)) = from.zip(to).filter(is_new) else { return false };
        let label = collapse_spaces(label);
        let (label, mark) = marks::split_link(&label);
        let is_long = limits::exceeds(label, limits::LABEL_LENGTH);
        self.losses.add(Loss::ShortenedLabel, usize::from(is_long));
        let label = abridge(label, limits::LABEL_LENGTH).into();
        self.links.push(FragmentLink { from, to, label, origin: imported(mark) });
        true
    }

    /// As [`Self::finish`], with the list of links that our own outlines end in made links again.
    pub fn finish_outline(mut self) -> Result<Import, ImportError> {
        let is_heading = |entry: &Entry| entry.text.trim() == marks::LINKS_HEADING;
        let Some(heading) = self.entries.iter().rposition(is_heading) else { return self.finish() };
        let texts = self.entries[..heading].iter().map(|entry| marks::split_card(&entry.text).0);
        let cards: FxHashMap<String, usize> = marks::names(texts).into_iter().zip(0..).collect();
        for index in heading + 1..self.entries.len() {
            let line = collapse_spaces(&self[index].text);
            let (sentence, _) = marks::split_link(&line);
            let card = |name| cards.get(&marks::without_arrows(name)).copied();
            let link = link_readings(sentence)
                .find_map(|[from, label, to]| Some((card(from)?, label, card(to)?)));
            if let Some((from, label, to)) = link.filter(|_| self[index].note.is_empty()) {
                let marked_label = [label, &line[sentence.len()..]].concat();
                self.line(Some(from), Some(to), Heads::FORWARD, &marked_label);
                self[heading].is_listed_link = true;
                self[index].is_listed_link = true;
            }
        }
        self.finish()
    }

    pub fn finish(mut self) -> Result<Import, ImportError> {
        let mut cards = Vec::with_capacity(self.entries.len());
        let mut indices = Vec::with_capacity(self.entries.len());
        for (entry, is_needed) in self.entries.iter().zip(self.needed()) {
            indices.push(cards.len());
            if is_needed {
                let pieces = entry.push_to(&mut cards, entry.parent.map(|parent| indices[parent]));
                self.losses.add(Loss::SplitText, usize::from(pieces > 1));
            } else {
                self.losses.add(Loss::EmptyCard, usize::from(!entry.is_listed_link));
            }
        }
        for link in &mut self.links {
            (link.from, link.to) = (indices[link.from], indices[link.to]);
        }
        if cards.is_empty() {
            return Err(ImportError::Empty);
        }
        if cards.len() > limits::CARDS || self.links.len() > limits::LINKS {
            return Err(ImportError::TooMany);
        }
        Ok(Import { fragment: Fragment { cards, links: self.links }, losses: self.losses })
    }

    /// For each entry, whether it has words, ends a link, or holds an entry that does.
    fn needed(&self) -> Vec<bool> {
        let has_words =
            |entry: &Entry| !(entry.text.trim().is_empty() && entry.note.trim().is_empty());
        let mut needed: Vec<_> =
            self.entries.iter().map(|entry| has_words(entry) && !entry.is_listed_link).collect();
        for link in &self.links {
            (needed[link.from], needed[link.to]) = (true, true);
        }
        for (index, entry) in self.entries.iter().enumerate().rev() {
            if let Some(parent) = entry.parent {
                needed[parent] |= needed[index];
            }
        }
        needed
    }
}

impl Entry {
    pub fn add_note(&mut self, note: &str) {
        if !note.trim().is_empty() {
            self.note.extend(["\n\n", note.trim()]);
        }
    }

    /// Adds its card, then more for any text that did not fit, and returns how many that made.
    fn push_to(&self, cards: &mut Vec<FragmentCard>, parent: Option<usize>) -> usize {
        let (text, words, nesting) = marks::split_card(self.text.trim());
        let text = [text, &self.note].concat().replace("\r\n", "\n").replace('\r', "\n");
        let card = |text: &str, parent: Option<usize>, nesting| FragmentCard {
            text: if text.is_empty() { BLANK } else { text }.into(),
            origin: imported(words),
            parent,
            nesting: parent.map(|_| imported(nesting)).unwrap_or_default(),
            ..FragmentCard::default()
        };
        let (index, (first, mut rest)) = (cards.len(), split_to_fit(text.trim()));
        let &Self { position, width, collapsed, layout, .. } = self;
        cards.push(FragmentCard {
            position,
            width,
            collapsed,
            layout,
            ..card(first, parent, nesting)
        });
        let holder = if self.depth + 1 < limits::DEPTH { Some(index) } else { parent };
        while !rest.is_empty() {
            let (next, further) = split_to_fit(rest);
            cards.push(card(next, holder, None));
            rest = further;
        }
        cards.len() - index
    }
}

impl Index<usize> for Builder {
    type Output = Entry;

    fn index(&self, card: usize) -> &Entry {
        &self.entries[card]
    }
}

impl IndexMut<usize> for Builder {
    fn index_mut(&mut self, card: usize) -> &mut Entry {
        &mut self.entries[card]
    }
}

/// A table's row as the text of one card. Absent if all its cells are empty.
pub fn row_text(cells: impl Iterator<Item = String>) -> Option<String> {
    let cells: Vec<_> = cells.map(|cell| collapse_spaces(&cell)).collect();
    cells.iter().any(|cell| !cell.is_empty()).then(|| cells.join(" | "))
}

/// What a file brought is "Imported", unless it is marked as the coach's.
fn imported(mark: Option<Label>) -> Origin {
    Origin::labelled(mark.unwrap_or(Label::Imported))
}

/// As much of `text` as a card holds, cut between words where it can be, and the rest.
fn split_to_fit(text: &str) -> (&str, &str) {
    let Some((limit, _)) = text.char_indices().nth(limits::CARD_LENGTH) else { return (text, "") };
    let (first, rest) = text.split_at(text[..limit].rfind(char::is_whitespace).unwrap_or(limit));
    (first.trim_end(), rest.trim_start())
}
