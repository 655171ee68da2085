//! A proposal's offer as it stands now. The writer can edit it, or the cards that it joins.

use super::Standing;
use crate::tools::{self, Named};
use crate::{Arrangement, Card, CardId, EditError, End, Level, Offer, Project, ProposalId, Status};

impl Project {
    /// What an accepted proposal put on the map, with the writer's edit, or what a pending one
    /// would put there now. Any other gives its offer as it was made.
    pub fn current_offer(&self, id: ProposalId) -> Option<Offer> {
        let proposal = self.proposal(id)?;
        let current = match proposal.status {
            Status::Pending => self.if_accepted(&proposal.offer, self.turn(proposal.turn)?.level),
            _ => self.proposals.landed(id).cloned(),
        };
        current.or_else(|| Some(proposal.offer.clone()))
    }

    /// Returns the status that the proposal had. A step decides a proposal right after it lands,
    /// so this is when the map shows what landed, also in a replay and a redo.
    pub(in crate::project) fn set_proposal_status(
        &mut self,
        id: ProposalId,
        status: Status,
    ) -> Result<Status, EditError> {
        let before = self.proposals.set_status(id, status)?;
        let offer = &self.proposal(id).ok_or(EditError::Missing)?.offer;
        let landed = match status {
            Status::Accepted(card) => self.as_on_map(offer, card).filter(|landed| landed != offer),
            _ => None,
        };
        self.proposals.set_landed(id, landed);
        Ok(before)
    }

    /// Where the evidence no longer holds, accepting drops the offer, so only its cards change.
    fn if_accepted(&self, offer: &Offer, level: Level) -> Option<Offer> {
        let mut offer = offer.clone();
        match &mut offer {
            Offer::Card { text, origin, .. } => {
                *origin = self.sources.cite(text, origin.clone().adopting(text, self))
            }
            Offer::Idea { .. } => {}
            Offer::Arrangement(arrangement) => self.refresh_moves(arrangement),
            Offer::Link { from, to, label, origin } => {
                let (start, end) = (self.refresh(from)?, self.refresh(to)?);
                let evidence = Ok(origin.quotes.clone());
                if let Ok(now) = tools::link::ground(self, level, evidence, &start, label, &end) {
                    (*label, *origin) = now;
                }
            }
            Offer::Nest { child, parent, origin } => {
                let (inner, outer) = (self.refresh(child)?, self.refresh(parent)?);
                let evidence = Ok(origin.quotes.clone());
                if let Ok(now) = tools::nest::ground(self, level, evidence, &inner, &outer) {
                    *origin = now;
                }
            }
            Offer::Regroup(regroup) => {
                for child in regroup.added_mut() {
                    *child = self.if_accepted(child, level)?;
                }
            }
        }
        Some(offer)
    }

    /// `card` is the first card that the offer made, if it made any.
    fn as_on_map(&self, offer: &Offer, card: Option<CardId>) -> Option<Offer> {
        let mut offer = offer.clone();
        match &mut offer {
            Offer::Idea { idea, .. } if self.map.card(card?)?.text == idea.text => {}
            Offer::Card { .. } | Offer::Idea { .. } => {
                let card = self.map.card(card?)?;
                let Card { text, origin, role, .. } = card.clone();
                return Some(Offer::Card { text, origin, role });
            }
            Offer::Arrangement(arrangement) => self.refresh_moves(arrangement),
            Offer::Link { from, to, label, origin } => {
                let (start, end) = (self.refresh(from)?.id()?, self.refresh(to)?.id()?);
                let link = self.map.link(self.map.link_between(start, end)?)?;
                (*label, *origin) = (link.label.clone(), link.origin.clone());
            }
            Offer::Nest { child, parent, origin } => {
                self.refresh(parent)?;
                *origin = self.map.card(self.refresh(child)?.id()?)?.nesting.clone();
            }
            Offer::Regroup(regroup) => {
                for (child, number) in regroup.added_mut().zip(card?.0..) {
                    *child = self.as_on_map(child, Some(CardId(number)))?;
                }
            }
        }
        Some(offer)
    }

    fn refresh_moves(&self, arrangement: &mut Arrangement) {
        arrangement.ends_mut().for_each(|end| _ = self.refresh(end));
    }

    /// Gives `end` the text that its card has now, and returns that card.
    fn refresh(&self, end: &mut End) -> Option<Named> {
        let named = match self.standing(end.card) {
            Standing::OnMap(id) => Named::on_map(self, id),
            Standing::Pending(id) => Named::pending(self, (id, self.proposal(id)?)),
            Standing::Lost(_) => None,
        }?;
        end.text = named.end.text.clone();
        Some(named)
    }
}
