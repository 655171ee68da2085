//! Conversations other than the main one: lasting branches, and passing side chats.

use crate::{Clipping, CoachText, ConversationId, Text, TurnId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    pub name: Text,
    pub mode: Mode,
    pub parent: ConversationId,
    /// The turn that it grew from. Only a fork inherits it.
    pub from: Option<TurnId>,
    /// Copies, so that nothing done to a clip changes the branch.
    pub clips: Vec<Clipping>,
    /// It is only hidden: its forks still inherit its turns, and cards still lead to them.
    pub is_deleted: bool,
}

/// What a branch starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Fork,
    Clips,
    #[default]
    Blank,
}

/// A side chat. It is no part of the project unless it is kept as a branch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SideChat {
    pub clips: Vec<Clipping>,
    pub(crate) exchanges: Vec<(Text, CoachText)>,
}

impl SideChat {
    pub fn about(clips: Vec<Clipping>) -> Self {
        Self { clips, exchanges: Vec::new() }
    }

    /// Each question with its answer, oldest first.
    pub fn exchanges(&self) -> &[(Text, CoachText)] {
        &self.exchanges
    }
}
