//! Branches: starting one, knowing where it came from, and finding the way back.

mod form;
mod rows;
mod tree;

pub use form::{BranchForm, BranchFormIntent, ModeChoice, PlannedClip};
pub use rows::TreeRow;
pub use tree::{BranchBanner, BranchIntent, TreeEntry};

use mindmap_core::{ConversationId, Mode};

/// The richest first.
pub const MODES: [Mode; 3] = [Mode::Fork, Mode::Clips, Mode::Blank];

#[derive(Default)]
pub(crate) struct State {
    plan: form::Plan,
    /// The branch whose name is being edited, even if its field is empty.
    renaming: Option<ConversationId>,
}

/// The key of a mode's message, and the class of its line in the tree.
pub fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Fork => "mode-fork",
        Mode::Clips => "mode-clips",
        Mode::Blank => "mode-blank",
    }
}
