//! The map.

use crate::App;
use crate::navigation::Target;
use mindmap_core::{CardId, Changes, Point};

#[derive(Default)]
pub(crate) struct State {}

pub(crate) fn before_project_leaves(_: &mut App) {}

pub(crate) fn after_project_shown(_: &mut App) {}

/// Follows a change, and returns the placements that a new undo step calls for. It must not edit.
pub(crate) fn on_changes(_: &mut App, _: &Changes) -> Vec<(CardId, Point)> {
    Vec::new()
}

pub(crate) fn on_selection(_: &mut App) {}

pub(crate) fn on_target(_: &mut App, _: &Target) {}
