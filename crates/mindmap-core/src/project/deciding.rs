//! The writer's decisions on proposals. Deciding never calls a model.

use super::Project;
use super::editing::card_text;
use super::proposals::Standing;
use super::undo::Step;
use crate::index::sorted_unique;
use crate::journal::Edit;
use crate::map::{MapEdit, Place};
use crate::tools::{self, Named};
use crate::{
    CardId, DropReason, EditError, End, Link, Offer, Proposal, ProposalId, Status, Text, TurnId,
};

/// Why an offer was not put on the map.
pub(super) enum Obstacle {
    Drop(DropReason),
    Error(EditError),
}

impl From<DropReason> for Obstacle {
    fn from(reason: DropReason) -> Self {
        Self::Drop(reason)
    }
}

impl From<EditError> for Obstacle {
    fn from(error: EditError) -> Self {
        match error {
            EditError::Cycle => Self::Drop(DropReason::Cycle),
            EditError::SameCard => Self::Drop(DropReason::CardChanged),
            EditError::TooDeep => Self::Drop(DropReason::TooDeep),
            EditError::AlreadyLinked => Self::Drop(DropReason::AlreadyOnMap),
            error => Self::Error(error),
        }
    }
}

impl Project {
    /// Checks the proposal against the map as it is now, and lands it or drops it with the reason.
    /// `edited` replaces a card's text or a link's label. One that still waits stays pending.
    pub fn accept(&mut self, id: ProposalId, edited: Option<&str>) -> Result<(), EditError> {
        self.step_with_words(edited.unwrap_or_default(), |step| step.accept(id, edited))
    }

    /// Accepts those that are pending, oldest first, as one undo step.
    pub fn accept_together(&mut self, ids: &[ProposalId]) -> Result<(), EditError> {
        let mut oldest_first = sorted_unique(ids, |id| id.0).into_iter();
        self.step(|step| oldest_first.try_for_each(|&id| step.accept(id, None)))
    }

    /// Accepts what is pending from one turn, as one undo step.
    pub fn accept_all(&mut self, turn: TurnId) -> Result<(), EditError> {
        let ids: Vec<_> = self.turn(turn).ok_or(EditError::Missing)?.proposals().collect();
        self.accept_together(&ids)
    }

    pub fn reject(&mut self, id: ProposalId) -> Result<(), EditError> {
        self.reject_together(&[id])
    }

    /// Rejects those that are pending, as one undo step.
    pub fn reject_together(&mut self, ids: &[ProposalId]) -> Result<(), EditError> {
        let rejected = Status::Rejected(self.turns.next_id());
        self.step(|step| {
            for &id in ids {
                if step.proposal(id).is_some_and(|proposal| proposal.status == Status::Pending) {
                    step.apply(Edit::Decide(id, rejected))?;
                }
            }
            Ok(())
        })
    }
}

impl Step<'_> {
    /// Drops each pending proposal that this step has ruled out.
    pub(super) fn drop_ruled_out(&mut self) -> Result<(), EditError> {
        let loses_card = |edit: &Edit| match edit {
            Edit::Map(edit) => matches!(edit, MapEdit::Remove(_)),
            Edit::Decide(_, status) => matches!(status, Status::Rejected(_) | Status::Dropped(_)),
            _ => false,
        };
        let ruled_out =
            |(id, proposal): (ProposalId, &Proposal)| Some((id, self.obstacle(&proposal.offer)?));
        let dropped: Vec<_> = match self.edits() {
            [] => Vec::new(),
            edits if edits.iter().any(loses_card) => {
                self.proposals.pending().filter_map(ruled_out).collect()
            }
            _ => self.proposals.pending_restructurings().filter_map(ruled_out).collect(),
        };
        let drop = |(id, reason)| self.apply(Edit::Decide(id, Status::Dropped(reason)));
        dropped.into_iter().try_for_each(drop)
    }

    pub(super) fn accept(&mut self, id: ProposalId, edited: Option<&str>) -> Result<(), EditError> {
        let proposal = self.proposal(id).ok_or(EditError::Missing)?.clone();
        if proposal.status != Status::Pending || !self.waits_for(id).is_empty() {
            return Ok(());
        }
        let status = match self.land(&proposal, edited) {
            Ok(card) => Status::Accepted(card),
            Err(Obstacle::Drop(reason)) => Status::Dropped(reason),
            Err(Obstacle::Error(error)) => return Err(error),
        };
        self.apply(Edit::Decide(id, status))
    }

    fn land(
        &mut self,
        proposal: &Proposal,
        edited: Option<&str>,
    ) -> Result<Option<CardId>, Obstacle> {
        let level = self.turn(proposal.turn).ok_or(EditError::Missing)?.level;
        let changed = |_| Obstacle::Drop(DropReason::CardChanged);
        match &proposal.offer {
            Offer::Card { text, .. } => self.land_card(proposal, text, edited).map(Some),
            Offer::Idea { idea, .. } => self.land_card(proposal, &idea.text, edited).map(Some),
            Offer::Link { from, to, label, origin } => {
                let (from, from_words) = self.end(from)?;
                let (to, to_words) = self.end(to)?;
                let evidence = Ok(origin.quotes.clone());
                let (label, origin) =
                    tools::link::ground(self, level, evidence, &from_words, label, &to_words)
                        .map_err(changed)?;
                let link = Link { from, to, label, origin };
                let link = edited.map_or(Ok(link.clone()), |label| link.relabelled(label, self))?;
                self.add_link(link)?;
                Ok(None)
            }
            Offer::Nest { child, parent, origin } => {
                let (child, child_words) = self.end(child)?;
                let (parent, parent_words) = self.end(parent)?;
                if self.existing(child)?.parent == Some(parent) {
                    return Err(Obstacle::Drop(DropReason::AlreadyOnMap));
                }
                let evidence = Ok(origin.quotes.clone());
                let origin =
                    tools::nest::ground(self, level, evidence, &child_words, &parent_words)
                        .map_err(changed)?;
                self.nest(child, parent, origin)?;
                Ok(None)
            }
            Offer::Regroup(regroup) => {
                let (parent, _) = self.end(&regroup.parent)?;
                if !regroup.is_current(&self.map, parent) {
                    return Err(Obstacle::Drop(DropReason::SubtreeChanged));
                }
                let mut added = regroup.added().filter_map(Offer::card_text);
                if added.any(|text| regroup.twin_of(text, &self.map).is_some()) {
                    return Err(Obstacle::Drop(DropReason::AlreadyOnMap));
                }
                if !self.map.has_room_inside(parent) {
                    return Err(Obstacle::Drop(DropReason::TooDeep));
                }
                Ok(self.regroup(regroup, parent, proposal.card)?)
            }
            Offer::Arrangement(arrangement) => self.arrange(arrangement).map(|()| None),
        }
    }

    fn land_card(
        &mut self,
        proposal: &Proposal,
        offered: &Text,
        edited: Option<&str>,
    ) -> Result<CardId, Obstacle> {
        let text = edited.map_or(Ok(offered.clone()), card_text)?;
        if text == *offered && self.map.card_reading(&text).is_some() {
            return Err(Obstacle::Drop(DropReason::AlreadyOnMap));
        }
        let origin = proposal.offer.origin().adopting(offered, self).reworded(offered, &text, self);
        let card = self.add(proposal.card, text, origin, Place::default())?;
        self.set_role(card, proposal.offer.role())?;
        Ok(card)
    }

    fn end(&self, end: &End) -> Result<(CardId, Named), Obstacle> {
        match self.standing(end.card) {
            Standing::OnMap(id) => Ok((id, Named::on_map(self, id).ok_or(EditError::Missing)?)),
            Standing::Pending(_) => Err(EditError::Conflict.into()),
            Standing::Lost(reason) => Err(Obstacle::Drop(reason)),
        }
    }
}
