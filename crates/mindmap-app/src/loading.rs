//! The order in which the page fetches the rest of its code.
//!
//! A writer with no cards yet begins by talking. All that a first answer needs is therefore fetched
//! before anything else, whenever they send their message.

use crate::coach::Screen;
use crate::{App, Topic};

/// The code that may be fetched now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DueCode {
    Nothing,
    /// The chosen coach, and the views of its replies.
    Answer,
    Workspace,
}

impl App {
    pub fn due_code(&self, has_answer_code: bool) -> DueCode {
        self.watch(Topic::Projects);
        let screen = self.screen();
        let is_open = self.project_id().is_some();
        if matches!(screen, Screen::Connect(_)) {
            DueCode::Nothing
        } else if is_open && (self.has_cards() || self.open_dialog().is_some()) {
            DueCode::Workspace
        } else if screen == Screen::Connecting {
            // A launch may yet change the coach.
            DueCode::Nothing
        } else if !has_answer_code {
            DueCode::Answer
        } else if !is_open || self.last_sent().is_some_and(|turn| self.is_answering(turn)) {
            DueCode::Nothing
        } else {
            DueCode::Workspace
        }
    }
}
