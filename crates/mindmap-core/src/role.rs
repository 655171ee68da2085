//! The part that a card plays in an argument.

use crate::{Card, CardId, Map};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Claim,
    Reason,
    Evidence,
    Objection,
    Question,
}

impl Role {
    pub const ALL: [Self; 5] =
        [Self::Claim, Self::Reason, Self::Evidence, Self::Objection, Self::Question];

    /// The English name, for the model and for files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Claim => "claim",
            Self::Reason => "reason",
            Self::Evidence => "evidence",
            Self::Objection => "objection",
            Self::Question => "question",
        }
    }
}

impl Card {
    pub(crate) fn needs_evidence(&self) -> bool {
        matches!(self.role, Some(Role::Claim | Role::Reason))
    }
}

impl Map {
    /// Whether the card is a claim or a reason with no evidence beneath it or linked to it.
    pub fn lacks_evidence(&self, id: CardId) -> bool {
        self.card(id).is_some_and(Card::needs_evidence) && !self.has_evidence(id)
    }

    /// Evidence beneath an objection speaks for the objection, and so does not count.
    fn has_evidence(&self, id: CardId) -> bool {
        let role = |id| self.card(id)?.role;
        let supports = |&child: &CardId| match role(child) {
            Some(Role::Evidence) => true,
            Some(Role::Objection) => false,
            _ => self.has_evidence(child),
        };
        self.linked_cards(id).any(|other| role(other) == Some(Role::Evidence))
            || self.children(Some(id)).iter().any(supports)
    }
}
