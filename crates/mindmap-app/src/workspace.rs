//! How the map and the draft follow the rest of the app.

use crate::workspace_event::Event;
use crate::{App, Intent, Topic, draft, map};
use mindmap_core::Changes;

/// The map and the draft catch up with the shown project. A second time it does nothing.
pub struct StartWorkspace;

impl Intent for StartWorkspace {
    fn apply(self, app: &mut App) {
        if app.workspace.replace(follow).is_none() {
            follow(app, Event::ProjectShown);
            app.touch(Topic::Layout);
        }
    }
}

fn follow(app: &mut App, event: Event) {
    match event {
        Event::ProjectLeaving => map::before_project_leaves(app),
        Event::ProjectShown => {
            draft::after_project_shown(app);
            map::after_project_shown(app);
        }
        Event::Edited => draft::after_own_edit(app),
        Event::Changed(changes) => follow_changes(app, changes),
        Event::Selected => map::on_selection(app),
        Event::Targeted(target) => {
            app.mark_in_draft(target);
            map::on_target(app, target);
        }
        Event::UnsentReturned => app.resume_returned_editor(),
        Event::Translated => app.update_board(|board, _| board.invalidate()),
        Event::DraftNeeded => app.record_draft_typing(),
        Event::Covered => app.leave_card_editor(),
        Event::NewCardWanted => app.start_new_card(),
    }
}

fn follow_changes(app: &mut App, changes: &Changes) {
    let Some(id) = app.project_id() else { return };
    if let Some(project) = app.projects.get_mut(id) {
        map::branch_accepted_trees(project, changes);
    }
    let placements = map::on_changes(app, changes);
    draft::on_changes(app, changes);
    // Where new cards go is part of the undo step that made them.
    if changes.stepped
        && !placements.is_empty()
        && app.projects.get_mut(id).is_some_and(|project| project.settle(&placements).is_ok())
    {
        app.publish_changes(id);
    }
}
