//! Which project the tab shows. One that only IndexedDB holds arrives a moment after it is asked for.

use super::status::Trouble;
use super::{FolderEffect, ProjectId, ProjectsEffect};
use crate::{App, Deferred, Intent};
use mindmap_core::Project;
use mindmap_core::journal::Timestamp;
use mindmap_storage::{Problem, Unsent, migrated_id};

/// The project that was last shown, and when.
const LAST_SHOWN: &str = "mindmap.shown";
/// That project, for as long as it is blank and so in neither store.
const LAST_BLANK: &str = "mindmap.shown-blank";
/// [`LAST_SHOWN`] in format 1, with no time.
const OLD_LAST_SHOWN: &str = "mindmap.last";

#[derive(Default)]
pub(super) struct State {
    /// The project that has been asked for, and what to do once it shows.
    wanted: Option<(ProjectId, Option<Deferred>)>,
    start: Option<Start>,
    /// The project that this tab has put in [`LAST_BLANK`].
    blank: Option<ProjectId>,
}

/// What is left to check of the first project, once every project is listed.
struct Start {
    first: Option<ProjectId>,
    /// A project changed after this time was the one last used. Killing the browser can cost
    /// localStorage its last minute, and with it the record of that.
    outdated_after: Timestamp,
}

/// Opens the project that was last used, or a new one.
pub(crate) fn start(app: &mut App) {
    app.ask(ProjectsEffect::Folder(FolderEffect::Check));
    let parse = |text: String| {
        let (id, time) = text.split_once(' ')?;
        Some((ProjectId::parse(id)?, time.parse().ok()?))
    };
    let own = app.ports.session.get(LAST_SHOWN).and_then(parse);
    let last = own
        .map(|(id, _)| (id, Timestamp::MAX))
        .or_else(|| app.ports.local.get(LAST_SHOWN).and_then(parse));
    let blanks = [app.ports.session.get(LAST_BLANK), app.ports.local.get(LAST_BLANK)];
    if let Some((id, _)) = last.filter(|(id, _)| !blanks.contains(&Some(id.to_string()))) {
        app.projects.library.expect_stored(id);
    }
    let last = last
        .or_else(|| Some((migrated_id(&app.ports.local.get(OLD_LAST_SHOWN)?)?, Timestamp::MAX)));
    app.projects.opening.start = Some(Start {
        first: last.map(|(id, _)| id),
        outdated_after: last.map_or(0, |(_, time)| time),
    });
    if let Some((id, _)) = last.filter(|&(id, _)| !app.is_discarded(id)) {
        app.open_project(id);
    }
}

impl App {
    /// Shows a stored project, at once or when it has been read.
    pub(crate) fn open_project(&mut self, id: ProjectId) {
        self.open_and_then(id, None);
    }

    /// Saves `project` under a new id, and shows it at once.
    pub(crate) fn add_and_show(&mut self, mut project: Project) -> ProjectId {
        project.commit(self.timestamp());
        let id = if project.journal().is_empty() {
            self.projects.library.show_blank()
        } else {
            self.add_project(&project, Unsent::default())
        };
        self.open_project(id);
        id
    }

    /// Saves `project` under a new id, so that it overwrites nothing.
    pub(super) fn add_project(&mut self, project: &Project, unsent: Unsent) -> ProjectId {
        let id = self.projects.library.add(project, unsent);
        super::after_edit(self, id);
        id
    }

    /// Whether the projects that only IndexedDB holds are known yet.
    pub(crate) fn is_every_project_listed(&self) -> bool {
        self.projects.library.is_list_complete()
    }

    pub(super) fn open_and_then(&mut self, id: ProjectId, then: Option<Deferred>) {
        self.projects.library.show(id);
        self.projects.opening.wanted = Some((id, then));
        self.run_library();
        self.show_wanted();
    }

    /// Opens the project that was changed last, or else a new one.
    pub(super) fn open_latest(&mut self, then: Option<Deferred>) {
        let id = self.latest().map_or_else(|| self.projects.library.show_blank(), |(id, _)| id);
        self.open_and_then(id, then);
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.projects.opening.wanted.is_some()
    }

    /// Returns `true` if it took a step.
    pub(super) fn continue_opening(&mut self) -> bool {
        let damaged = |id: &ProjectId| {
            matches!(self.projects.library.problem(*id), Some(Problem::Damaged { .. }))
        };
        if self.is_opening() {
            self.show_wanted()
        } else if let Some(id) = self.projects.shown.filter(damaged) {
            self.open_project(id);
            true
        } else {
            self.finish_start()
        }
    }

    /// Makes the shown project the one to come back to.
    pub(super) fn remember_shown(&mut self) {
        if let Some(id) = self.projects.shown {
            let value = format!("{id} {}", self.timestamp());
            _ = self.ports.session.set(LAST_SHOWN, &value);
            _ = self.ports.local.set(LAST_SHOWN, &value);
            if self.projects.library.listing(id).is_none() {
                self.projects.opening.blank = Some(id);
                _ = self.ports.session.set(LAST_BLANK, &id.to_string());
                _ = self.ports.local.set(LAST_BLANK, &id.to_string());
            }
        }
    }

    pub(super) fn forget_blank_once_stored(&mut self) {
        let is_stored = |id: &mut ProjectId| self.projects.library.listing(*id).is_some();
        let Some(id) = self.projects.opening.blank.take_if(is_stored) else { return };
        for store in [&mut self.ports.session, &mut self.ports.local] {
            if store.get(LAST_BLANK) == Some(id.to_string()) {
                store.remove(LAST_BLANK);
            }
        }
    }

    fn show_wanted(&mut self) -> bool {
        let library = &self.projects.library;
        let has_arrived = |(id, _): &mut (ProjectId, _)| {
            library.project(*id).is_some() || library.problem(*id).is_some()
        };
        let Some((id, then)) = self.projects.opening.wanted.take_if(has_arrived) else {
            return false;
        };
        match library.problem(id) {
            Some(Problem::Damaged { copy }) => {
                if library.listing(copy).is_some_and(|listing| listing.is_deleted) {
                    self.projects.library.set_deleted(copy, false);
                }
                self.open_and_then(copy, Some(Deferred::new(Trouble::Damaged { original: id })));
            }
            Some(problem) if library.project(id).is_none() => {
                let trouble = match problem {
                    Problem::Newer => Trouble::Newer { original: id },
                    _ => Trouble::Unavailable { original: id },
                };
                let blank = self.projects.library.show_blank();
                self.open_and_then(blank, Some(Deferred::new(trouble)));
            }
            _ if library.is_erased(id) && self.projects.shown != Some(id) => self.open_latest(then),
            _ => {
                self.switch_to(id);
                then.into_iter().for_each(|intent| intent.apply(self));
            }
        }
        true
    }

    fn switch_to(&mut self, id: ProjectId) {
        if self.projects.shown != Some(id) {
            self.before_project_leaves();
            self.projects.shown = Some(id);
            self.projects.get_mut(id).into_iter().for_each(Project::forget_changes);
            self.remember_shown();
            self.forget_trouble();
            self.doubt_saved();
            self.after_project_shown();
        }
    }

    fn finish_start(&mut self) -> bool {
        let is_listed = self.is_every_project_listed();
        let Some(start) = self.projects.opening.start.take_if(|_| is_listed) else { return false };
        let is_later = |&(id, modified): &(ProjectId, Timestamp)| {
            modified > start.outdated_after && Some(id) != self.projects.shown
        };
        // A participant keeps to the project that they were given.
        let may_switch = self.projects.shown == start.first
            && !self.has_writer_acted()
            && self.study().is_none();
        let is_outdated = may_switch && self.latest().as_ref().is_some_and(is_later);
        if is_outdated || self.projects.shown.is_none_or(|id| self.is_discarded(id)) {
            self.open_latest(None);
        }
        self.offer_launch_document();
        self.consider_backup_reminder();
        self.catch_up_folder();
        true
    }

    fn latest(&self) -> Option<(ProjectId, Timestamp)> {
        let mut list = self.projects.library.list().into_iter();
        let latest = list.find(|(_, listing)| !listing.is_deleted && !listing.is_damaged);
        latest.map(|(id, listing)| (id, listing.modified))
    }

    fn is_discarded(&self, id: ProjectId) -> bool {
        let library = &self.projects.library;
        library.is_erased(id) || library.listing(id).is_some_and(|listing| listing.is_deleted)
    }
}
