//! Keep a copy in a folder: each project's backup is written there as the project changes.

use super::{Banner, BannerAction, ProjectId, ProjectsEffect};
use crate::ports::{read_json, write_json};
use crate::{App, Continuation, Deferred, Intent, Topic, wording};
use mindmap_core::journal::Timestamp;
use mindmap_storage::Backup;
use std::collections::BTreeSet;
use std::time::Duration;

/// The folder has every change made before this time. Other tabs notice when it is written.
pub(super) const CAUGHT_UP: &str = "mindmap.folder";
/// How long changes are gathered before a copy is written.
const COPY_AFTER: Duration = Duration::from_secs(5);
const TITLE_LENGTH: usize = 40;

#[derive(Default)]
pub(super) struct State {
    folder: FolderState,
    due: BTreeSet<ProjectId>,
    /// A timer is set, or a copy is being written.
    is_busy: bool,
    /// When the copies that are catching up were asked for.
    catching_up_since: Option<Timestamp>,
    is_put_off: bool,
}

/// The string is the folder's name.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum FolderState {
    #[default]
    Unsupported,
    NotChosen,
    /// The browser wants the writer's permission again, as it may on each visit.
    Paused(String),
    Failed(String),
    Active(String),
}

/// Each is answered with the [`FolderState`], as an intent.
pub enum FolderEffect {
    Check,
    /// Answered with [`FolderIntent::Chosen`] as well, unless the writer cancels.
    Choose,
    AskPermission,
    Forget,
    /// Writes `stem` + `ending`, then removes other files with that ending: the project's earlier
    /// names. Only the reply answers it.
    Write {
        stem: String,
        ending: String,
        text: String,
        reply: Continuation<FolderState>,
    },
}

#[derive(Clone, Copy)]
pub enum FolderIntent {
    Choose,
    Chosen,
    Resume,
    Stop,
}

impl Intent for FolderIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Choose => app.ask(ProjectsEffect::Folder(FolderEffect::Choose)),
            Self::Chosen => {
                app.ports.local.remove(CAUGHT_UP);
                app.projects.folder.folder = FolderState::NotChosen;
            }
            Self::Resume => app.ask(ProjectsEffect::Folder(FolderEffect::AskPermission)),
            Self::Stop => app.ask(ProjectsEffect::Folder(FolderEffect::Forget)),
        }
    }
}

impl Intent for FolderState {
    fn apply(self, app: &mut App) {
        if self == app.projects.folder.folder {
            return;
        }
        if self == Self::NotChosen {
            app.ports.local.remove(CAUGHT_UP);
        }
        app.projects.folder.folder = self;
        app.projects.folder.catching_up_since = None;
        app.catch_up_folder();
        app.touch(Topic::Projects);
    }
}

struct CopyNext;

impl Intent for CopyNext {
    fn apply(self, app: &mut App) {
        let is_active = app.is_copying_to_folder();
        let state = &mut app.projects.folder;
        let next = if is_active { state.due.pop_first() } else { None };
        state.is_busy = next.is_some();
        if let Some(id) = next {
            app.gather(Some(vec![id]), move |backup| Deferred::new(WriteCopy(id, backup)));
        } else if is_active {
            if let Some(time) = state.catching_up_since.take() {
                write_json(&mut *app.ports.local, CAUGHT_UP, &time);
            }
            app.note_backup();
        }
    }
}

struct WriteCopy(ProjectId, Backup);

impl Intent for WriteCopy {
    fn apply(self, app: &mut App) {
        let Self(id, backup) = self;
        // A file is never replaced by one that lacks the project.
        let listing = app.projects.library.listing(id).filter(|listing| !listing.is_deleted);
        let Some(listing) = listing.filter(|_| backup.is_whole()) else {
            return CopyNext.apply(app);
        };
        let (stem, ending) = file_name(&wording::title(listing.title), id);
        let reply = Continuation::new(move |folder| Written(id, folder));
        app.ask(ProjectsEffect::Folder(FolderEffect::Write {
            stem,
            ending,
            text: backup.to_file(),
            reply,
        }));
    }
}

struct Written(ProjectId, FolderState);

impl Intent for Written {
    fn apply(self, app: &mut App) {
        self.1.apply(app);
        if !app.is_copying_to_folder() {
            app.projects.folder.due.insert(self.0);
        }
        CopyNext.apply(app);
    }
}

impl App {
    pub fn folder(&self) -> FolderState {
        self.watch(Topic::Projects);
        self.projects.folder.folder.clone()
    }

    pub(super) fn is_copying_to_folder(&self) -> bool {
        matches!(self.projects.folder.folder, FolderState::Active(_))
    }

    pub(super) fn copy_to_folder_soon(&mut self, id: ProjectId) {
        self.projects.folder.due.insert(id);
        self.start_copying(COPY_AFTER);
    }

    /// Copies what changed while no tab was copying.
    pub(super) fn catch_up_folder(&mut self) {
        if self.is_copying_to_folder() && self.is_every_project_listed() {
            let since = read_json(&*self.ports.local, CAUGHT_UP).unwrap_or(0);
            let changed = self.listings().filter(|(_, listing)| listing.modified >= since);
            let due: Vec<_> = changed.map(|(id, _)| id).chain(self.projects.shown).collect();
            self.projects.folder.due.extend(due);
            self.projects.folder.catching_up_since = Some(self.timestamp());
            self.start_copying(Duration::ZERO);
        }
    }

    pub(super) fn put_off_folder(&mut self) {
        self.projects.folder.is_put_off = true;
        self.touch(Topic::Projects);
    }

    pub(super) fn folder_banner(&self) -> Option<Banner> {
        let (message, name) = match &self.projects.folder.folder {
            _ if self.projects.folder.is_put_off => return None,
            FolderState::Paused(name) => ("folder-paused", name),
            FolderState::Failed(name) => ("folder-failed", name),
            _ => return None,
        };
        let actions = vec![
            ("folder-resume", BannerAction::ResumeFolder),
            ("backup-later", BannerAction::PutOffFolder),
        ];
        Some(Banner { is_mild: true, ..Banner::new(t!(message, name = &**name), actions) })
    }

    fn start_copying(&mut self, delay: Duration) {
        if self.is_copying_to_folder()
            && !std::mem::replace(&mut self.projects.folder.is_busy, true)
        {
            self.after(delay, CopyNext);
        }
    }
}

/// The title's words, which every file system allows, and an ending that is the project's alone.
fn file_name(title: &str, id: ProjectId) -> (String, String) {
    let is_allowed = |letter: char| {
        letter.is_alphanumeric() || ('\u{300}'..'\u{1100}').contains(&letter) && letter != '\u{61c}'
    };
    let words: Vec<_> =
        title.split(|letter| !is_allowed(letter)).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(TITLE_LENGTH).collect();
    (
        if stem.is_empty() { "Mindmap".into() } else { stem },
        format!("-{:016x}.mindmap.json", id.0.as_u64_pair().1),
    )
}
