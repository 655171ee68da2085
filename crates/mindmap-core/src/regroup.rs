//! An offer to replace the level beneath a card.

use crate::{CardId, End, Map, Offer, Origin, Text};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Regroup {
    pub parent: End,
    /// The mark that cards get for being put there. It quotes the writer's request.
    pub nesting: Origin,
    /// The new level, in order.
    pub children: Vec<Child>,
    /// All that the parent held when the offer was made, in outline order.
    pub before: Vec<OldCard>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Child {
    /// Stays, with all that it holds.
    Kept(CardId, Text),
    /// An [`Offer::Card`] or an [`Offer::Idea`].
    Added(Offer),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OldCard {
    pub id: CardId,
    pub text: Text,
    /// 0 for an outermost one of the cards that the offer lists.
    pub depth: usize,
}

impl OldCard {
    pub(crate) fn all_beneath(map: &Map, parent: CardId) -> Vec<Self> {
        Self::all_from(map, map.children(Some(parent)))
    }

    /// The `tops`, at depth 0, with all that they hold.
    pub(crate) fn all_from(map: &Map, tops: &[CardId]) -> Vec<Self> {
        map.subtrees(tops)
            .map(|(id, card, depth)| Self { id, text: card.text.clone(), depth })
            .collect()
    }
}

impl Regroup {
    pub fn added(&self) -> impl Iterator<Item = &Offer> {
        self.children.iter().filter_map(|child| match child {
            Child::Added(offer) => Some(offer),
            Child::Kept(..) => None,
        })
    }

    pub(crate) fn added_mut(&mut self) -> impl Iterator<Item = &mut Offer> {
        self.children.iter_mut().filter_map(|child| match child {
            Child::Added(offer) => Some(offer),
            Child::Kept(..) => None,
        })
    }

    pub fn keeps(&self, card: CardId) -> bool {
        self.children.iter().any(|child| matches!(child, Child::Kept(id, _) if *id == card))
    }

    /// The cards that applying sends to the archive, descendants included, in outline order.
    pub fn replaced(&self) -> Vec<&OldCard> {
        let mut kept_depth = None;
        let is_replaced = |card: &&OldCard| {
            let inside_kept = kept_depth.filter(|&depth| depth < card.depth);
            kept_depth = inside_kept.or(self.keeps(card.id).then_some(card.depth));
            kept_depth.is_none()
        };
        self.before.iter().filter(is_replaced).collect()
    }

    /// Whether `parent` and all that it holds are still as the offer shows them.
    pub(crate) fn is_current(&self, map: &Map, parent: CardId) -> bool {
        map.card(parent).is_some_and(|card| card.text == self.parent.text)
            && OldCard::all_beneath(map, parent) == self.before
    }

    /// The card on the map that already says `text`, and would still be there after applying.
    pub(crate) fn twin_of(&self, text: &Text, map: &Map) -> Option<CardId> {
        let replaced = self.replaced();
        map.cards_reading(text).find(|&id| replaced.iter().all(|old| old.id != id))
    }
}

impl Child {
    pub fn text(&self) -> Text {
        match self {
            Self::Kept(_, text) => text.clone(),
            Self::Added(offer) => offer.card_text().cloned().unwrap_or_default(),
        }
    }
}

impl fmt::Display for Regroup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Inside \"{}\": ", self.parent.text)?;
        for child in &self.children {
            match child {
                Child::Kept(id, _) => write!(formatter, "keep {id}; "),
                Child::Added(offer) => write!(formatter, "add {offer}; "),
            }?;
        }
        write!(formatter, "cards replaced: {}", self.replaced().len())
    }
}
