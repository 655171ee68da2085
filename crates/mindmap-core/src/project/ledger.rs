//! Every proposal, filed so that a decision never has to read them all.

use crate::index::{Index, set_sorted};
use crate::table::Table;
use crate::{CardId, EditError, Offer, Proposal, ProposalId, Status, Verdict};
use rustc_hash::FxHashMap;

#[derive(Clone, Debug, Default)]
pub(super) struct Ledger {
    all: Table<ProposalId, Proposal>,
    pending: Vec<u32>,
    /// The regroups and arrangements among them.
    pending_restructurings: Vec<u32>,
    /// From a card to the proposal that made it.
    makers: Index,
    /// What accepted proposals put on the map, where that is not what they offered.
    landed: FxHashMap<ProposalId, Offer>,
}

impl Ledger {
    pub fn all(&self) -> &Table<ProposalId, Proposal> {
        &self.all
    }

    /// The pending proposals from `first` on, oldest first.
    pub fn pending_from(&self, first: ProposalId) -> impl Iterator<Item = (ProposalId, &Proposal)> {
        self.rows(&self.pending[self.pending.partition_point(|&number| number < first.0)..])
    }

    pub fn pending(&self) -> impl Iterator<Item = (ProposalId, &Proposal)> {
        self.rows(&self.pending)
    }

    pub fn pending_restructurings(&self) -> impl Iterator<Item = (ProposalId, &Proposal)> {
        self.rows(&self.pending_restructurings)
    }

    /// The proposal that made a card, even if that has been undone since.
    pub fn maker(&self, card: CardId) -> Option<(ProposalId, &Proposal)> {
        self.rows(self.makers.get(card.0.into())).next()
    }

    pub fn add(&mut self, id: ProposalId, proposal: Proposal) -> Result<(), EditError> {
        if id < self.all.next_id() {
            return Err(EditError::Conflict);
        }
        self.all.insert(id, proposal)?;
        self.set_status(id, Status::Pending).map(drop)
    }

    /// Returns the status that it had.
    pub fn set_status(&mut self, id: ProposalId, status: Status) -> Result<Status, EditError> {
        let proposal = self.all.get_mut(id).ok_or(EditError::Missing)?;
        if let Status::Accepted(Some(first)) = status {
            proposal.card = Some(first);
            for card in (u64::from(first.0)..).take(proposal.offer.new_cards().len()) {
                self.makers.set(card, id.0, true);
            }
        }
        set_sorted(&mut self.pending, id.0, status == Status::Pending);
        if let Offer::Regroup(_) | Offer::Arrangement(_) = proposal.offer {
            set_sorted(&mut self.pending_restructurings, id.0, status == Status::Pending);
        }
        Ok(std::mem::replace(&mut proposal.status, status))
    }

    pub fn landed(&self, id: ProposalId) -> Option<&Offer> {
        self.landed.get(&id)
    }

    pub fn set_landed(&mut self, id: ProposalId, landed: Option<Offer>) {
        match landed {
            Some(offer) => self.landed.insert(id, offer),
            None => self.landed.remove(&id),
        };
    }

    pub fn set_told(&mut self, id: ProposalId, verdict: Verdict) {
        if let Some(proposal) = self.all.get_mut(id) {
            proposal.told = verdict;
        }
    }

    fn rows<'a>(&'a self, numbers: &'a [u32]) -> impl Iterator<Item = (ProposalId, &'a Proposal)> {
        numbers
            .iter()
            .map(|&number| ProposalId(number))
            .filter_map(|id| Some((id, self.all.get(id)?)))
    }
}
