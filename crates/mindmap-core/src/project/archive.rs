//! Applying a regroup, and the archive where replaced and removed cards wait to be restored.

use super::undo::Step;
use super::{FragmentCard, Project};
use crate::journal::Edit;
use crate::map::{MapEdit, Place};
use crate::{CardId, Child, EditError, Link, Regroup, Text};

/// A replaced card, with all that it held and their links.
#[derive(Clone, Debug, PartialEq)]
pub struct Archived {
    /// The card that it was inside, and that card's text at the time. Neither for a top-level card.
    pub parent: Option<CardId>,
    pub parent_text: Text,
    /// The card and then its descendants, in outline order.
    pub cards: Vec<FragmentCard>,
    pub links: Vec<Link>,
    /// The ids of `cards`. They get them back, so their links need no translating.
    pub ids: Vec<CardId>,
}

impl Project {
    /// The replaced cards under the ids that they had, oldest card first.
    pub fn archive(&self) -> impl DoubleEndedIterator<Item = (CardId, &Archived)> {
        self.archive.iter()
    }

    /// The cards that a pending regroup or arrangement would archive, for the map to mark.
    pub fn to_be_replaced(&self) -> Vec<CardId> {
        let mut cards = Vec::new();
        for (_, proposal) in self.proposals.pending_restructurings() {
            if self.obstacle(&proposal.offer).is_none()
                && self.turn(proposal.turn).is_some_and(|turn| self.is_open(turn.conversation))
            {
                cards.extend(proposal.offer.archives().iter().map(|old| old.id));
            }
        }
        cards
    }

    /// Puts an archived card back inside its parent, or on the top level if that has no room for
    /// it or is gone. It is one undo step, and changes no other card.
    pub fn restore(&mut self, id: CardId) -> Result<(), EditError> {
        let archived = self.archive.get(id).ok_or(EditError::Missing)?.clone();
        self.step(|step| {
            step.apply(Edit::Archive(id, None))?;
            step.add_all(&archived.cards, &archived.ids)?;
            if let Some(parent) = archived.parent
                && step.map.check_nesting(id, parent).is_ok()
            {
                let nesting = archived.cards.first().map(|top| top.nesting.clone());
                step.nest(id, parent, nesting.unwrap_or_default())?;
            }
            archived.links.into_iter().try_for_each(|link| step.restore_link(link))
        })
    }
}

impl Step<'_> {
    /// Returns the first of the new cards. Their ids run on from `first`, if they had them before.
    pub(super) fn regroup(
        &mut self,
        regroup: &Regroup,
        parent: CardId,
        first: Option<CardId>,
    ) -> Result<Option<CardId>, EditError> {
        let old_level = self.map.children(Some(parent)).to_vec();
        let mut added = Vec::new();
        for child in &regroup.children {
            match child {
                Child::Kept(id, _) if old_level.contains(id) => {
                    self.nest(*id, parent, self.existing(*id)?.nesting.clone())?;
                }
                Child::Kept(id, _) => self.nest(*id, parent, regroup.nesting.clone())?,
                Child::Added(offer) => {
                    let id = first.map(|first| CardId(first.0.saturating_add(added.len() as u32)));
                    let origin = offer.origin().adopting(&child.text(), self);
                    let place = Place::inside(parent, regroup.nesting.clone());
                    added.push(self.add(id, child.text(), origin, place)?);
                }
            }
        }
        self.expand(Some(parent))?;
        let mut replaced = old_level.into_iter().rev().filter(|&id| !regroup.keeps(id));
        replaced.try_for_each(|id| self.archive_card(id))?;
        Ok(added.first().copied())
    }

    pub(super) fn archive_card(&mut self, id: CardId) -> Result<(), EditError> {
        let parent = self.existing(id)?.parent;
        let (ids, cards) = self.snapshot(&[id]);
        let mut links = Vec::new();
        for &card in ids.iter().rev() {
            for link in self.existing(card)?.links.clone() {
                links.extend(self.map.link(link).cloned());
                self.edit(MapEdit::Unlink(link))?;
            }
            self.delete_card(card)?;
        }
        let holder = parent.and_then(|parent| self.map.card(parent));
        let parent_text = holder.map(|card| card.text.clone()).unwrap_or_default();
        let archived = Archived { parent, parent_text, cards, links, ids };
        self.apply(Edit::Archive(id, Some(Box::new(archived))))
    }

    /// A link whose other card is still archived goes on waiting with that card.
    fn restore_link(&mut self, link: Link) -> Result<(), EditError> {
        let Some(absent) = [link.from, link.to].into_iter().find(|&id| self.map.card(id).is_none())
        else {
            return self.add_link(link).map(drop);
        };
        let Some((id, holder)) = self.archive().find(|(_, held)| held.ids.contains(&absent)) else {
            return Ok(());
        };
        let mut holder = holder.clone();
        holder.links.push(link);
        self.apply(Edit::Archive(id, Some(Box::new(holder))))
    }
}
