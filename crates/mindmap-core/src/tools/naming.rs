//! How the model names a card: by its id, by its proposal's id, or by its text.

use super::{Context, Refusal, cite};
use crate::{CardId, CardRef, End, Project, Proposal, ProposalId, Text};

/// A card, with all the words through which it can occur in evidence.
pub(crate) struct Named {
    pub end: End,
    /// The pieces that it is, or first was, quoted from.
    pub pieces: Vec<String>,
}

impl Named {
    pub fn on_map(project: &Project, id: CardId) -> Option<Self> {
        let card = project.map().card(id)?;
        let end = End { card: CardRef::Card(id), text: card.text.clone() };
        Some(Self { end, pieces: card.origin.pieces(project) })
    }

    pub fn pending(project: &Project, (id, proposal): (ProposalId, &Proposal)) -> Option<Self> {
        let end = End { card: CardRef::Proposed(id), text: proposal.offer.card_text()?.clone() };
        Some(Self { end, pieces: proposal.offer.origin().pieces(project) })
    }

    pub(super) fn find(context: &Context, name: &str) -> Result<Self, Refusal> {
        let project = context.project;
        let name = name.trim();
        let mut pending = project.pending(context.turn.conversation);
        let is_card = |id: &ProposalId| {
            project.proposal(*id).is_some_and(|proposal| proposal.offer.card_text().is_some())
        };
        let named_proposal = ProposalId::parse(name).filter(is_card);
        let text = Text::from(name);
        let is_named = |(id, proposal): &(ProposalId, &Proposal)| {
            named_proposal == Some(*id)
                || proposal.offer.card_text().is_some_and(|offered| offered.is_duplicate_of(&text))
        };
        let on_map = |id: Option<CardId>| Self::on_map(project, id?);
        on_map(CardId::parse(name))
            .or_else(|| on_map(project.resolve(CardRef::Proposed(named_proposal?))))
            .or_else(|| on_map(project.map().card_reading(&text)))
            .or_else(|| Self::pending(project, pending.find(is_named)?))
            .ok_or_else(|| Refusal::UnknownCard(cite(name)))
    }

    /// Models write an empty name as readily as null.
    pub(super) fn find_optional(
        context: &Context,
        name: Option<&str>,
    ) -> Result<Option<Self>, Refusal> {
        name.filter(|name| !name.trim().is_empty())
            .map(|name| Self::find(context, name))
            .transpose()
    }

    /// Two different cards.
    pub(super) fn find_pair(context: &Context, names: [&str; 2]) -> Result<[Self; 2], Refusal> {
        let (first, second) = (Self::find(context, names[0])?, Self::find(context, names[1])?);
        if first.end.card == second.end.card { Err(Refusal::SameCard) } else { Ok([first, second]) }
    }

    pub fn id(&self) -> Option<CardId> {
        match self.end.card {
            CardRef::Card(id) => Some(id),
            CardRef::Proposed(_) => None,
        }
    }
}
