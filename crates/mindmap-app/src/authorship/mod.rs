//! The record of who wrote what.

use crate::App;
use mindmap_storage::ProjectId;

#[derive(Default)]
pub(crate) struct State {}

pub(crate) fn after_project_shown(_: &mut App) {}

pub(crate) fn after_edit(_: &mut App, _: ProjectId) {}

pub(crate) fn on_hidden(_: &mut App) {}
