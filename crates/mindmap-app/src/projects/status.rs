//! Whether the work is saved, and the lasting notices when something is wrong.

use super::{BackupIntent, FolderIntent, ProjectId, ProjectsEffect, ProjectsIntent};
use crate::navigation::Dialog;
use crate::{App, Intent, Topic};
use mindmap_storage::Status;
use std::time::Duration;

/// "Saved" returns no sooner than this after a change, so that it does not flicker with each key.
const STEADY: Duration = Duration::from_millis(400);
/// How long IndexedDB has to confirm work that the tab was given, before "Saving…" shows.
const CONFIRMATION_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct State {
    save_state: SaveState,
    /// The time of the last change, until "Saved" has returned.
    changed_at: Option<u64>,
    /// When the tab was given work that it did not save itself, until that is known to be saved.
    doubted_at: Option<u64>,
    has_writer_acted: bool,
    is_timer_set: bool,
    is_guarding: bool,
    trouble: Option<Trouble>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SaveState {
    /// It would outlast the browser being killed.
    #[default]
    Saved,
    Saving,
    /// A banner says why.
    NotSaved,
}

/// Why the shown project is not all that the writer asked for.
#[derive(Clone, Copy)]
pub(super) enum Trouble {
    Damaged { original: ProjectId },
    Newer { original: ProjectId },
    Unavailable { original: ProjectId },
    Conflict { copy: ProjectId },
}

impl Intent for Trouble {
    fn apply(self, app: &mut App) {
        app.explain(self);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    /// What to say first, in bold.
    pub heading: Option<String>,
    pub text: String,
    /// Whether it is only advice.
    pub is_mild: bool,
    /// Each with the message that names its button.
    pub actions: Vec<(&'static str, BannerAction)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BannerAction {
    DownloadUnsaved,
    DownloadOriginal(ProjectId),
    FreeSpace,
    /// Saves what the tab shows as a new project.
    KeepAsNew,
    Open(ProjectId),
    Restore(ProjectId),
    BackUp,
    PutOffBackup,
    ResumeFolder,
    PutOffFolder,
    Dismiss,
}

impl Intent for BannerAction {
    fn apply(self, app: &mut App) {
        app.finish_typing();
        match self {
            Self::DownloadUnsaved => {
                app.run_library();
                let unsaved = app.projects.library.unsaved().collect();
                app.download_records(unsaved, "mindmap-unsaved.json");
            }
            Self::DownloadOriginal(id) => app.download_records(vec![id], "mindmap-original.json"),
            Self::FreeSpace => app.show_dialog(Dialog::Projects),
            Self::KeepAsNew => {
                let (project, shown) = (app.project().clone(), app.projects.shown);
                let unsent = shown.and_then(|id| app.projects.library.unsent(id)).cloned();
                let id = app.add_project(&project, unsent.unwrap_or_default());
                app.open_project(id);
            }
            Self::Open(id) => app.open_project(id),
            Self::Restore(id) => ProjectsIntent::Restore(id).apply(app),
            Self::BackUp => BackupIntent::Download.apply(app),
            Self::PutOffBackup => app.put_off_backup(),
            Self::ResumeFolder => FolderIntent::Resume.apply(app),
            Self::PutOffFolder => app.put_off_folder(),
            Self::Dismiss => app.forget_trouble(),
        }
    }
}

struct Steadied;

impl Intent for Steadied {
    fn apply(self, app: &mut App) {
        app.projects.status.is_timer_set = false;
    }
}

/// The writer's work in this project has changed. It is saved when the update ends.
pub(crate) fn after_edit(app: &mut App, id: ProjectId) {
    app.projects.status.changed_at = Some(app.ports.device.now());
    app.projects.status.has_writer_acted = true;
    app.copy_to_folder_soon(id);
}

impl App {
    pub fn save_state(&self) -> SaveState {
        self.watch(Topic::Saving);
        self.projects.status.save_state
    }

    pub fn banners(&self) -> Vec<Banner> {
        self.watch(Topic::Projects);
        let urgent = [self.room_banner(), self.shown_project_banner(), self.trouble_banner()];
        let mut banners: Vec<_> = urgent.into_iter().flatten().collect();
        if banners.is_empty() {
            banners.extend(self.folder_banner().or_else(|| self.backup_banner()));
        }
        banners
    }

    pub(super) fn explain(&mut self, trouble: Trouble) {
        self.projects.status.trouble = Some(trouble);
        // A recovered copy is newer than the shown project, but not the one to come back to.
        self.remember_shown();
        self.touch(Topic::Projects);
    }

    pub(super) fn forget_trouble(&mut self) {
        self.projects.status.trouble = None;
        self.touch(Topic::Projects);
    }

    pub(super) fn has_writer_acted(&self) -> bool {
        self.projects.status.has_writer_acted || self.has_unrecorded_typing()
    }

    /// What the tab has just opened or adopted may be only in localStorage.
    pub(super) fn doubt_saved(&mut self) {
        self.projects.status.doubted_at.get_or_insert(self.ports.device.now());
    }

    /// Moving the camera is saved too, but shows no "Saving…".
    pub(super) fn update_save_state(&mut self) {
        let library = &self.projects.library;
        let status = self.projects.shown.map(|id| library.status(id)).unwrap_or_default();
        let has_failed = library.unsaved().next().is_some()
            || matches!(status, Status::Erased | Status::Unreadable(_));
        let is_writing = library.is_saving();
        let is_failing = library.is_durable_store_failing();
        let is_typing = self.has_unrecorded_typing();
        let now = self.ports.device.now();

        let state = &mut self.projects.status;
        let is_recent =
            state.changed_at.is_some_and(|time| now.abs_diff(time) < STEADY.as_millis() as u64);
        state.changed_at.take_if(|_| !is_recent && !is_writing && !has_failed);
        state.doubted_at.take_if(|_| !is_writing);
        let is_unconfirmed = state.doubted_at.is_some_and(|time| {
            is_failing || now.abs_diff(time) >= CONFIRMATION_TIME.as_millis() as u64
        });
        let save_state = match state.changed_at {
            _ if has_failed => SaveState::NotSaved,
            None if !is_typing && !is_unconfirmed => SaveState::Saved,
            _ => SaveState::Saving,
        };
        let is_changed = std::mem::replace(&mut state.save_state, save_state) != save_state;
        if is_recent && !std::mem::replace(&mut state.is_timer_set, true) {
            self.after(STEADY, Steadied);
        }
        if is_changed {
            self.touch(Topic::Saving);
        }
    }

    pub(super) fn guard_unstored(&mut self) {
        let library = &self.projects.library;
        let unstored = library.has_work_in_memory().then(|| library.records_in_memory());
        if std::mem::replace(&mut self.projects.status.is_guarding, unstored.is_some())
            || unstored.is_some()
        {
            self.ask(ProjectsEffect::GuardUnstored(unstored));
        }
    }

    /// It is about every project, so it outlasts a switch.
    fn room_banner(&self) -> Option<Banner> {
        self.projects.library.unsaved().next()?;
        let actions = vec![
            ("download", BannerAction::DownloadUnsaved),
            ("free-space", BannerAction::FreeSpace),
        ];
        Some(Banner::not_saved("unsaved-full", actions))
    }

    fn shown_project_banner(&self) -> Option<Banner> {
        let id = self.project_id().filter(|_| !self.is_opening())?;
        let keep = vec![("project-keep-as-new", BannerAction::KeepAsNew)];
        match self.projects.library.status(id) {
            Status::Erased => Some(Banner::not_saved("unsaved-erased", keep)),
            Status::Unreadable(_) => Some(Banner::not_saved("unsaved-newer", keep)),
            _ => self.projects.library.listing(id)?.is_deleted.then(|| {
                Banner::new(
                    t!("project-deleted-elsewhere"),
                    vec![("restore", BannerAction::Restore(id))],
                )
            }),
        }
    }

    fn trouble_banner(&self) -> Option<Banner> {
        let download = |original| ("download-original", BannerAction::DownloadOriginal(original));
        let (message, action) = match self.projects.status.trouble? {
            Trouble::Damaged { original } => ("opened-damaged", download(original)),
            Trouble::Newer { original } => ("opened-newer", download(original)),
            Trouble::Unavailable { original } => {
                ("opened-unavailable", ("retry", BannerAction::Open(original)))
            }
            Trouble::Conflict { copy } => {
                ("conflict-copied", ("conflict-open", BannerAction::Open(copy)))
            }
        };
        Some(Banner::new(t!(message), vec![action, ("close", BannerAction::Dismiss)]))
    }
}

impl Banner {
    pub(super) fn new(text: String, actions: Vec<(&'static str, BannerAction)>) -> Self {
        Self { heading: None, text, is_mild: false, actions }
    }

    fn not_saved(reason: &str, actions: Vec<(&'static str, BannerAction)>) -> Self {
        Self { heading: Some(t!("unsaved")), ..Self::new(t!(reason), actions) }
    }
}
