//! Find.

pub mod search;

#[derive(Default)]
pub(crate) struct State {}
