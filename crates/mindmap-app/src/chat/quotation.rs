//! Clips as they went with a message, a branch or a side chat, and the names of places in the chat.

use crate::target::Target;
use crate::{App, Topic};
use mindmap_core::{ClipSource, Clipping, ConversationId, Mode, TurnId};

#[derive(Clone, Debug, PartialEq)]
pub struct Quotation {
    pub words: String,
    pub note: Option<String>,
    pub is_coachs: bool,
    /// Whose words they are, and where.
    pub source: String,
    /// A side chat cannot be gone back to.
    pub target: Option<Target>,
}

/// Marks where a branch's own turns begin.
#[derive(Clone, Debug, PartialEq)]
pub struct BranchBeginning {
    pub explanation: String,
    pub clips: Vec<Quotation>,
}

impl App {
    pub(crate) fn quotation(&self, clipping: &Clipping) -> Quotation {
        let (source, target) = match *clipping.source() {
            ClipSource::Message(turn, span) => {
                (self.place_name("source-message", turn), Some(Target::Turn(turn, Some(span))))
            }
            ClipSource::Reply(turn, index, span) => {
                (self.place_name("source-reply", turn), Some(Target::Reply(turn, index, span)))
            }
            ClipSource::SideChat(_) => (t!("source-aside"), None),
        };
        Quotation {
            words: clipping.text().to_string(),
            note: Some(clipping.note.to_string()).filter(|note| !note.is_empty()),
            is_coachs: !clipping.is_writers(),
            source,
            target,
        }
    }

    pub fn branch_beginning(&self, id: ConversationId) -> Option<BranchBeginning> {
        let branch = self.watch_project(Topic::Branches).branch(id)?;
        let explanation = t!(match branch.mode {
            Mode::Fork => "mode-fork-begins",
            Mode::Clips => "mode-clips-begins",
            Mode::Blank => "mode-blank-begins",
        });
        let clips = branch.clips.iter().map(|clipping| self.quotation(clipping)).collect();
        Some(BranchBeginning { explanation, clips })
    }

    /// A branch with no name goes by its first words, so a view of this should watch the turns too.
    pub(crate) fn conversation_title(&self, id: ConversationId) -> String {
        match self.watch_project(Topic::Branches).branch_title(id) {
            Some(title) => title,
            None if id == ConversationId::MAIN => t!("branch-main"),
            None => t!("branch-untitled", number = id.0 - 1),
        }
    }

    /// Fills a turn's number into `message`, and names its conversation if that is not the open one.
    pub(crate) fn place_name(&self, message: &str, turn: TurnId) -> String {
        let project = self.watch_project(Topic::Branches);
        let open = self.conversation();
        let place = t!(message, number = project.turn(turn).map_or(0, |turn| turn.number));
        match project.showing(turn, open) {
            shown_in if shown_in == open => place,
            shown_in => t!("source-in", place = place, name = self.conversation_title(shown_in)),
        }
    }
}
