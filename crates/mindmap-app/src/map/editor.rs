//! The words in the card editor are unsent text: they belong to this tab, and outlast it.

use super::EDITOR;
use crate::App;
use crate::layout::SideTab;
use mindmap_canvas::{Editing, Exit, Host, Subject};
use mindmap_core::CardId;
use serde::Deserialize;

const FIELD: &str = "card";
/// Format 1 kept the Outline's editor apart, as an [`OutlinePlace`] and its text.
const OUTLINE_FIELD: &str = "outline";

#[derive(Deserialize)]
enum OutlinePlace {
    Card(CardId),
    After(CardId),
    First,
}

impl App {
    /// Closes the editor and saves its words. Words that the project refuses stay in it.
    pub(crate) fn leave_card_editor(&mut self) {
        if self.map.board.is_typing() {
            self.update_board(|board, map| board.commit(map, Exit::Leave));
        }
    }

    /// Opens a closed tab's editor, unless the writer has typed in their own.
    pub(crate) fn resume_returned_editor(&mut self) {
        if self.map.editing.as_ref().is_none_or(Editing::is_untouched) {
            self.resume_card_editor();
        }
    }

    pub(super) fn keep_card_editor(&mut self) {
        if self.map.board.editing() == self.map.editing.as_ref() {
            return;
        }
        self.map.editing = self.map.board.editing().cloned();
        let typed = self.map.editing.as_ref().filter(|editing| !editing.is_untouched());
        let json = typed.and_then(|editing| serde_json::to_string(editing).ok());
        self.keep_unsent(FIELD, &json.unwrap_or_default());
        self.touch(EDITOR);
    }

    pub(super) fn resume_card_editor(&mut self) {
        let kept = self.unsent(FIELD).and_then(|json| serde_json::from_str(&json).ok());
        for editing in [self.take_outline_editor(), kept].into_iter().flatten() {
            if editing.host == Host::Outline {
                self.ui.side_tab = SideTab::Outline;
            }
            self.update_board(|board, map| board.resume(map, editing));
        }
    }

    fn take_outline_editor(&mut self) -> Option<Editing> {
        let (place, text) = serde_json::from_str(&self.unsent(OUTLINE_FIELD)?).ok()?;
        self.keep_unsent(OUTLINE_FIELD, "");
        let subject = match place {
            OutlinePlace::Card(card) => Subject::Card(card),
            OutlinePlace::After(card) => {
                Subject::new(self.project().map().spot_after(card).unwrap_or_default(), None)
            }
            OutlinePlace::First => Subject::new(Default::default(), None),
        };
        Some(Editing::new(subject, text, Host::Outline))
    }
}
