//! The writer's decisions on proposals. Deciding never calls a model.

use super::Project;
use super::editing::card_text;
use super::undo::Step;
use crate::journal::{Edit, Fact};
use crate::map::Place;
use crate::text::Phrase;
use crate::tools::{self, Named};
use crate::{
    CardId, CardRef, ConversationId, DropReason, EditError, End, Link, Offer, Origin, Proposal,
    ProposalId, Status, Text, TurnId, Verdict, limits,
};

/// Where a card that a proposal names stands now.
enum Standing {
    OnMap(CardId),
    Pending(ProposalId),
    Lost(DropReason),
}

/// Why an offer was not put on the map.
enum Obstacle {
    Drop(DropReason),
    Error(EditError),
}

impl From<EditError> for Obstacle {
    fn from(error: EditError) -> Self {
        match error {
            EditError::Cycle | EditError::SameCard => Self::Drop(DropReason::Cycle),
            EditError::TooDeep => Self::Drop(DropReason::TooDeep),
            EditError::AlreadyLinked => Self::Drop(DropReason::AlreadyOnMap),
            error => Self::Error(error),
        }
    }
}

impl Project {
    pub fn proposal(&self, id: ProposalId) -> Option<&Proposal> {
        self.proposals.get(id)
    }

    /// Oldest first.
    pub fn proposals(&self) -> impl DoubleEndedIterator<Item = (ProposalId, &Proposal)> {
        self.proposals.iter()
    }

    /// The undecided proposals of a conversation, oldest first.
    pub fn pending(
        &self,
        conversation: ConversationId,
    ) -> impl Iterator<Item = (ProposalId, &Proposal)> {
        self.all_pending().filter(move |(_, proposal)| self.is_from(proposal, conversation))
    }

    /// The decisions in a conversation, undone ones included, that its coach has not heard of.
    pub fn undelivered(&self, conversation: ConversationId) -> Vec<(ProposalId, Verdict)> {
        let untold = self.proposals().filter(|(_, it)| it.status.verdict() != it.told);
        let own = untold.filter(|(_, proposal)| self.is_from(proposal, conversation));
        own.map(|(id, proposal)| (id, proposal.status.verdict())).collect()
    }

    /// The pending cards that must be accepted before this proposal can be.
    pub fn waits_for(&self, id: ProposalId) -> Vec<ProposalId> {
        let needs = self.proposal(id).into_iter().flat_map(|proposal| proposal.offer.needs());
        let pending = |end: &End| match self.standing(end.card) {
            Standing::Pending(card) => Some(card),
            _ => None,
        };
        needs.filter_map(pending).collect()
    }

    /// The card on the map that a proposal's reference stands for.
    pub fn resolve(&self, card: CardRef) -> Option<CardId> {
        match self.standing(card) {
            Standing::OnMap(id) => Some(id),
            _ => None,
        }
    }

    /// A card that a newly accepted one should land near: the one that the coach named, else one
    /// that it is offered a link or nesting with, else the last accepted from the same turn.
    pub fn related_card(&self, card: CardId) -> Option<CardId> {
        let (_, proposal) = self.proposals().rev().find(|(_, it)| it.card == Some(card))?;
        if let Offer::Idea { near: Some(near), .. } = proposal.offer {
            return self.resolve(near);
        }
        let joined = self.all_pending().filter_map(|(_, it)| it.offer.ends()).find_map(|ends| {
            match ends.map(|end| self.resolve(end.card)) {
                [Some(this), other] | [other, Some(this)] if this == card => other,
                _ => None,
            }
        });
        let same_turn = self.turn(proposal.turn)?.proposals();
        let accepted = same_turn.filter_map(|id| self.resolve(CardRef::Proposed(id)));
        joined.or_else(|| accepted.filter(|&other| other != card).max())
    }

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
        if !self.pending.contains(&id) {
            return Ok(());
        }
        self.step(|step| step.apply(Edit::Decide(id, Status::Rejected(step.turns.next_id()))))
    }

    pub(crate) fn propose(&mut self, turn: TurnId, offer: Offer) -> Result<ProposalId, EditError> {
        let id = self.proposals.next_id();
        if let Offer::Link { label, origin, .. } = &offer
            && origin.is_ai()
            && label.words().len() >= limits::ECHO_RUN
        {
            self.record(Fact::Coined(self.note_coach_text(label.clone())))?;
        }
        let in_draft = self.times_in_draft(&offer);
        self.record(Fact::Proposed { id, turn, offer: Box::new(offer), in_draft })?;
        Ok(id)
    }

    /// How often the draft holds all the words that an offer rests on.
    pub(crate) fn times_in_draft(&self, offer: &Offer) -> usize {
        let count = |words: &str| self.draft.matches(&Phrase::new(words)).count();
        match offer {
            Offer::Idea { idea, .. } => count(&idea.text),
            _ => offer.origin().pieces(self).iter().map(|piece| count(piece)).min().unwrap_or(0),
        }
    }

    /// What has happened to the map that rules out a pending offer.
    pub(super) fn obstacle(&self, offer: &Offer) -> Option<DropReason> {
        offer.needs().find_map(|end| match (self.standing(end.card), offer) {
            (Standing::Lost(reason), _) => Some(reason),
            (Standing::OnMap(id), Offer::Regroup(regroup))
                if !regroup.is_current(&self.map, id) =>
            {
                Some(DropReason::SubtreeChanged)
            }
            _ => None,
        })
    }

    /// The id under which two references to one card are equal, whenever each was made.
    pub(crate) fn identity(&self, card: CardRef) -> CardRef {
        match card {
            CardRef::Proposed(id) => {
                self.proposal(id).and_then(|it| it.card).map_or(card, CardRef::Card)
            }
            CardRef::Card(_) => card,
        }
    }

    pub(super) fn all_pending(&self) -> impl Iterator<Item = (ProposalId, &Proposal)> {
        self.pending.iter().filter_map(|&id| Some((id, self.proposal(id)?)))
    }

    fn is_from(&self, proposal: &Proposal, conversation: ConversationId) -> bool {
        self.turn(proposal.turn).is_some_and(|turn| turn.conversation == conversation)
    }

    fn standing(&self, card: CardRef) -> Standing {
        let maker = match (self.identity(card), card) {
            (CardRef::Card(id), _) if self.map.card(id).is_some() => return Standing::OnMap(id),
            (_, CardRef::Proposed(id)) => self.proposal(id).map(|proposal| (id, proposal)),
            (_, CardRef::Card(id)) => self.proposals().find(|(_, it)| it.card == Some(id)),
        };
        match maker.map(|(id, proposal)| (id, proposal.status, proposal.offer.card_text())) {
            Some((id, Status::Pending, _)) => Standing::Pending(id),
            Some((_, Status::Rejected(_), _)) => Standing::Lost(DropReason::CardRejected),
            // The writer typed the same card meanwhile, and that one serves as well.
            Some((_, Status::Dropped(DropReason::AlreadyOnMap), Some(text))) => {
                let twin = self.map.card_reading(text);
                twin.map_or(Standing::Lost(DropReason::CardGone), Standing::OnMap)
            }
            _ => Standing::Lost(DropReason::CardGone),
        }
    }
}

impl Step<'_> {
    /// Drops each pending proposal that this step has ruled out.
    pub(super) fn drop_stranded(&mut self) -> Result<(), EditError> {
        let stranded: Vec<_> = self
            .all_pending()
            .filter_map(|(id, it)| Some((id, self.obstacle(&it.offer)?)))
            .collect();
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
        let origin: Origin = proposal.offer.origin().adopting(offered, self);
        let origin = origin.reworded(offered, &text, self);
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
