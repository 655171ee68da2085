//! The board, driven as the shell drives it, against a real project.

mod drawing;
mod gestures;
mod keyboard;
mod laws;
mod layout;
mod table;
