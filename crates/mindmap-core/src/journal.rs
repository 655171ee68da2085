//! A project's only stored form: the facts of what happened, in order.
//!
//! Facts record outcomes, never requests, so a journal opens the same after a rule changes. The
//! serialised form of everything reachable from [`Entry`] is permanent; see `docs/storage.md`.

use crate::map::MapEdit;
use crate::{
    Archived, Attachments, Branch, CardId, Clip, ClipId, CoachText, ConversationId, Ending, Level,
    Nudge, Offer, Preference, ProposalId, Round, Span, Status, Text, TurnId, Verdict, is_default,
};
use serde::{Deserialize, Serialize};

/// Seconds since the Unix epoch. The core has no clock: time is passed in.
pub type Timestamp = u64;

/// The facts of one action. They are saved together or not at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub(crate) facts: Vec<Fact>,
}

impl Entry {
    pub fn is_undo(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Undo))
    }

    pub fn is_redo(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Redo))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact {
    Name(Text),
    Level(Level),
    #[serde(rename = "lean")]
    Preference(Preference),
    Adoption(bool),
    Participant(Text),
    /// The span of the draft was replaced by the text.
    Draft(Span, String),
    /// A turn was opened by a message or a nudge.
    Said {
        turn: TurnId,
        #[serde(default, skip_serializing_if = "is_default")]
        conversation: ConversationId,
        #[serde(default, skip_serializing_if = "is_default")]
        message: Text,
        #[serde(default, skip_serializing_if = "is_default")]
        nudge: Option<Nudge>,
        #[serde(default, skip_serializing_if = "is_default")]
        level: Level,
        #[serde(default, skip_serializing_if = "is_default")]
        lean: Preference,
        #[serde(default, skip_serializing_if = "is_default")]
        focus: Attachments,
    },
    Proposed {
        id: ProposalId,
        turn: TurnId,
        offer: Box<Offer>,
        /// How often its words were in the draft by then.
        #[serde(default, skip_serializing_if = "is_default")]
        in_draft: usize,
    },
    /// The coach showed words of its own outside a reply or an idea: a link's label, or an answer
    /// in a side chat that the writer went on to repeat.
    Coined(CoachText),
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
    Branched(ConversationId, Box<Branch>),
    /// Clips were deleted for good.
    Erased(Vec<ClipId>),
}

/// A change that undo covers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    Map(MapEdit),
    Decide(ProposalId, Status),
    /// Sets or clears what the archive holds for a card.
    Archive(CardId, Option<Box<Archived>>),
    Clip(ClipId, Option<Box<Clip>>),
    /// With its new place, counted from the bottom.
    MoveClip(ClipId, usize),
    NameBranch(ConversationId, Text),
    DeleteBranch(ConversationId, bool),
}

/// The journal with all its draft edits replaced by `draft` and its erased clips blanked, so that
/// it holds no deleted text.
pub fn compact(journal: &[Entry], draft: &str) -> Vec<Entry> {
    let mut entries = journal.to_vec();
    for entry in &mut entries {
        entry.facts.retain(|fact| !matches!(fact, Fact::Draft(..)));
    }
    blank_erased_clips(&mut entries);
    if let Some(last) = entries.last_mut().filter(|_| !draft.is_empty()) {
        last.facts.push(Fact::Draft(Span::default(), draft.to_owned()));
    }
    entries.retain(|entry| !entry.facts.is_empty());
    entries
}

/// The edits themselves stay, since each later undo counts on the steps before it.
fn blank_erased_clips(entries: &mut [Entry]) {
    let mut erased: Vec<ClipId> = Vec::new();
    for fact in entries.iter_mut().flat_map(|entry| &mut entry.facts).rev() {
        match fact {
            Fact::Erased(ids) => erased.extend(&*ids),
            Fact::Step(edits) => {
                for edit in edits {
                    if let Edit::Clip(id, Some(clip)) = edit
                        && erased.contains(id)
                    {
                        **clip = Clip::blank();
                    }
                }
            }
            _ => {}
        }
    }
}
