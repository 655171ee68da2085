//! Stored entries, facts, edits and drafts.

use super::conversation::{Answerer, Attachments, Branch, Clip, CoachText, Ending, Nudge};
use super::conversation::{Level, Preference, RoundPart};
use super::map::{Archived, DropReason, Label, MapEdit, Offer, Origin, Status, Verdict};
use super::stored::{Stored, is_default};
use mindmap_core::{self as domain, Change, WrongText, journal};
use mindmap_core::{
    CardId, ClipId, ConversationId, NoteId, ProposalId, SourceId, Span, Text, TurnId,
};
use serde::{Deserialize, Serialize};

stored_struct!(Entry for journal::Entry {
    "at" => at: u64,
    "study" => study: Option<Study> = default,
    "facts" => facts: Vec<Fact>,
});

stored_struct!(Study for domain::Study {
    "participant" => participant: String,
    "level" => level: Level,
});

stored_enum!(Fact for journal::Fact {
    "name" => Name(name: Text),
    "author" => Author(name: Text),
    "level" => Level(level: Level),
    "lean" => Preference(preference: Preference),
    "adoption" => Adoption(adopts: bool),
    "brief" => Brief(brief: Box<Brief>),
    "document" => Document(name: Text),
    "copied" => Copied,

    "draft_edited" => DraftEdited {
        "revision" => revision: u32,
        "changes" => changes: ChangeSet,
        "origins" => origins: Vec<(u32, DraftOrigin)> = default,
    },
    "draft_piece" => DraftPiece(start: u32, piece: Box<Draft>),
    "draft_work" => DraftWork,
    "anchored" => Anchored {
        "revision" => revision: u32,
        "anchor" => anchor: Anchor,
        "span" => span: Option<Span> = default,
    },

    "source" => Source(id: SourceId, source: Option<Box<SourceText>>),
    "source_name" => SourceName(id: SourceId, name: Text),
    "reattributed" => Reattributed(origins: Vec<(CardId, Origin)>),

    "said" => Said {
        "turn" => turn: TurnId,
        "conversation" => conversation: ConversationId = default,
        "message" => message: Text = default,
        "nudge" => nudge: Option<Nudge> = default,
        "level" => level: Level = default,
        "lean" => preference: Preference = default,
        "focus" => attachments: Attachments = default,
    },
    "answerer" => Answerer(turn: TurnId, answerer: Answerer),
    "turn_level" => TurnLevel(turn: TurnId, level: Level),
    "proposed" => Proposed {
        "id" => id: ProposalId,
        "turn" => turn: TurnId,
        "offer" => offer: Box<Offer>,
        "in_draft" => in_draft: usize = default,
    },
    "said_back" => SaidBack(id: ProposalId, reason: DropReason),
    "noted" => Noted {
        "id" => id: NoteId,
        "turn" => turn: TurnId,
        "text" => text: CoachText,
    },
    "coined" => ShownWords(text: CoachText),
    "replied" => Replied(turn: TurnId, round: Vec<RoundPart>),
    "ended" => Ended(turn: TurnId, ending: Ending, unfinished: Option<CoachText>),
    "resumed" => Resumed(turn: TurnId),
    "told" => Told(verdicts: Vec<(ProposalId, Verdict)>),

    "step" => Step(edits: Vec<Edit>),
    "amend" => Amend(edits: Vec<Edit>),
    "undo" => Undo,
    "redo" => Redo,
    "applied" => Applied(action: Action, edits: Vec<Edit>),
    "history" => History(history: History),
    "rescued" => Rescued(edits: Vec<Edit>),
    "erased" => Erased(clips: Vec<ClipId>),
});

stored_struct!(Brief for domain::Brief {
    "assignment" => assignment: Text = default,
    "reader" => reader: Text = default,
    "length" => length: Text = default,
});

stored_struct!(SourceText for domain::SourceText {
    "name" => name: Text,
    "pages" => pages: Vec<Page>,
    "excerpt" => is_excerpt: bool = default,
});

stored_struct!(Page for domain::Page {
    "number" => number: Option<Text> = default,
    "text" => text: Text,
});

stored_enum!(Action for journal::Action {
    "step" => Step,
    "undo" => Undo,
    "redo" => Redo,
});

stored_enum!(Edit for journal::Edit {
    "map" => Map(edit: MapEdit),
    "decide" => Decide(id: ProposalId, status: Status),
    "archive" => Archive(id: CardId, archived: Option<Box<Archived>>),
    "clip" => Clip(id: ClipId, clip: Option<Box<Clip>>),
    "move_clip" => MoveClip(id: ClipId, place: usize),
    "add_branch" => AddBranch(id: ConversationId, branch: Box<Branch>),
    "name_branch" => NameBranch(id: ConversationId, name: Text),
    "delete_branch" => DeleteBranch(id: ConversationId, is_deleted: bool),
    "resolve_note" => ResolveNote(id: NoteId, is_resolved: bool),
    "draft" => Draft(draft: Box<Draft>),
    "swap_text" => SwapText(swap: Swap),
});

stored_struct!(Swap for domain::Swap {
    "first" => first: Span,
    "second" => second: Span,
});

stored_struct!(History for journal::History {
    "undo" => undo: Vec<Vec<Edit>> = default,
    "redo" => redo: Vec<Vec<Edit>> = default,
});

stored_struct!(Draft for journal::Draft {
    "text" => text: Text,
    "origins" => stretches: Vec<(u32, DraftOrigin)>,
    "anchors" => anchors: Vec<(Anchor, Span)> = default,
    "revision" => revision: u32 = default,
    "edited" => is_edited: bool = default,
});

stored_enum!(DraftOrigin for domain::DraftOrigin {
    "typed" => Typed,
    "card" => Card(id: CardId, label: Option<Label>),
    "outside" => Outside,
    "coach" => Coach,
    "source" => Source(id: SourceId),
    "unrecorded" => Unrecorded,
});

stored_enum!(Anchor for domain::Anchor {
    "card" => Card(id: CardId),
    "note" => Note(id: NoteId),
});

/// The length of the text that it applies to, and each replaced span with its new text.
type Replacements = (usize, Vec<(Span, String)>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Replacements", into = "Replacements")]
pub(super) struct ChangeSet(domain::ChangeSet);

impl TryFrom<Replacements> for ChangeSet {
    type Error = WrongText;

    fn try_from((length, changes): Replacements) -> Result<Self, WrongText> {
        let changes = changes.into_iter().map(|(span, inserted)| Change { span, inserted });
        domain::ChangeSet::new(length, changes).map(Self)
    }
}

impl From<ChangeSet> for Replacements {
    fn from(ChangeSet(set): ChangeSet) -> Self {
        let changes = set.changes().iter().map(|change| (change.span, change.inserted.clone()));
        (set.len_before(), changes.collect())
    }
}

impl Stored for ChangeSet {
    type Value = domain::ChangeSet;

    fn store(value: &Self::Value) -> Self {
        Self(value.clone())
    }

    fn load(self) -> Self::Value {
        self.0
    }
}
