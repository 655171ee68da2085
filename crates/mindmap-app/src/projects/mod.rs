//! The writer's projects, which of them this tab shows, and saving them.
//!
//! [`Library`] holds the open projects and decides what is stored where. This area runs it after
//! every intent, and tells the rest of the app what came of that.

mod backup;
mod file;
mod folder;
mod list;
mod opening;
mod status;
mod tabs;
mod unsent;

pub use backup::{BackupIntent, Space, StorageModel};
pub use folder::{FolderEffect, FolderIntent, FolderState};
pub use list::{LoadDemo, ProjectRow, ProjectsIntent};
pub use mindmap_storage::{Event as StorageEvent, ProjectId, TabId};
pub use status::{Banner, BannerAction, SaveState};
pub use tabs::Leaving;

pub(crate) use opening::start;
pub(crate) use status::after_edit;
pub(crate) use tabs::{on_answering, on_focused, on_storage_changed};

use crate::{App, Continuation, Effect, Intent, Ports, Topic, wording};
use mindmap_core::Project;
use mindmap_storage::{Library, Notice, Options, Request};
use std::collections::BTreeMap;
use std::time::Duration;

pub(crate) struct Projects {
    library: Library,
    shown: Option<ProjectId>,
    /// Stands in until the first project has been read.
    blank: Project,
    /// The library's revision when the views were last told of it.
    revision: u64,
    opening: opening::State,
    status: status::State,
    tabs: tabs::State,
    backup: backup::State,
    folder: folder::State,
}

impl Projects {
    pub fn new(ports: &mut Ports) -> Self {
        let predecessor = tabs::take_predecessor(&mut *ports.session);
        let options = Options { predecessor, name_copy: name_recovered, ..Options::new(ports.tab) };
        Self {
            library: Library::new(&*ports.local, options, ports.device.now()),
            shown: None,
            blank: Project::default(),
            revision: 0,
            opening: Default::default(),
            status: Default::default(),
            tabs: Default::default(),
            backup: Default::default(),
            folder: Default::default(),
        }
    }

    pub fn get(&self, id: ProjectId) -> Option<&Project> {
        self.library.project(id)
    }

    pub fn get_mut(&mut self, id: ProjectId) -> Option<&mut Project> {
        self.library.project_mut(id)
    }
}

pub enum ProjectsEffect {
    /// Send the other tabs [`StorageEvent::Changed`].
    Announce(Option<ProjectId>),
    /// Send [`StorageEvent::Closed`] once that tab has closed.
    Watch(TabId),
    /// For IndexedDB.
    Request(Request, Continuation<mindmap_storage::Response>),
    /// While there is work that only this page holds, ask before it closes, and keep these records
    /// of that work for the recovery page.
    GuardUnstored(Option<BTreeMap<String, String>>),
    /// Ask the browser to keep the site's data, and how much room there is.
    MeasureSpace(Continuation<Space>),
    Folder(FolderEffect),
}

impl Intent for StorageEvent {
    fn apply(self, app: &mut App) {
        app.projects.library.receive(self, app.ports.device.now());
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

    fn ask(&mut self, effect: ProjectsEffect) {
        self.perform(Effect::Projects(effect));
    }

    /// Saves what has changed. Returns `true` if the library had anything to tell.
    fn run_library(&mut self) -> bool {
        self.save();
        let notices = self.projects.library.take_notices();
        let has_notices = !notices.is_empty();
        notices.into_iter().for_each(|notice| self.take_notice(notice));
        has_notices
    }

    fn save(&mut self) {
        use mindmap_storage::Effect as Wanted;
        let now = self.ports.device.now();
        for effect in self.projects.library.run(&mut *self.ports.local, now) {
            match effect {
                Wanted::Request(request) => {
                    self.ask(ProjectsEffect::Request(
                        request,
                        Continuation::new(StorageEvent::Response),
                    ));
                }
                Wanted::Announce(id) => self.ask(ProjectsEffect::Announce(id)),
                Wanted::Watch(tab) => self.ask(ProjectsEffect::Watch(tab)),
                Wanted::Wake(delay) => self.after(Duration::from_millis(delay), StorageEvent::Woke),
            }
        }
    }

    fn take_notice(&mut self, notice: Notice) {
        match notice {
            Notice::Changed(id) => self.publish_changes(id),
            Notice::Rebased(id) => self.drop_displaced_answers(id),
            Notice::Copied { copy, .. } => self.explain(status::Trouble::Conflict { copy }),
            Notice::UnsentReturned(id) if self.projects.shown == Some(id) => {
                self.doubt_saved();
                self.after_unsent_returned();
            }
            Notice::UnsentReturned(_) => {}
            Notice::UnsentDamaged(_) => self.notify(t!("unsent-damaged")),
        }
    }
}

/// Reads what other tabs have just saved, so that fewer edits need merging.
pub(crate) fn before_edit(app: &mut App, id: ProjectId) {
    app.projects.library.catch_up(id);
    app.save();
    app.publish_changes(id);
}

/// Saves what the intent changed, and shows what other tabs or the stores have brought.
pub(crate) fn after_update(app: &mut App) {
    // Acting on either can change a project again.
    while app.run_library() || app.continue_opening() {}
    let revision = app.projects.library.revision();
    if std::mem::replace(&mut app.projects.revision, revision) != revision {
        app.touch(Topic::Projects);
        app.notice_answers_elsewhere();
        app.guard_unstored();
        app.forget_blank_once_stored();
    }
    app.update_save_state();
}

fn name_recovered(title: &str) -> String {
    t!("name-recovered", name = wording::title(title.to_owned()))
}
