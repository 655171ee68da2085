//! The facts of what happened in a project, in order. They are all that is stored of it.
//!
//! Facts record outcomes, never requests, so a journal opens the same after a rule changes. These
//! types are public for `mindmap-storage`, which has a stored form for each of them.

pub use crate::draft::Draft;
pub use crate::map::{MapEdit, Place};

use crate::{
    Anchor, Answerer, Archived, Attachments, Branch, Brief, CardId, ChangeSet, Clip, ClipId,
    CoachText, ConversationId, DraftOrigin, DropReason, Ending, Level, NoteId, Nudge, Offer,
    Origin, Preference, ProposalId, Round, SourceId, SourceText, Span, Status, Study, Swap, Text,
    TurnId, Verdict,
};

/// Seconds since the Unix epoch. The core has no clock: time is passed in.
pub type Timestamp = u64;

/// The facts of one action. They are saved together or not at all.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: Timestamp,
    /// The study that was in force.
    pub study: Option<Study>,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Name(Text),
    /// The writer's name, for the authorship report.
    Author(Text),
    Level(Level),
    Preference(Preference),
    Adoption(bool),
    Brief(Box<Brief>),
    /// The launcher's document that the project belongs to.
    Document(Text),
    /// This entry and all before it were scripted or copied.
    Copied,

    DraftEdited {
        /// The [`Draft::revision`] that the changes were made for.
        revision: u32,
        changes: ChangeSet,
        /// The inserted text from start to end, as lengths with their origins.
        origins: Vec<(u32, DraftOrigin)>,
    },
    /// The draft from this offset on. A piece at 0 replaces all that was there.
    DraftPiece(u32, Box<Draft>),
    /// What compaction leaves of an edit to the draft: that there was one.
    DraftWork,
    Anchored {
        revision: u32,
        anchor: Anchor,
        span: Option<Span>,
    },

    /// Adds a source, cuts it down to an excerpt, or removes it.
    Source(SourceId, Option<Box<SourceText>>),
    SourceName(SourceId, Text),
    /// Cards turned out to have a source's words, or their source was renamed.
    Reattributed(Vec<(CardId, Origin)>),

    /// A turn was opened by a message or a nudge.
    Said {
        turn: TurnId,
        conversation: ConversationId,
        message: Text,
        nudge: Option<Nudge>,
        level: Level,
        preference: Preference,
        attachments: Attachments,
    },
    Answerer(TurnId, Answerer),
    /// A turn was tried again at another level, because a study had begun or ended.
    TurnLevel(TurnId, Level),
    Proposed {
        id: ProposalId,
        turn: TurnId,
        offer: Box<Offer>,
        /// How often its words were in the draft by then.
        in_draft: usize,
    },
    /// A mirror's claim needs no decision, because it is on the map or pending already.
    SaidBack(ProposalId, DropReason),
    /// The coach left a note on the draft. An anchor ties it to its passage.
    Noted {
        id: NoteId,
        turn: TurnId,
        text: CoachText,
    },
    /// The coach showed words of its own outside a reply or an idea: a link's label, or an answer
    /// in a side chat that the writer went on to repeat.
    ShownWords(CoachText),
    Replied(TurnId, Round),
    Ended(TurnId, Ending, Option<CoachText>),
    Resumed(TurnId),
    /// The coach answered a request that held these decisions.
    Told(Vec<(ProposalId, Verdict)>),

    /// One undo step.
    Step(Vec<Edit>),
    /// More edits for the last step.
    Amend(Vec<Edit>),
    Undo,
    Redo,
    /// What a step, an undo or a redo did, without a place on the undo stack.
    Applied(Action, Vec<Edit>),
    /// Sets the undo and redo stacks.
    History(History),
    /// Edits that would bring back the writer's words were put on the undo stack, as a step,
    /// because the redo stack that held them was about to be emptied.
    Rescued(Vec<Edit>),
    /// Clips were deleted for good.
    Erased(Vec<ClipId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step,
    Undo,
    Redo,
}

/// A change that undo covers.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Map(MapEdit),
    Decide(ProposalId, Status),
    /// Sets or clears what the archive holds for a card.
    Archive(CardId, Option<Box<Archived>>),
    Clip(ClipId, Option<Box<Clip>>),
    /// With its new place, counted from the bottom.
    MoveClip(ClipId, usize),
    AddBranch(ConversationId, Box<Branch>),
    NameBranch(ConversationId, Text),
    DeleteBranch(ConversationId, bool),
    ResolveNote(NoteId, bool),
    /// Swaps the whole draft for this one.
    Draft(Box<Draft>),
    SwapText(Swap),
}

/// The undo and redo stacks, with the next step of each last. A step holds the inverses of its
/// edits in the order that they were made, and is taken back from its end.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub undo: Vec<Vec<Edit>>,
    pub redo: Vec<Vec<Edit>>,
}

impl Entry {
    pub fn participant(&self) -> Option<&str> {
        self.study.as_ref().map(|study| &*study.participant)
    }

    pub fn is_undo(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Undo | Fact::Applied(Action::Undo, _)))
    }

    pub fn is_redo(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Redo | Fact::Applied(Action::Redo, _)))
    }

    /// Whether the writer edited or replaced the draft. Compaction keeps the answer.
    pub fn edits_draft(&self) -> bool {
        self.facts.iter().any(|fact| match fact {
            Fact::Step(edits) | Fact::Amend(edits) => edits.iter().any(Edit::is_of_draft),
            _ => matches!(fact, Fact::DraftEdited { .. } | Fact::DraftWork),
        })
    }
}

impl Edit {
    pub(crate) fn is_of_draft(&self) -> bool {
        matches!(self, Self::Draft(_) | Self::SwapText(_))
    }
}

impl Fact {
    /// An edit of the draft whose inserted text has one origin.
    pub fn draft_edit(revision: u32, changes: ChangeSet, origin: DraftOrigin) -> Self {
        let origins = changes.all_from(origin);
        Self::DraftEdited { revision, changes, origins }
    }

    pub(crate) fn is_of_draft(&self) -> bool {
        matches!(
            self,
            Self::DraftEdited { .. }
                | Self::DraftPiece(..)
                | Self::DraftWork
                | Self::Anchored { .. }
        )
    }

    /// Every edit that it holds, whether made or waiting on the undo or redo stack.
    pub(crate) fn edits_mut(&mut self) -> impl Iterator<Item = &mut Edit> {
        self.edit_lists().into_iter().flatten()
    }

    pub(crate) fn edit_lists(&mut self) -> Vec<&mut Vec<Edit>> {
        match self {
            Self::Step(edits)
            | Self::Amend(edits)
            | Self::Applied(_, edits)
            | Self::Rescued(edits) => vec![edits],
            Self::History(History { undo, redo }) => undo.iter_mut().chain(redo).collect(),
            _ => Vec::new(),
        }
    }
}
