//! Previewing and applying an arrangement. Both try its moves on a copy of the map first.

use super::Project;
use super::deciding::Obstacle;
use super::proposals::Standing;
use super::undo::Step;
use crate::arrangement::Trial;
use crate::{Arrangement, CardId, DropReason, End, Offer, OldCard, Preview, ProposalId, Status};

impl Project {
    /// What applying a pending arrangement would do now. Absent if applying would drop it.
    pub fn preview_arrangement(&self, id: ProposalId) -> Option<Preview> {
        let proposal = self.proposal(id).filter(|proposal| proposal.status == Status::Pending)?;
        let Offer::Arrangement(arrangement) = &proposal.offer else { return None };
        Some(self.try_arrangement(arrangement).ok()?.preview(&self.map, arrangement))
    }

    /// The card on the map that `end` is, or that accepting it would find there already.
    pub(crate) fn card_or_twin(&self, end: &End) -> Option<CardId> {
        match self.standing(end.card) {
            Standing::OnMap(id) => Some(id),
            _ => self.map.card_reading(&end.text),
        }
    }

    fn try_arrangement(&self, arrangement: &Arrangement) -> Result<Trial, DropReason> {
        let mut trial = Trial::new(&self.map);
        for wanted in &arrangement.moves {
            trial.make(wanted, |end| self.card_or_twin(end))?;
        }
        let removed = OldCard::all_from(&trial.map, &arrangement.removed_tops());
        if removed == arrangement.removed { Ok(trial) } else { Err(DropReason::SubtreeChanged) }
    }
}

impl Step<'_> {
    /// Accepts the pending cards that the arrangement names, and then applies it.
    pub(super) fn arrange(&mut self, arrangement: &Arrangement) -> Result<(), Obstacle> {
        self.try_arrangement(arrangement)?;
        for end in arrangement.ends() {
            match self.standing(end.card) {
                Standing::Pending(card) => self.accept(card, None)?,
                Standing::Lost(reason) => return Err(reason.into()),
                Standing::OnMap(_) => {}
            }
        }
        for wanted in &arrangement.moves {
            self.edit(wanted.edit(&self.map, &arrangement.nesting, |card| self.resolve(card))?)?;
            self.expand(wanted.inside.as_ref().and_then(|inside| self.resolve(inside.card)))?;
        }
        Ok(arrangement.removed_tops().into_iter().try_for_each(|id| self.archive_card(id))?)
    }
}
