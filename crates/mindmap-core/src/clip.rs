//! Words kept from a conversation.
//!
//! A clip's text and note never enter the writer record. A clip of the writer's only points at a
//! span of their message, and it is that message which the checks read.

use crate::text::has_words;
use crate::{ClipId, CoachText, ConversationId, Project, Span, Text, TurnId};

/// Selected words and where they came from: what a clip holds, a chip carries and a branch keeps.
#[derive(Clone, Debug, PartialEq)]
pub struct Clipping {
    source: ClipSource,
    text: Text,
    pub note: Text,
    /// The saved clip that it is a copy of.
    pub clip: Option<ClipId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClipSource {
    Message(TurnId, Span),
    /// One of the turn's [`texts`](crate::Turn::texts), and a span of its Markdown.
    Reply(TurnId, usize, Span),
    /// An answer in a side chat, which is kept nowhere else.
    SideChat(CoachText),
}

/// A clipping in the library.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub clipping: Clipping,
    /// The one conversation that shows it. A project clip has none.
    pub home: Option<ConversationId>,
    /// Whether the coach gets the note along with the words.
    pub shares_note: bool,
    pub tags: Vec<String>,
    pub is_pinned: bool,
    pub is_trashed: bool,
}

impl Clipping {
    /// A span of the writer's message, less the spaces around it. It must hold a word.
    pub fn of_message(project: &Project, turn: TurnId, span: Span) -> Option<Self> {
        let message = &project.turn(turn)?.message;
        let span = span.trimmed(message);
        Self::new(ClipSource::Message(turn, span), span.of(message))
    }

    /// `shown` is how that span of the reply reads once it is drawn.
    pub fn of_reply(turn: TurnId, index: usize, span: Span, shown: &str) -> Option<Self> {
        Self::new(ClipSource::Reply(turn, index, span), shown)
    }

    pub fn of_side_chat(project: &Project, shown: &str) -> Option<Self> {
        Self::new(ClipSource::SideChat(project.note_coach_text(shown.trim().into())), shown)
    }

    /// For storage, and for giving a stored one other ids.
    pub fn from_stored(source: ClipSource, text: Text, note: Text, clip: Option<ClipId>) -> Self {
        Self { source, text, note, clip }
    }

    fn new(source: ClipSource, text: &str) -> Option<Self> {
        let (note, clip) = (Text::default(), None);
        has_words(text).then(|| Self { source, text: text.trim().into(), note, clip })
    }

    pub fn source(&self) -> &ClipSource {
        &self.source
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn is_writers(&self) -> bool {
        matches!(self.source, ClipSource::Message(..))
    }

    pub fn turn(&self) -> Option<TurnId> {
        match self.source {
            ClipSource::Message(turn, _) | ClipSource::Reply(turn, ..) => Some(turn),
            ClipSource::SideChat(_) => None,
        }
    }
}

impl Clip {
    pub(crate) fn new(clipping: Clipping, home: Option<ConversationId>) -> Self {
        let tags = Vec::new();
        Self { clipping, home, shares_note: false, tags, is_pinned: false, is_trashed: false }
    }

    /// What stands in a compacted journal for a clip that was erased later.
    pub(crate) fn blank() -> Self {
        let source = ClipSource::Message(TurnId(0), Span::default());
        let [text, note] = Default::default();
        Self::new(Clipping { source, text, note, clip: None }, None)
    }

    pub fn shows_in(&self, conversation: ConversationId) -> bool {
        self.home.is_none_or(|home| home == conversation)
    }

    /// The copy that the coach may be given.
    pub fn shared(&self) -> Clipping {
        let note = if self.shares_note { self.clipping.note.clone() } else { Text::default() };
        Clipping { note, ..self.clipping.clone() }
    }
}
