//! How much the coach may contribute, and the studies that fix it.

use serde::{Deserialize, Serialize};

/// How much the coach may contribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Cards come from the writer's messages.
    #[default]
    L0,
    /// Cards may also come from the draft.
    L1,
    /// The coach may also suggest ideas and structure, marked as its own.
    L2,
    /// For studies only: no wording is refused, but all that is not the writer's says so.
    L3,
}

/// Taking part in a study, which names the participant and fixes the level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub participant: String,
    pub level: Level,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::L0, Self::L1, Self::L2, Self::L3];

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    pub fn quotes_draft(self) -> bool {
        self >= Self::L1
    }

    pub(crate) fn allows_suggestions(self) -> bool {
        self >= Self::L2
    }

    pub fn checks_wording(self) -> bool {
        self < Self::L3
    }
}
