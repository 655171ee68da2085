//! Recording proposals, and reading where each of them stands.

mod current;

use super::Project;
use crate::journal::Fact;
use crate::text::Phrase;
use crate::{
    Call, CardId, CardRef, ConversationId, DropReason, EditError, End, Offer, OldCard, Outcome,
    Proposal, ProposalId, Status, TurnId, Verdict, limits,
};

/// Where a card that a proposal names stands now.
pub(super) enum Standing {
    OnMap(CardId),
    Pending(ProposalId),
    Lost(DropReason),
}

impl Project {
    pub fn proposal(&self, id: ProposalId) -> Option<&Proposal> {
        self.proposals.all().get(id)
    }

    /// Oldest first.
    pub fn proposals(&self) -> impl DoubleEndedIterator<Item = (ProposalId, &Proposal)> {
        self.proposals.all().iter()
    }

    /// The undecided proposals of a conversation, oldest first.
    pub fn pending(
        &self,
        conversation: ConversationId,
    ) -> impl Iterator<Item = (ProposalId, &Proposal)> {
        self.proposals.pending().filter(move |(_, proposal)| self.is_from(proposal, conversation))
    }

    /// The decisions in a conversation, undone ones included, that its coach has not heard of.
    pub fn undelivered(&self, conversation: ConversationId) -> Vec<(ProposalId, Verdict)> {
        self.undelivered_decisions(conversation, &[])
    }

    /// As [`Self::undelivered`], had the coach been told what is `reported`, the latest last.
    pub(crate) fn undelivered_decisions(
        &self,
        conversation: ConversationId,
        reported: &[(ProposalId, Verdict)],
    ) -> Vec<(ProposalId, Verdict)> {
        let undelivered = |(id, proposal): (ProposalId, &Proposal)| {
            let latest = reported.iter().rfind(|(reported, _)| *reported == id);
            let heard = latest.map_or(proposal.told, |&(_, verdict)| verdict);
            let verdict = proposal.status.verdict();
            (verdict != heard && self.is_from(proposal, conversation)).then_some((id, verdict))
        };
        self.proposals().filter_map(undelivered).collect()
    }

    /// The pending cards that must be accepted before this proposal can be. An arrangement waits
    /// for none: applying it accepts them.
    pub fn waits_for(&self, id: ProposalId) -> Vec<ProposalId> {
        let offer = self.proposal(id).map(|proposal| &proposal.offer);
        let offer = offer.filter(|offer| !matches!(offer, Offer::Arrangement(_)));
        let needs = offer.into_iter().flat_map(Offer::needs);
        let pending = |end: &End| match self.standing(end.card) {
            Standing::Pending(card) => Some(card),
            _ => None,
        };
        needs.filter_map(pending).collect()
    }

    /// Whether it is a mirror's claim that says what is on the map, or pending, already.
    pub fn is_said_back(&self, id: ProposalId) -> bool {
        let Some(proposal) = self.proposal(id) else { return false };
        let is_claim =
            |call: &Call| matches!(&call.outcome, Outcome::Reflected(ids) if ids.contains(&id));
        matches!(
            proposal.status,
            Status::Dropped(DropReason::AlreadyOnMap | DropReason::AlreadyOffered)
        ) && self.turn(proposal.turn).is_some_and(|turn| turn.calls().any(is_claim))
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
        let (id, proposal) = self.proposals.maker(card)?;
        if let Offer::Idea { near: Some(near), .. } = proposal.offer {
            return self.resolve(near);
        }
        let later = self.proposals.pending_from(id).take(limits::PROPOSALS_PER_TURN);
        let joined = later.filter_map(|(_, later)| later.offer.ends()).find_map(|ends| match ends
            .map(|end| self.resolve(end.card))
        {
            [Some(this), other] | [other, Some(this)] if this == card => other,
            _ => None,
        });
        let same_turn = self.turn(proposal.turn)?.proposals();
        let accepted = same_turn.filter_map(|id| self.resolve(CardRef::Proposed(id)));
        joined.or_else(|| accepted.filter(|&other| other != card).max())
    }

    pub(crate) fn propose(&mut self, turn: TurnId, offer: Offer) -> Result<ProposalId, EditError> {
        let id = self.proposals.all().next_id();
        if let Offer::Link { label, origin, .. } = &offer
            && origin.is_ai()
        {
            self.record_shown_words(label)?;
        }
        let in_draft = self.times_in_draft(&offer);
        self.record(Fact::Proposed { id, turn, offer: Box::new(offer), in_draft })?;
        Ok(id)
    }

    /// How often the draft holds all the words that an offer rests on.
    pub(crate) fn times_in_draft(&self, offer: &Offer) -> usize {
        let count = |words: &str| self.draft().matches(&Phrase::new(words)).count();
        match offer {
            Offer::Idea { idea, .. } => count(&idea.text),
            _ => offer.origin().pieces(self).iter().map(|piece| count(piece)).min().unwrap_or(0),
        }
    }

    /// What has happened to the map that rules out a pending offer.
    pub(super) fn obstacle(&self, offer: &Offer) -> Option<DropReason> {
        let is_changed =
            |old: &&OldCard| self.map.card(old.id).is_none_or(|card| card.text != old.text);
        let changed = offer.archives().iter().any(is_changed).then_some(DropReason::SubtreeChanged);
        let lost = offer.needs().find_map(|end| match (self.standing(end.card), offer) {
            (Standing::Lost(reason), _) => Some(reason),
            (Standing::OnMap(id), Offer::Regroup(regroup))
                if !regroup.is_current(&self.map, id) =>
            {
                Some(DropReason::SubtreeChanged)
            }
            _ => None,
        });
        lost.or(changed)
    }

    /// The id under which two references to one card are equal, whenever each was made.
    pub(crate) fn identity(&self, card: CardRef) -> CardRef {
        match card {
            CardRef::Proposed(id) => {
                self.proposal(id).and_then(|proposal| proposal.card).map_or(card, CardRef::Card)
            }
            CardRef::Card(_) => card,
        }
    }

    fn is_from(&self, proposal: &Proposal, conversation: ConversationId) -> bool {
        self.turn(proposal.turn).is_some_and(|turn| turn.conversation == conversation)
    }

    pub(super) fn standing(&self, card: CardRef) -> Standing {
        let maker = match (self.identity(card), card) {
            (CardRef::Card(id), _) if self.map.card(id).is_some() => return Standing::OnMap(id),
            (_, CardRef::Proposed(id)) => self.proposal(id).map(|proposal| (id, proposal)),
            (_, CardRef::Card(id)) => self.proposals.maker(id),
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
