//! The writer's decisions on proposals. Deciding never calls a model.

use super::Project;
use super::editing::card_text;
use super::proposals::Standing;
use super::undo::Step;
use crate::journal::Edit;
use crate::map::{MapEdit, Place};
use crate::tools::{self, Named};
use crate::{
    CardId, DropReason, EditError, End, Link, Offer, Proposal, ProposalId, Status, Text, TurnId,
};

/// Why an offer was not put on the map.
enum Obstacle {
    Drop(DropReason),
    Error(EditError),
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
        self.step(|step| step.accept(id, edited))
    }

    /// Accepts what is pending from one turn, as one undo step.
    pub fn accept_all(&mut self, turn: TurnId) -> Result<(), EditError> {
        let ids: Vec<_> = self.turn(turn).ok_or(EditError::Missing)?.proposals().collect();
        self.step(|step| ids.into_iter().try_for_each(|id| step.accept(id, None)))
    }

    pub fn reject(&mut self, id: ProposalId) -> Result<(), EditError> {
        if self.proposal(id).is_none_or(|proposal| proposal.status != Status::Pending) {
            return Ok(());
        }
        self.step(|step| step.apply(Edit::Decide(id, Status::Rejected(step.turns.next_id()))))
    }
}

impl Step<'_> {
    /// Drops each pending proposal that this step has ruled out.
    pub(super) fn drop_stranded(&mut self) -> Result<(), EditError> {
        let loses_card = |edit: &Edit| match edit {
            Edit::Map(edit) => matches!(edit, MapEdit::Remove(_)),
            Edit::Decide(_, status) => matches!(status, Status::Rejected(_) | Status::Dropped(_)),
            _ => false,
        };
        let ruled_out = |(id, it): (ProposalId, &Proposal)| Some((id, self.obstacle(&it.offer)?));
        let stranded: Vec<_> = match self.edits() {
            [] => Vec::new(),
            edits if edits.iter().any(loses_card) => {
                self.proposals.pending().filter_map(ruled_out).collect()
            }
            _ => self.proposals.pending_regroups().filter_map(ruled_out).collect(),
        };
        let drop = |(id, reason)| self.apply(Edit::Decide(id, Status::Dropped(reason)));
        stranded.into_iter().try_for_each(drop)
    }

    fn accept(&mut self, id: ProposalId, edited: Option<&str>) -> Result<(), EditError> {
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
                let ((from, from_words), (to, to_words)) = (self.end(from)?, self.end(to)?);
                let evidence = Ok(origin.quotes.clone());
                let (label, origin) =
                    tools::link::ground(self, level, evidence, &from_words, label, &to_words)
                        .map_err(changed)?;
                let link = Link { from, to, label, origin };
                self.add_link(edited.map_or(Ok(link.clone()), |label| link.relabelled(label))?)?;
                Ok(None)
            }
            Offer::Nest { child, parent, origin } => {
                let ((child, child_words), (parent, parent_words)) =
                    (self.end(child)?, self.end(parent)?);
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
        Ok(self.add(proposal.card, text, origin, Place::default())?)
    }

    fn end(&self, end: &End) -> Result<(CardId, Named), Obstacle> {
        match self.standing(end.card) {
            Standing::OnMap(id) => Ok((id, Named::on_map(self, id).ok_or(EditError::Missing)?)),
            Standing::Pending(_) => Err(EditError::Conflict.into()),
            Standing::Lost(reason) => Err(Obstacle::Drop(reason)),
        }
    }
}
