//! The offers that are still undecided, wherever they are in the conversation.

use super::OfferPart;
use crate::navigation::Dialog;
use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_core::{ProposalId, TurnId};

/// Older turns take the place of those that are settled.
const TURNS_LISTED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct WaitingTurn {
    pub turn: TurnId,
    pub name: String,
    pub groups: Vec<Vec<ProposalId>>,
}

pub enum WaitingIntent {
    RejectAll,
    ShowTurn(TurnId),
}

impl Intent for WaitingIntent {
    fn apply(self, app: &mut App) {
        app.close_dialog(Dialog::Waiting);
        match self {
            Self::RejectAll => {
                super::GroupIntent::Reject(app.waiting().map(|(id, _)| id).collect()).apply(app)
            }
            Self::ShowTurn(turn) => app.show(Target::Turn(turn, None)),
        }
    }
}

impl App {
    /// How many offers wait, if any is older than the last turn and so may be out of sight.
    pub fn waiting_count(&self) -> Option<usize> {
        let last = self.watch_project(Topic::Turns).last_turn(self.conversation());
        let (_, oldest) = self.waiting().next()?;
        (Some(oldest) != last).then(|| self.waiting().count())
    }

    /// Newest first.
    pub fn waiting_turns(&self) -> Vec<WaitingTurn> {
        let mut turns: Vec<TurnId> = self.waiting().map(|(_, turn)| turn).collect();
        turns.dedup();
        let describe = |turn| {
            let groups = self.turn_offers(turn).into_iter().flat_map(OfferPart::groups);
            let groups = groups.filter(|ids| ids.iter().any(|&id| self.is_pending(id))).collect();
            WaitingTurn { turn, name: self.place_name("source-message", turn), groups }
        };
        turns.into_iter().rev().take(TURNS_LISTED).map(describe).collect()
    }

    fn waiting(&self) -> impl Iterator<Item = (ProposalId, TurnId)> {
        let pending = self.watch_project(Topic::Proposals).pending(self.conversation());
        pending.map(|(id, proposal)| (id, proposal.turn))
    }
}
