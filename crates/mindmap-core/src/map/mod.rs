//! Cards, links and nesting. Every change goes through [`Map::apply`], which keeps the cards a
//! forest of bounded depth and every link between two different cards that exist.

mod edit;
mod layout;

pub use edit::{MapEdit, Place};
pub use layout::Layout;

use crate::index::Index;
use crate::table::Table;
use crate::{CardId, LinkId, Origin, Role, Text, limits};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// A position in map pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub text: Text,
    pub origin: Origin,
    pub role: Option<Role>,
    pub parent: Option<CardId>,
    /// Who put the card inside its parent.
    pub nesting: Origin,
    pub children: Vec<CardId>,
    /// The links from and to this card, in id order.
    pub links: Vec<LinkId>,
    /// The top left corner of a top-level card, absent until the canvas has found it a place.
    /// Nested cards have none: their parent lays them out.
    pub position: Option<Point>,
    /// Absent while the card is as wide as its text.
    pub width: Option<u16>,
    pub collapsed: bool,
    /// Absent while it follows its parent: see [`Map::layout_of`].
    pub layout: Option<Layout>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub from: CardId,
    pub to: CardId,
    pub label: Text,
    pub origin: Origin,
}

/// Where the writer puts a card. The default is last on the top level, wherever there is room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub parent: Option<CardId>,
    /// The sibling that will follow it. Without one, a card that keeps its parent and is given a
    /// position keeps its place, and any other goes last.
    pub before: Option<CardId>,
    pub position: Option<Point>,
}

impl Spot {
    pub fn at(position: Point) -> Self {
        Self { position: Some(position), ..Self::default() }
    }

    pub fn inside(parent: CardId) -> Self {
        Self { parent: Some(parent), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("it refers to something that no longer exists")]
    Missing,
    #[error("it does not fit what came before it")]
    Conflict,
    #[error("a card cannot go inside itself")]
    Cycle,
    #[error("cards nest at most {} deep", limits::DEPTH)]
    TooDeep,
    #[error("a card cannot be linked to itself")]
    SameCard,
    #[error("those cards are already linked")]
    AlreadyLinked,
    #[error("there is no text")]
    Empty,
    #[error("the text is longer than {limit} characters")]
    TooLong { limit: usize },
    #[error("there are more than {limit}")]
    TooMany { limit: usize },
    #[error("a map holds at most {} cards and {} links", limits::CARDS, limits::LINKS)]
    MapFull,
    #[error("the sources of a project hold at most {} MB of text", limits::SOURCES_BYTES >> 20)]
    SourcesFull,
}

#[derive(Clone, Debug, Default)]
pub struct Map {
    cards: Table<CardId, Card>,
    links: Table<LinkId, Link>,
    roots: Vec<CardId>,
    /// Where a list of siblings last changed, which is where [`Self::index_of`] looks first.
    last_index_changed: usize,
    /// The cards by what they say. Built when first needed, to keep opening a map quick.
    readings: OnceLock<Index>,
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        (&self.cards, &self.links, &self.roots) == (&other.cards, &other.links, &other.roots)
    }
}

impl Map {
    pub fn card(&self, id: CardId) -> Option<&Card> {
        self.cards.get(id)
    }

    pub fn link(&self, id: LinkId) -> Option<&Link> {
        self.links.get(id)
    }

    /// Oldest first.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = (CardId, &Card)> {
        self.cards.iter()
    }

    /// Oldest first.
    pub fn links(&self) -> impl DoubleEndedIterator<Item = (LinkId, &Link)> {
        self.links.iter()
    }

    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    /// The cards directly inside `parent`, or the top-level cards, in order.
    pub fn children(&self, parent: Option<CardId>) -> &[CardId] {
        match parent {
            Some(id) => self.card(id).map_or(&[], |card| &card.children),
            None => &self.roots,
        }
    }

    /// The card's parent, its parent in turn, and so on.
    pub fn ancestors(&self, id: CardId) -> impl Iterator<Item = CardId> {
        let parent = |id| self.card(id)?.parent;
        std::iter::successors(parent(id), move |&id| parent(id))
    }

    /// The `tops` and everything inside them, in outline order, each with its depth below its top.
    pub fn subtrees(
        &self,
        tops: &[CardId],
    ) -> impl Iterator<Item = (CardId, &Card, usize)> + use<'_> {
        let mut waiting: Vec<_> = tops.iter().rev().map(|&id| (id, 0)).collect();
        waiting.retain(|&(id, _)| self.card(id).is_some());
        std::iter::from_fn(move || {
            let (id, depth) = waiting.pop()?;
            let card = self.card(id)?;
            waiting.extend(card.children.iter().rev().map(|&child| (child, depth + 1)));
            Some((id, card, depth))
        })
    }

    /// Every card in outline order, with its depth.
    pub fn outline(&self) -> impl Iterator<Item = (CardId, &Card, usize)> {
        self.subtrees(&self.roots)
    }

    /// Those of `cards` that are not inside another of them, in outline order.
    pub fn outermost(&self, cards: &[CardId]) -> Vec<CardId> {
        let chosen: FxHashSet<CardId> = cards.iter().copied().collect();
        let mut outermost = self.in_outline_order(cards);
        outermost.retain(|&id| !self.ancestors(id).any(|above| chosen.contains(&above)));
        outermost
    }

    /// Those of `cards` that exist, once each.
    pub(crate) fn in_outline_order(&self, cards: &[CardId]) -> Vec<CardId> {
        if cards.len() < 2 {
            return cards.iter().copied().filter(|&id| self.card(id).is_some()).collect();
        }
        let chosen: FxHashSet<CardId> = cards.iter().copied().collect();
        self.outline().map(|(id, ..)| id).filter(|id| chosen.contains(id)).collect()
    }

    pub fn link_between(&self, from: CardId, to: CardId) -> Option<LinkId> {
        let (from_links, to_links) = (&self.card(from)?.links, &self.card(to)?.links);
        let fewer = if from_links.len() < to_links.len() { from_links } else { to_links };
        let joins = |link: &Link| (link.from, link.to) == (from, to);
        fewer.iter().copied().find(|&id| self.link(id).is_some_and(joins))
    }

    /// The cards at the other ends of a card's links.
    pub fn linked_cards(&self, id: CardId) -> impl Iterator<Item = CardId> {
        let links = self.card(id).into_iter().flat_map(|card| &card.links);
        let links = links.filter_map(|&link| self.link(link));
        links.map(move |link| if link.from == id { link.to } else { link.from })
    }

    /// The card's place among its siblings.
    pub fn index_of(&self, id: CardId) -> Option<usize> {
        let siblings = self.children(self.card(id)?.parent);
        // Long lists are mostly in the order of their ids, and a hit is right whatever the order.
        // Moving many cards, or undoing that, takes each from an end or from beside the last one.
        siblings.binary_search(&id).ok().or_else(|| {
            let (last, recent) = (siblings.len().checked_sub(1)?, self.last_index_changed);
            let at_distance = |by: usize| [by, last - by, recent + by, recent.wrapping_sub(by)];
            (0..=last).flat_map(at_distance).find(|&index| siblings.get(index) == Some(&id))
        })
    }

    /// The spot that directly follows a card, among its siblings.
    pub fn spot_after(&self, id: CardId) -> Option<Spot> {
        let parent = self.card(id)?.parent;
        let before = self.children(parent).get(self.index_of(id)? + 1).copied();
        Some(Spot { parent, before, position: None })
    }

    /// The oldest card that says the same as `text`, by preference with the same punctuation.
    pub fn card_reading(&self, text: &Text) -> Option<CardId> {
        let is_exact =
            |id: &CardId| self.card(*id).is_some_and(|card| card.text.is_exact_duplicate_of(text));
        self.cards_reading(text).find(is_exact).or_else(|| self.cards_reading(text).next())
    }

    pub(crate) fn cards_reading(&self, text: &Text) -> impl Iterator<Item = CardId> {
        let readings = self.readings.get_or_init(|| {
            let mut readings = Index::default();
            self.cards().for_each(|(id, card)| readings.set(card.text.statement_key(), id.0, true));
            readings
        });
        let alike = readings.get(text.statement_key()).iter().map(|&number| CardId(number));
        alike.filter(|&id| self.card(id).is_some_and(|card| card.text.is_duplicate_of(text)))
    }

    /// Whether `child`, with all that it holds, may go inside `parent`.
    pub(crate) fn check_nesting(&self, child: CardId, parent: CardId) -> Result<(), EditError> {
        self.card(parent).ok_or(EditError::Missing)?;
        if parent == child || self.ancestors(parent).any(|ancestor| ancestor == child) {
            return Err(EditError::Cycle);
        }
        let beneath = self.subtrees(self.children(Some(child)));
        let below = beneath.map(|(.., depth)| depth + 1).max().unwrap_or(0);
        if self.ancestors(parent).count() + 2 + below > limits::DEPTH {
            return Err(EditError::TooDeep);
        }
        Ok(())
    }

    pub(crate) fn has_room_inside(&self, parent: CardId) -> bool {
        self.ancestors(parent).count() + 2 <= limits::DEPTH
    }

    pub(crate) fn next_card_id(&self) -> CardId {
        self.cards.next_id()
    }

    pub(crate) fn next_link_id(&self) -> LinkId {
        self.links.next_id()
    }
}
