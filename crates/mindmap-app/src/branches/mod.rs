//! Branches.

pub mod plan;
pub mod tree;

use crate::App;
use mindmap_core::Branch;

#[derive(Default)]
pub(crate) struct State {}

impl App {
    /// Opens the branch dialog on a turn, some clips or neither.
    pub(crate) fn plan_branch(&mut self, _: Branch) {}
}
