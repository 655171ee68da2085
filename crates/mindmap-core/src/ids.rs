//! Ids count from 1 within a project and are never handed out twice.

use serde::{Deserialize, Serialize};
use std::fmt;

pub(crate) trait Id: Copy {
    fn from_number(number: u32) -> Self;
    fn number(self) -> u32;
}

/// Sorts and removes repeats. It sorts plain numbers, so that all ids share one copy of the sort.
pub(crate) fn sort_ids<I: Id>(ids: &mut Vec<I>) {
    let mut numbers: Vec<u32> = ids.iter().map(|id| id.number()).collect();
    numbers.sort_unstable();
    numbers.dedup();
    *ids = numbers.into_iter().map(I::from_number).collect();
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $prefix:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            /// Reads the form that `Display` writes.
            pub fn parse(name: &str) -> Option<Self> {
                name.strip_prefix($prefix)?.parse().ok().map(Self)
            }
        }

        impl Id for $name {
            fn from_number(number: u32) -> Self {
                Self(number)
            }

            fn number(self) -> u32 {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                write!(formatter, concat!($prefix, "{}"), self.0)
            }
        }
    };
}

id!(CardId, "c");
id!(ClipId, "k");
id!(LinkId, "l");
id!(NoteId, "n");
id!(ProposalId, "p");
id!(SourceId, "s");
id!(
    /// Names a turn, and the writer message that opens it.
    TurnId,
    "t"
);
id!(ConversationId, "v");

impl Default for ConversationId {
    fn default() -> Self {
        Self::MAIN
    }
}

impl ConversationId {
    /// The conversation that every project starts with.
    pub const MAIN: Self = Self(1);
}
