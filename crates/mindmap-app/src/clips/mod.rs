//! Clips.

pub mod filter;

#[derive(Default)]
pub(crate) struct State {}
