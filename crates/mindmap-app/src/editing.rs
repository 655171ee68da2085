//! The one door through which a project changes. An edit is applied at once, in any tab.

use crate::workspace_event::Event;
use crate::{App, Topic, authorship, projects, wording};
use mindmap_core::journal::Fact;
use mindmap_core::{Changes, EditError, Project};
use mindmap_storage::ProjectId;

impl App {
    /// The shown project, for a view model that depends on `topic`.
    pub(crate) fn watch_project(&self, topic: Topic) -> &Project {
        self.watch(topic);
        self.project()
    }

    /// Changes the shown project. A failure is shown to the writer.
    pub(crate) fn edit<T>(
        &mut self,
        action: impl FnOnce(&mut Project) -> Result<T, EditError>,
    ) -> Option<T> {
        let result = self.try_edit(action);
        result.map_err(|error| self.notify(wording::edit_error(error))).ok()
    }

    pub(crate) fn try_edit<T>(
        &mut self,
        action: impl FnOnce(&mut Project) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        let id = self.project_id().ok_or(EditError::Missing)?;
        self.edit_project(id, action)
    }

    /// Changes a project that may no longer be shown, as a reply that arrives late does.
    pub(crate) fn edit_project<T>(
        &mut self,
        id: ProjectId,
        action: impl FnOnce(&mut Project) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        let result = action(self.begin_edit(id).ok_or(EditError::Missing)?);
        self.end_edit(id);
        result
    }

    fn begin_edit(&mut self, id: ProjectId) -> Option<&mut Project> {
        self.finish_typing();
        projects::before_edit(self, id);
        let study = self.current_study();
        let project = self.projects.get_mut(id)?;
        project.set_study(study);
        Some(project)
    }

    fn end_edit(&mut self, id: ProjectId) {
        self.tell_workspace(Event::Edited);
        self.publish_changes(id);
        let now = self.timestamp();
        if let Some(project) = self.projects.get_mut(id) {
            let before = project.journal().len();
            project.commit(now);
            let mut facts = project.journal()[before..].iter().flat_map(|entry| &entry.facts);
            if facts.any(|fact| matches!(fact, Fact::Step(_) | Fact::Undo | Fact::Redo)) {
                self.withdraw_undo_offer();
            }
        }
        projects::after_edit(self, id);
        authorship::after_edit(self, id);
    }

    /// Tells the areas and the views what has changed in a project, whichever tab changed it.
    pub(crate) fn publish_changes(&mut self, id: ProjectId) {
        let Some(project) = self.projects.get_mut(id) else { return };
        let changes = project.take_changes();
        if changes != Changes::default() && self.project_id() == Some(id) {
            self.note_hidden_map_changes(&changes);
            self.touch_topics(&changes);
            self.tell_workspace(Event::Changed(&changes));
        }
    }

    fn touch_topics(&mut self, changes: &Changes) {
        let topics = [
            (Topic::History, true),
            (Topic::Map, !changes.cards.is_empty() || !changes.links.is_empty()),
            (Topic::Outline, changes.outline),
            (Topic::Archive, changes.archive),
            (Topic::Sources, changes.sources),
            (Topic::Draft, changes.draft),
            (Topic::Settings, changes.settings),
            (Topic::Turns, !changes.turns.is_empty()),
            (Topic::Proposals, !changes.proposals.is_empty()),
            (Topic::Clips, !changes.clips.is_empty()),
            (Topic::Branches, !changes.branches.is_empty()),
        ];
        let changed =
            topics.into_iter().filter_map(|(topic, has_changed)| has_changed.then_some(topic));
        let turns = changes.turns.iter().copied().map(Topic::Turn);
        let proposals = changes.proposals.iter().copied().map(Topic::Proposal);
        changed.chain(turns).chain(proposals).for_each(|topic| self.touch(topic));
    }

    /// Whether `text` is within `limit`. If not, the writer is told, and the text should stay put.
    pub(crate) fn check_length(&mut self, text: &str, limit: usize) -> bool {
        let is_too_long = mindmap_core::limits::exceeds(text, limit);
        if is_too_long {
            self.notify(wording::edit_error(EditError::TooLong { limit }));
        }
        !is_too_long
    }
}
