//! The board, driven as the app drives it, against a real project.

mod branches;
mod drawing;
mod editing;
mod gestures;
mod harness;
mod keyboard;
mod laws;
mod layout;
