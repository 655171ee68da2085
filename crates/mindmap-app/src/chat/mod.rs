//! The conversation with the coach.

mod composer;
mod early_message;
pub mod markdown;
mod proposal;
mod quotation;
pub mod selection;
mod thread;
mod turn;

pub use composer::{Chip, ChipProblem, ComposerIntent, ComposerModel, Subjects};
pub use early_message::EarlyMessage;
pub use proposal::{
    Decided, OfferLine, Pending, ProposalIntent, ProposalModel, RegroupRow, SourceSentence,
};
pub use quotation::{BranchBeginning, Quotation};
pub use thread::{Thread, ThreadIntent};
pub use turn::{Opening, ReplyPart, TurnActions, TurnEnd, TurnIntent, nudge_name};

use mindmap_core::{ProposalId, TurnId};

#[derive(Default)]
pub(crate) struct State {
    window: thread::Window,
    /// The proposals whose editor is open though its text is empty.
    emptied_editors: Vec<ProposalId>,
    /// The last turn that the composer sent.
    last_sent: Option<TurnId>,
}
