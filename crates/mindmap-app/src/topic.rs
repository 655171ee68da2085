//! The parts of the app's state that a view can depend on.

use mindmap_core::{ProposalId, TurnId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Which project is shown. Every other topic changes with it.
    Project,

    /// Any card or link.
    Map,
    /// Which cards exist, and their nesting and order.
    Outline,
    /// Whether there is a step to undo or redo.
    History,
    Archive,
    Draft,
    /// The project's name, level, preference and adoption setting.
    Settings,
    /// Any turn.
    Turns,
    Turn(TurnId),
    /// Any proposal.
    Proposals,
    Proposal(ProposalId),
    Clips,
    Sources,
    Branches,

    /// The list of projects.
    Projects,
    /// Whether the work is saved.
    Saving,
    /// Text that is typed and not yet sent or confirmed.
    Unsent,

    /// Which conversation is open.
    Conversation,
    Selection,
    /// What was last asked to be shown.
    Target,
    Dialog,
    /// Which panes show, and their sizes.
    Layout,
    Notice,
    Study,
    /// Which coach is chosen, and whether it can be reached.
    Connection,
    /// Which turns are being answered, here or in another tab, and why any failed.
    Answers,
    /// The text of the replies that are arriving.
    Streamed,

    /// State that one area keeps to itself, under a name of its choosing.
    Area(&'static str),
}
