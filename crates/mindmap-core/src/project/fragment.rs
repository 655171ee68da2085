//! A piece of a map that stands alone: what is copied, pasted, imported and exported.

use super::editing::card_text;
use super::{Project, check_length};
use crate::map::Place;
use crate::{CardId, EditError, Link, Origin, Point, Quote, Text, limits};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fragment {
    /// In outline order, so a parent comes before its children.
    pub cards: Vec<FragmentCard>,
    pub links: Vec<FragmentLink>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FragmentCard {
    pub text: Text,
    pub origin: Origin,
    /// An index into [`Fragment::cards`].
    pub parent: Option<usize>,
    pub nesting: Origin,
    pub position: Option<Point>,
    pub width: Option<u16>,
    pub folded: bool,
}

/// A link between two indices into [`Fragment::cards`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FragmentLink {
    pub from: usize,
    pub to: usize,
    pub label: Text,
    pub origin: Origin,
}

impl Project {
    /// The cards, all that they hold and the links among them, with their provenance.
    pub fn copy(&self, cards: &[CardId]) -> Fragment {
        let detached = |origin| with_quotes(origin, |quote| quote.detach(self));
        let mut indices = FxHashMap::default();
        let mut fragment = Fragment::default();
        for (id, card, _) in self.map.subtrees(&self.map.outermost(cards)) {
            let parent = card.parent.and_then(|parent| indices.get(&parent).copied());
            indices.insert(id, fragment.cards.len());
            fragment.cards.push(FragmentCard {
                text: card.text.clone(),
                origin: detached(&card.origin),
                parent,
                nesting: parent.map(|_| detached(&card.nesting)).unwrap_or_default(),
                position: card.position,
                width: card.width,
                folded: card.folded,
            });
        }
        let inner_links = self.map.links().filter_map(|(_, link)| {
            let (from, to) = (*indices.get(&link.from)?, *indices.get(&link.to)?);
            Some(FragmentLink {
                from,
                to,
                label: link.label.clone(),
                origin: detached(&link.origin),
            })
        });
        fragment.links.extend(inner_links);
        fragment
    }

    /// Adds the fragment as one undo step, and returns the ids of its cards in order.
    pub fn insert(&mut self, fragment: &Fragment) -> Result<Vec<CardId>, EditError> {
        if self.map.card_count() + fragment.cards.len() > limits::CARDS {
            return Err(EditError::MapFull);
        }
        self.step(|step| {
            let mut ids: Vec<CardId> = Vec::with_capacity(fragment.cards.len());
            let id_at =
                |ids: &[CardId], index: usize| ids.get(index).copied().ok_or(EditError::Missing);
            for card in &fragment.cards {
                let attached = |origin| with_quotes(origin, |quote| quote.attach(step));
                let parent = card.parent.map(|index| id_at(&ids, index)).transpose()?;
                let place = Place { parent, position: card.position, ..Place::default() }
                    .nested_by(attached(&card.nesting));
                let id = step.add(None, card_text(&card.text)?, attached(&card.origin), place)?;
                step.resize(id, card.width)?;
                step.fold(id, card.folded)?;
                ids.push(id);
            }
            for link in &fragment.links {
                check_length(&link.label, limits::LABEL_LENGTH)?;
                let (from, to) = (id_at(&ids, link.from)?, id_at(&ids, link.to)?);
                let origin = with_quotes(&link.origin, |quote| quote.attach(step));
                step.add_link(Link { from, to, label: link.label.clone(), origin })?;
            }
            Ok(ids)
        })
    }
}

fn with_quotes(origin: &Origin, change: impl Fn(&mut Quote)) -> Origin {
    let mut origin = origin.clone();
    origin.quotes.iter_mut().for_each(change);
    origin
}
