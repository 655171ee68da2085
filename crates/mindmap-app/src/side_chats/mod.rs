//! Side chats.

use crate::App;

#[derive(Default)]
pub(crate) struct State {}

impl App {
    /// Whether a side chat covers the conversation.
    pub fn is_side_chat_shown(&self) -> bool {
        false
    }

    pub fn has_side_chats(&self) -> bool {
        false
    }

    pub(crate) fn hide_side_chats(&mut self) {}
}
