//! Opening, importing, copying and exporting.

use crate::App;

#[derive(Default)]
pub(crate) struct State {}

pub enum FileEffect {}

impl App {
    /// Puts `text` on the clipboard, and then says `done` or that it failed.
    pub(crate) fn copy_text(&mut self, _text: String, _done: String) {}
}
