//! The Outline.

pub mod rows;

use crate::App;
use mindmap_core::Changes;

#[derive(Default)]
pub(crate) struct State {}

pub(crate) fn before_project_leaves(_: &mut App) {}

pub(crate) fn after_project_shown(_: &mut App) {}

pub(crate) fn on_changes(_: &mut App, _: &Changes) {}
