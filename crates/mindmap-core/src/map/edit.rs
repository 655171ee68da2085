//! The smallest changes to a map. Each applies whole or fails with a reason, and has an inverse.

use super::{Card, EditError, Layout, Link, Map, Point};
use crate::index::set_sorted;
use crate::{CardId, Changes, LinkId, Origin, Role, Text, is_default};
use std::mem::replace;

/// A card's place in the outline and on the canvas.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub parent: Option<CardId>,
    /// Among its siblings. Absent for last.
    pub index: Option<usize>,
    pub position: Option<Point>,
    pub nesting: Option<Box<Origin>>,
}

impl Place {
    /// Last inside `parent`.
    pub fn inside(parent: CardId, nesting: Origin) -> Self {
        Self { parent: Some(parent), ..Self::default() }.nested_by(nesting)
    }

    pub fn nested_by(self, origin: Origin) -> Self {
        Self { nesting: (!is_default(&origin)).then(|| Box::new(origin)), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum MapEdit {
    Add(CardId, Text, Origin, Place),
    /// Only of a card with no children, links, role or shape, so that `Add` is its whole inverse.
    Remove(CardId),
    Reword(CardId, Text, Origin),
    Place(CardId, Place),
    Move(CardId, Option<Point>),
    Resize(CardId, Option<u16>),
    Collapse(CardId, bool),
    Layout(CardId, Option<Layout>),
    Role(CardId, Option<Role>),
    Link(LinkId, Link),
    Unlink(LinkId),
}

impl Map {
    /// Applies `edit`, notes what it touched, and returns the edit that takes it back.
    pub(crate) fn apply(
        &mut self,
        edit: MapEdit,
        changes: &mut Changes,
    ) -> Result<MapEdit, EditError> {
        Ok(match edit {
            MapEdit::Add(id, text, origin, place) => {
                self.check_place(id, &place)?;
                self.cards.insert(id, Card::new(text.clone(), origin))?;
                self.index_text(id, &text, true);
                self.attach(id, place, changes)?;
                MapEdit::Remove(id)
            }
            MapEdit::Remove(id) => {
                if !self.card(id).ok_or(EditError::Missing)?.is_bare() {
                    return Err(EditError::Conflict);
                }
                let place = self.detach(id, changes)?;
                let card = self.cards.remove(id).ok_or(EditError::Missing)?;
                self.index_text(id, &card.text, false);
                MapEdit::Add(id, card.text, card.origin, place)
            }
            MapEdit::Reword(id, text, origin) => {
                let card = self.touch(id, changes)?;
                let old_text = replace(&mut card.text, text.clone());
                let old_origin = replace(&mut card.origin, origin);
                self.index_text(id, &old_text, false);
                self.index_text(id, &text, true);
                MapEdit::Reword(id, old_text, old_origin)
            }
            MapEdit::Place(id, place) => {
                self.check_place(id, &place)?;
                let before = self.detach(id, changes)?;
                self.attach(id, place, changes)?;
                MapEdit::Place(id, before)
            }
            MapEdit::Move(id, position) => match self.touch(id, changes)? {
                Card { parent: Some(_), .. } => return Err(EditError::Conflict),
                card => MapEdit::Move(id, replace(&mut card.position, position)),
            },
            MapEdit::Resize(id, width) => {
                MapEdit::Resize(id, replace(&mut self.touch(id, changes)?.width, width))
            }
            MapEdit::Collapse(id, collapsed) => {
                MapEdit::Collapse(id, replace(&mut self.touch(id, changes)?.collapsed, collapsed))
            }
            MapEdit::Layout(id, layout) => {
                MapEdit::Layout(id, replace(&mut self.touch(id, changes)?.layout, layout))
            }
            MapEdit::Role(id, role) => {
                let before = replace(&mut self.touch(id, changes)?.role, role);
                self.touch_claims(self.linked_cards(id).chain([id]), changes);
                MapEdit::Role(id, before)
            }
            MapEdit::Link(id, link) => {
                self.check_link(&link)?;
                let ends = [link.from, link.to];
                self.links.insert(id, link)?;
                self.list_link(id, ends, true);
                self.touch_claims(ends, changes);
                changes.links.push(id);
                MapEdit::Unlink(id)
            }
            MapEdit::Unlink(id) => {
                let link = self.links.remove(id).ok_or(EditError::Missing)?;
                self.list_link(id, [link.from, link.to], false);
                self.touch_claims([link.from, link.to], changes);
                changes.links.push(id);
                MapEdit::Link(id, link)
            }
        })
    }

    fn index_text(&mut self, id: CardId, text: &Text, is_on_map: bool) {
        if let Some(readings) = self.readings.get_mut() {
            readings.set(text.statement_key(), id.0, is_on_map);
        }
    }

    fn check_place(&self, id: CardId, place: &Place) -> Result<(), EditError> {
        place.parent.map_or(Ok(()), |parent| self.check_nesting(id, parent))
    }

    fn check_link(&self, link: &Link) -> Result<(), EditError> {
        if self.card(link.from).is_none() || self.card(link.to).is_none() {
            Err(EditError::Missing)
        } else if link.from == link.to {
            Err(EditError::SameCard)
        } else if self.link_between(link.from, link.to).is_some() {
            Err(EditError::AlreadyLinked)
        } else {
            Ok(())
        }
    }

    fn list_link(&mut self, id: LinkId, ends: [CardId; 2], is_on_map: bool) {
        for end in ends {
            if let Some(card) = self.cards.get_mut(end) {
                set_sorted(&mut card.links, id, is_on_map);
            }
        }
    }

    fn touch(&mut self, id: CardId, changes: &mut Changes) -> Result<&mut Card, EditError> {
        let card = self.cards.get_mut(id).ok_or(EditError::Missing)?;
        changes.cards.push(id);
        Ok(card)
    }

    /// Notes the cards, from these upwards, that [`Self::lacks_evidence`] may now judge otherwise.
    fn touch_claims(&self, cards: impl IntoIterator<Item = CardId>, changes: &mut Changes) {
        let above = cards.into_iter().flat_map(|id| self.ancestors(id).chain([id]));
        changes.cards.extend(above.filter(|&id| self.card(id).is_some_and(Card::needs_evidence)));
    }

    fn siblings(
        &mut self,
        parent: Option<CardId>,
        changes: &mut Changes,
    ) -> Result<&mut Vec<CardId>, EditError> {
        changes.outline = true;
        self.touch_claims(parent, changes);
        match parent {
            Some(id) => Ok(&mut self.touch(id, changes)?.children),
            None => Ok(&mut self.roots),
        }
    }

    fn attach(&mut self, id: CardId, place: Place, changes: &mut Changes) -> Result<(), EditError> {
        let siblings = self.siblings(place.parent, changes)?;
        let index = place.index.unwrap_or(usize::MAX).min(siblings.len());
        siblings.insert(index, id);
        self.last_index_changed = index;
        let card = self.touch(id, changes)?;
        card.parent = place.parent;
        card.position = place.position.filter(|_| place.parent.is_none());
        card.nesting = place.parent.and(place.nesting).map(|origin| *origin).unwrap_or_default();
        Ok(())
    }

    fn detach(&mut self, id: CardId, changes: &mut Changes) -> Result<Place, EditError> {
        let index = self.index_of(id).ok_or(EditError::Missing)?;
        let card = self.touch(id, changes)?;
        let (parent, position) = (card.parent.take(), card.position.take());
        let place = Place { parent, index: Some(index), position, nesting: None }
            .nested_by(std::mem::take(&mut card.nesting));
        self.siblings(parent, changes)?.remove(index);
        Ok(place)
    }
}

impl Card {
    fn new(text: Text, origin: Origin) -> Self {
        Self {
            text,
            origin,
            role: None,
            parent: None,
            nesting: Origin::default(),
            children: Vec::new(),
            links: Vec::new(),
            position: None,
            width: None,
            collapsed: false,
            layout: None,
        }
    }

    fn is_bare(&self) -> bool {
        self.children.is_empty()
            && self.links.is_empty()
            && self.width.is_none()
            && !self.collapsed
            && self.layout.is_none()
            && self.role.is_none()
    }
}
