//! Clips: the menu for a selection in the chat, and the library that keeps them.

mod actions;
mod library;
mod row;
mod selection_menu;

pub use library::library;
pub use selection_menu::{is_selecting_in, selection_menu};
