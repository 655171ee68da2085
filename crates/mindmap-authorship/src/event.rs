//! One thing that happened in a project, with who did it and at what level.

use crate::Cause;
use mindmap_core::journal::{Entry, Timestamp};
use mindmap_core::tools::Tool;
use mindmap_core::{CardId, ConversationId, Label, Level, LinkId, ProposalId, TurnId, Verdict};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    /// How many journal entries there are up to and including its own.
    pub entries: usize,
    pub at: Timestamp,
    pub actor: Actor,
    /// The level of its turn, or else the one in force.
    pub level: Level,
    pub kind: Kind,
    pub turn: Option<TurnId>,
    pub proposal: Option<ProposalId>,
    pub card: Option<CardId>,
    pub link: Option<LinkId>,
    pub label: Option<Label>,
    pub words: Option<Words>,
}

/// Whose work something is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Actor {
    /// The writer, outside any study.
    #[default]
    Writer,
    /// The writer, under this study code.
    Participant(String),
    /// Nobody's: it came with the demo, or with the project that this one is a copy of.
    Copied,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Message,
    Nudge,
    Reply,
    Stopped,
    Failed,
    Proposed,
    /// The tool is absent if the model named one that does not exist.
    Refused(Option<Tool>, Cause),
    /// A decision, or the undoing of one.
    Decided(Verdict),
    CardAdded,
    CardEdited,
    CardNested,
    CardDeleted,
    LinkAdded,
    LinkEdited,
    LinkDeleted,
    ManyChanges(usize),
    Undo,
    Redo,
    LevelSet,
    /// A clip can be erased from the journal, so only its saving is sure to stay an event.
    ClipSaved,
    Branched(ConversationId),
}

/// An event's text, by whose it is. Consent to log it depends on that.
#[derive(Clone, Debug, PartialEq)]
pub enum Words {
    Message(String),
    /// A card, link or nesting, which may hold the writer's words.
    Map(String),
    Reply(String),
    Idea(String),
}

impl Actor {
    /// For an entry that was not copied.
    pub(crate) fn of(entry: &Entry) -> Self {
        entry.participant().map_or(Self::Writer, |code| Self::Participant(code.to_owned()))
    }

    pub fn code(&self) -> Option<&str> {
        if let Self::Participant(code) = self { Some(code) } else { None }
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Message => "message",
            Self::Nudge => "nudge",
            Self::Reply => "reply",
            Self::Stopped => "stopped",
            Self::Failed => "failed",
            Self::Proposed => "proposed",
            Self::Refused(..) => "refused",
            Self::Decided(Verdict::Pending) => "reopened",
            Self::Decided(verdict) => crate::verdict_name(verdict),
            Self::CardAdded => "card_added",
            Self::CardEdited => "card_edited",
            Self::CardNested => "card_nested",
            Self::CardDeleted => "card_deleted",
            Self::LinkAdded => "link_added",
            Self::LinkEdited => "link_edited",
            Self::LinkDeleted => "link_deleted",
            Self::ManyChanges(_) => "many_changes",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::LevelSet => "level_set",
            Self::ClipSaved => "clip_saved",
            Self::Branched(_) => "branched",
        }
    }
}

impl Event {
    pub(crate) fn new(kind: Kind, words: Option<Words>) -> Self {
        Self { kind, words, ..Self::default() }
    }

    pub fn is_of_map(&self) -> bool {
        self.card.is_some() || self.link.is_some() || matches!(self.kind, Kind::ManyChanges(_))
    }
}

impl Words {
    pub fn text(&self) -> &str {
        let (Self::Message(text) | Self::Map(text) | Self::Reply(text) | Self::Idea(text)) = self;
        text
    }
}
