//! The writer's projects, which of them this tab shows, and saving them.

mod file;

use crate::{App, Intent, Ports, Topic};
use mindmap_core::{Project, TurnId};
use mindmap_storage::{Binder, Opened, ProjectId};

const LAST_PROJECT: &str = "mindmap.last";

#[derive(Default)]
pub(crate) struct Projects {
    open: Vec<(Project, Binder)>,
    shown: Option<ProjectId>,
    /// Stands in until the first project has been read.
    blank: Project,
}

impl Projects {
    pub fn new(_: &Ports) -> Self {
        Self::default()
    }

    pub fn get(&self, id: ProjectId) -> Option<&Project> {
        self.open.iter().find(|(_, binder)| binder.id() == id).map(|(project, _)| project)
    }

    pub fn get_mut(&mut self, id: ProjectId) -> Option<&mut Project> {
        self.open.iter_mut().find(|(_, binder)| binder.id() == id).map(|(project, _)| project)
    }
}

pub enum ProjectsEffect {}

/// A type of its own, so that the demo can load on demand.
pub struct LoadDemo;

impl Intent for LoadDemo {
    fn apply(self, app: &mut App) {
        let mut demo = mindmap_coach::demo(app.timestamp());
        demo.mark_as_copy();
        app.add_and_show(demo);
    }
}

impl App {
    /// Nothing, until the first project has been read.
    pub fn project_id(&self) -> Option<ProjectId> {
        self.watch(Topic::Project);
        self.projects.shown
    }

    /// The shown project. A view model uses [`App::watch_project`].
    pub(crate) fn project(&self) -> &Project {
        self.projects.shown.and_then(|id| self.projects.get(id)).unwrap_or(&self.projects.blank)
    }

    /// Whether the shown project has anything of the writer's, unsent text included.
    pub(crate) fn holds_work(&self) -> bool {
        !self.project().is_blank() || self.unsent("message").is_some()
    }

    /// Shows a stored project, at once or when it has been read.
    pub(crate) fn open_project(&mut self, id: ProjectId) {
        if self.projects.get(id).is_none() {
            self.projects.open.push(match Binder::open(&*self.ports.local, id) {
                Opened::Whole(project, binder) => (project, binder),
                _ => (Project::default(), Binder::new(id)),
            });
        }
        self.before_project_leaves();
        self.projects.shown = Some(id);
        _ = self.ports.local.set(LAST_PROJECT, &id.to_string());
        self.after_project_shown();
    }

    /// Saves `project` under a new id, and shows it at once.
    pub(crate) fn add_and_show(&mut self, project: Project) -> ProjectId {
        let id = self.add_project(project);
        self.open_project(id);
        id
    }

    fn add_project(&mut self, project: Project) -> ProjectId {
        let id = ProjectId(u64::from_le_bytes(self.random()));
        self.projects.open.push((project, Binder::new(id)));
        _ = self.edit_project(id, |_| Ok(()));
        id
    }

    /// The project, not deleted, that was made from the launcher's document of this name.
    pub(crate) fn project_of_document(&self, name: &str) -> Option<ProjectId> {
        let mut projects = mindmap_storage::list(&*self.ports.local).into_iter();
        projects.find(|(_, listing)| !listing.deleted && listing.title == name).map(|(id, _)| id)
    }

    /// The words in a field of the shown project that are not yet sent or confirmed. They belong
    /// to this tab, return after it closes, and are in backups.
    pub(crate) fn unsent(&self, field: &str) -> Option<String> {
        self.watch(Topic::Unsent);
        self.view_state(field)
    }

    /// Empty text clears the field.
    pub(crate) fn keep_unsent(&mut self, field: &str, text: &str) {
        self.keep_view_state(field, text);
        self.touch(Topic::Unsent);
    }

    /// Where the writer was in the shown project, such as the camera. Losing it loses no work.
    pub(crate) fn view_state(&self, name: &str) -> Option<String> {
        self.ports.local.get(&self.projects.shown?.key(&format!("typing.{name}")))
    }

    pub(crate) fn keep_view_state(&mut self, name: &str, value: &str) {
        let Some(id) = self.projects.shown else { return };
        let key = id.key(&format!("typing.{name}"));
        if value.is_empty() || self.ports.local.set(&key, value).is_err() {
            self.ports.local.remove(&key);
        }
    }

    /// Whether another tab is running a turn of the shown project.
    pub(crate) fn is_answered_elsewhere(&self, _: TurnId) -> bool {
        self.watch(Topic::Answers);
        false
    }
}

/// Opens the project that was last used, or a new one.
pub(crate) fn start(app: &mut App) {
    match app.ports.local.get(LAST_PROJECT).as_deref().and_then(ProjectId::parse) {
        Some(id) => app.open_project(id),
        None => _ = app.add_and_show(Project::default()),
    }
}

/// Reads what other tabs have saved.
pub(crate) fn before_edit(app: &mut App, id: ProjectId) {
    if let Some((project, binder)) =
        app.projects.open.iter_mut().find(|(_, binder)| binder.id() == id)
        && binder.is_saved(project)
    {
        _ = binder.catch_up(&*app.ports.local, project);
        app.publish_changes(id);
    }
}

/// Saves the entry that was just committed.
pub(crate) fn after_edit(app: &mut App, id: ProjectId) {
    if let Some((project, binder)) =
        app.projects.open.iter_mut().find(|(_, binder)| binder.id() == id)
    {
        _ = binder.save(&mut *app.ports.local, project);
    }
}

/// This tab has begun or ceased to run a turn, which other tabs must wait for.
pub(crate) fn on_answering(_: &mut App, _: ProjectId, _: TurnId, _is_running: bool) {}

pub(crate) fn on_storage_changed(app: &mut App, key: Option<&str>) {
    if let Some((id, _)) = key.and_then(ProjectId::split_key) {
        before_edit(app, id);
    }
}

pub(crate) fn after_update(_: &mut App) {}

pub(crate) fn on_focused(_: &mut App) {}

pub(crate) fn on_hidden(_: &mut App) {}
