//! A piece of a map that stands alone: what is copied, pasted, imported and exported.

use super::editing::card_text;
use super::undo::Step;
use super::{Project, check_length};
use crate::map::Place;
use crate::provenance::Attributor;
use crate::{
    CardId, EditError, Layout, Link, Origin, Point, Quote, Role, Text, is_default, limits,
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::mem::take;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fragment {
    /// In outline order, so a parent comes before its children.
    pub cards: Vec<FragmentCard>,
    pub links: Vec<FragmentLink>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FragmentCard {
    pub text: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Origin,
    /// An index into [`Fragment::cards`].
    #[serde(skip_serializing_if = "is_default")]
    pub parent: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub nesting: Origin,
    #[serde(skip_serializing_if = "is_default")]
    pub position: Option<Point>,
    #[serde(skip_serializing_if = "is_default")]
    pub width: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub collapsed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub role: Option<Role>,
    #[serde(skip_serializing_if = "is_default")]
    pub layout: Option<Layout>,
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
        let (ids, cards) = self.snapshot(&self.map.outermost(cards));
        let indices: FxHashMap<CardId, usize> = ids.into_iter().zip(0..).collect();
        let inner_links = self.map.links().filter_map(|(_, link)| {
            let (from, to) = (*indices.get(&link.from)?, *indices.get(&link.to)?);
            Some(FragmentLink { from, to, label: link.label.clone(), origin: link.origin.clone() })
        });
        let mut fragment = Fragment { cards, links: inner_links.collect() };
        for top in fragment.cards.iter_mut().filter(|card| card.parent.is_none()) {
            top.nesting = Origin::default();
        }
        fragment.quotes().for_each(|quote| quote.detach(self));
        fragment
    }

    /// Adds the fragment as one undo step, and returns the ids of its cards in order.
    pub fn insert(&mut self, fragment: &Fragment) -> Result<Vec<CardId>, EditError> {
        if self.map.card_count() + fragment.cards.len() > limits::CARDS {
            return Err(EditError::MapFull);
        }
        let mut fragment = fragment.clone();
        fragment.quotes().for_each(|quote| quote.attach(self));
        let words: Vec<&str> = fragment.texts().map(|text| &**text).collect();
        self.step_with_words(&words.join("\n"), |step| {
            fragment.attribute(step);
            let ids = step.add_all(&fragment.cards, &[])?;
            for FragmentLink { from, to, label, origin } in fragment.links {
                check_length(&label, limits::LABEL_LENGTH)?;
                step.add_link(Link {
                    from: id_at(&ids, from)?,
                    to: id_at(&ids, to)?,
                    label,
                    origin,
                })?;
            }
            Ok(ids)
        })
    }

    /// The `tops` and all that they hold, in outline order, beside their ids.
    pub(super) fn snapshot(&self, tops: &[CardId]) -> (Vec<CardId>, Vec<FragmentCard>) {
        let (mut ids, mut cards, mut path) = (Vec::new(), Vec::new(), Vec::new());
        for (id, card, depth) in self.map.subtrees(tops) {
            path.truncate(depth);
            cards.push(FragmentCard {
                text: card.text.clone(),
                origin: card.origin.clone(),
                parent: path.last().copied(),
                nesting: card.nesting.clone(),
                position: card.position,
                width: card.width,
                collapsed: card.collapsed,
                role: card.role,
                layout: if depth == 0 { self.map.standalone_layout(id) } else { card.layout },
            });
            path.push(ids.len());
            ids.push(id);
        }
        (ids, cards)
    }
}

impl Step<'_> {
    /// Adds the cards under the ids that they `had`, or else new ones, and returns those.
    pub(super) fn add_all(
        &mut self,
        cards: &[FragmentCard],
        had: &[CardId],
    ) -> Result<Vec<CardId>, EditError> {
        let mut ids = Vec::with_capacity(cards.len());
        for card in cards {
            let place = match card.parent {
                Some(index) => Place::inside(id_at(&ids, index)?, card.nesting.clone()),
                None => Place { position: card.position, ..Place::default() },
            };
            let had = had.get(ids.len()).copied();
            let id = self.add(had, card_text(&card.text)?, card.origin.clone(), place)?;
            self.resize(id, card.width)?;
            self.collapse(id, card.collapsed)?;
            self.set_role(id, card.role)?;
            self.set_layout(id, card.layout)?;
            ids.push(id);
        }
        Ok(ids)
    }
}

impl Fragment {
    fn texts(&self) -> impl Iterator<Item = &Text> {
        self.cards.iter().map(|card| &card.text).chain(self.links.iter().map(|link| &link.label))
    }

    /// Marks the words that are the coach's. Those with quotes were judged as they were quoted.
    fn attribute(&mut self, project: &Project) {
        let attributor = Attributor::new(project, self.texts());
        for card in self.cards.iter_mut().filter(|card| card.origin.quotes.is_empty()) {
            card.origin = attributor.card(&card.text, take(&mut card.origin));
        }
        for link in self.links.iter_mut().filter(|link| link.origin.quotes.is_empty()) {
            link.origin = attributor.link(&link.label, take(&mut link.origin));
        }
    }

    fn quotes(&mut self) -> impl Iterator<Item = &mut Quote> {
        let of_cards = self.cards.iter_mut().flat_map(|card| [&mut card.origin, &mut card.nesting]);
        let origins = of_cards.chain(self.links.iter_mut().map(|link| &mut link.origin));
        origins.flat_map(|Origin { quotes, earlier, .. }| {
            quotes
                .iter_mut()
                .chain(earlier.iter_mut().flat_map(|wording| &mut wording.origin.quotes))
        })
    }
}

fn id_at(ids: &[CardId], index: usize) -> Result<CardId, EditError> {
    ids.get(index).copied().ok_or(EditError::Missing)
}
