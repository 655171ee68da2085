//! What the writer can do with text selected in the chat. None of it calls a model.

use crate::chat::selection::{in_reply, in_text};
use crate::{App, Intent};
use mindmap_core::{Clipping, TurnId};
use std::ops::Range;

/// The part of a selection that lies in one message or reply.
#[derive(Clone, Debug, PartialEq)]
pub struct Selected {
    pub within: SelectedIn,
    /// In UTF-16 units of the text as it is drawn.
    pub units: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SelectedIn {
    Message(TurnId),
    /// With its place among the turn's texts.
    Reply(TurnId, usize),
    /// An answer in the side chat that is shown, by its place there.
    SideChat(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SelectionAction {
    AddAsCards,
    Quote,
    AskAside,
    SaveToConversation,
    SaveToProject,
}

pub struct SelectionIntent(pub Vec<Selected>, pub SelectionAction);

impl Intent for SelectionIntent {
    fn apply(self, app: &mut App) {
        let Self(selection, action) = self;
        let clippings: Vec<Clipping> =
            selection.iter().filter_map(|part| app.clipping(part)).collect();
        match action {
            _ if clippings.is_empty() => {}
            SelectionAction::AddAsCards => app.add_cards_from(&clippings),
            SelectionAction::Quote => app.quote(clippings),
            SelectionAction::AskAside => _ = app.open_side_chat(clippings),
            SelectionAction::SaveToConversation | SelectionAction::SaveToProject => {
                let home =
                    (action == SelectionAction::SaveToConversation).then(|| app.conversation());
                if let Some(count) = app.edit(|project| project.save_clips(&clippings, home)) {
                    app.notify(t!("clips-saved", count = count));
                }
            }
        }
    }
}

impl App {
    /// The words of the first clip that a selection would make, if it would make any.
    pub fn selected_words(&self, selection: &[Selected]) -> Option<String> {
        selection.iter().find_map(|part| self.clipping(part)).map(|first| first.text().to_string())
    }

    fn clipping(&self, Selected { within, units }: &Selected) -> Option<Clipping> {
        let project = self.project();
        match *within {
            SelectedIn::Message(turn) => {
                Clipping::of_message(project, turn, in_text(&project.turn(turn)?.message, units))
            }
            SelectedIn::Reply(turn, index) => {
                let reply = &project.turn(turn)?.texts().nth(index)?.text;
                let (span, words) = in_reply(reply, units.clone())?;
                Clipping::of_reply(turn, index, span, &words)
            }
            SelectedIn::SideChat(index) => {
                let (_, words) = in_reply(self.shown_side_chat_answer(index)?, units.clone())?;
                Clipping::of_side_chat(project, &words)
            }
        }
    }
}
