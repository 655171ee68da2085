//! The conversation with the coach.

mod composer;
mod difference;
mod early_message;
mod group;
mod group_parts;
pub mod markdown;
mod offer;
mod pasted;
mod proposal;
mod quotation;
mod reply;
pub mod selection;
mod source_sentence;
mod thread;
mod turn;
mod waiting;

pub use composer::{Chip, ChipProblem, ComposerIntent, ComposerModel, Subjects};
pub use difference::{Difference, DifferenceRow};
pub use early_message::EarlyMessage;
pub use group::{GroupIntent, GroupModel, WholeGroup};
pub use offer::OfferLine;
pub use proposal::{Decided, Pending, ProposalIntent, ProposalModel};
pub use quotation::{BranchBeginning, Quotation};
pub use reply::{ByHand, OfferPart, RefusalLine};
pub use source_sentence::{Mark, SourceSentence};
pub use thread::{Thread, ThreadIntent};
pub use turn::{Opening, TurnActions, TurnEnd, TurnIntent, nudge_name};
pub use waiting::{WaitingIntent, WaitingTurn};

use mindmap_core::{ProposalId, TurnId};

#[derive(Default)]
pub(crate) struct State {
    window: thread::Window,
    /// The proposals whose editor is open though its text is empty.
    emptied_editors: Vec<ProposalId>,
    /// The first proposal of each group whose parts the writer is choosing among.
    opened_groups: Vec<ProposalId>,
    /// The last turn that the composer sent.
    last_sent: Option<TurnId>,
}
