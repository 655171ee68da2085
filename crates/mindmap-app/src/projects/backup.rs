//! Downloading backups, and reminding a writer who has no recent one.

use super::{Banner, BannerAction, ProjectId, ProjectsEffect, StorageEvent};
use crate::ports::{read_json, write_json};
use crate::{App, Continuation, Deferred, Intent, Topic, locale};
use mindmap_core::journal::Timestamp;
use mindmap_core::limits;
use mindmap_storage::Backup;

const LAST_BACKUP: &str = "mindmap.backup";
const LAST_PUT_OFF: &str = "mindmap.backup-put-off";
/// A week, after which Safari may clear a site that goes unused.
const REMIND_AFTER: Timestamp = 7 * 24 * 60 * 60;

#[derive(Default)]
pub(super) struct State {
    space: Option<Space>,
    is_reminding: bool,
}

/// What the browser says of the site's storage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Space {
    pub percent_used: Option<usize>,
    /// Whether it has agreed not to clear it.
    pub is_persistent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StorageModel {
    pub space: Space,
    pub last_backup: String,
}

pub enum BackupIntent {
    /// The list of projects has come into view.
    Review,
    /// Every project that is not deleted, exactly as stored, with unsent and unsaved work.
    Download,
}

impl Intent for BackupIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Review => {
                StorageEvent::Changed(None).apply(app);
                app.ask_to_keep_data();
            }
            Self::Download => app.gather(None, |backup| Deferred::new(DownloadAll(backup))),
        }
    }
}

impl Intent for Space {
    fn apply(self, app: &mut App) {
        app.projects.backup.space = Some(self);
        app.touch(Topic::Projects);
    }
}

struct DownloadAll(Backup);

impl Intent for DownloadAll {
    fn apply(self, app: &mut App) {
        let Self(mut backup) = self;
        let library = &app.projects.library;
        backup.leave_out(|id| library.listing(id).is_some_and(|listing| listing.is_deleted));
        let is_whole = backup.is_whole();
        for (part, number) in backup.split(limits::JOURNAL_BYTES).into_iter().zip(1..) {
            let ending = if number == 1 { String::new() } else { format!("-{number}") };
            app.download(format!("mindmap-backup{ending}.json"), part.to_file().into_bytes());
        }
        if is_whole {
            app.note_backup();
        } else {
            app.notify(t!("backup-partial"));
        }
    }
}

struct Download(&'static str, Backup);

impl Intent for Download {
    fn apply(self, app: &mut App) {
        app.download(self.0.into(), self.1.to_file().into_bytes());
    }
}

impl App {
    pub fn storage(&self) -> StorageModel {
        self.watch(Topic::Projects);
        let last_backup = match self.last_backup() {
            Some(time) => t!("backup-last", date = locale::date(time)),
            None => t!("backup-never"),
        };
        StorageModel { space: self.projects.backup.space.unwrap_or_default(), last_backup }
    }

    pub(super) fn ask_to_keep_data(&mut self) {
        self.ask(ProjectsEffect::MeasureSpace(Continuation::new(|space: Space| space)));
    }

    pub(super) fn download_records(&mut self, ids: Vec<ProjectId>, name: &'static str) {
        self.gather(Some(ids), move |backup| Deferred::new(Download(name, backup)));
    }

    /// Collects the records of the chosen projects, or of all, from memory and both stores.
    pub(super) fn gather(
        &mut self,
        chosen: Option<Vec<ProjectId>>,
        then: impl FnOnce(Backup) -> Deferred + 'static,
    ) {
        self.run_library();
        let unstored = self.projects.library.records_in_memory();
        let mut backup = Backup::begin(chosen, &*self.ports.local, unstored);
        let request = backup.request();
        let on_reply = Continuation::new(move |reply: mindmap_storage::Response| {
            backup.finish(reply);
            then(backup)
        });
        self.ask(ProjectsEffect::Request(request, on_reply));
    }

    /// Every project now has a copy outside the browser.
    pub(super) fn note_backup(&mut self) {
        self.end_reminder(LAST_BACKUP);
    }

    pub(super) fn put_off_backup(&mut self) {
        self.end_reminder(LAST_PUT_OFF);
    }

    /// Only at the start, so that it never interrupts the writing.
    pub(super) fn consider_backup_reminder(&mut self) {
        let last_backup = self.last_backup();
        let kept = self.listings().filter(|(_, listing)| !listing.is_deleted);
        let changes =
            kept.map(|(_, listing)| listing.modified).filter(|&time| Some(time) > last_backup);
        let mut entries = self.project().own_entries().iter().map(|entry| entry.at);
        let first_entry = entries.find(|&time| Some(time) > last_backup);
        let at_risk_since = changes.chain(first_entry).min();
        let put_off = read_json(&*self.ports.local, LAST_PUT_OFF).unwrap_or(0);
        self.projects.backup.is_reminding = at_risk_since
            .is_some_and(|time| time.max(put_off).saturating_add(REMIND_AFTER) <= self.timestamp());
        self.touch(Topic::Projects);
    }

    pub(super) fn backup_banner(&self) -> Option<Banner> {
        let is_due = self.projects.backup.is_reminding
            && !self.is_copying_to_folder()
            && self.study().is_none();
        let actions = || {
            vec![
                ("backup-download", BannerAction::BackUp),
                ("backup-later", BannerAction::PutOffBackup),
            ]
        };
        is_due.then(|| Banner { is_mild: true, ..Banner::new(t!("backup-reminder"), actions()) })
    }

    fn last_backup(&self) -> Option<Timestamp> {
        read_json(&*self.ports.local, LAST_BACKUP)
    }

    fn end_reminder(&mut self, key: &str) {
        let now = self.timestamp();
        write_json(&mut *self.ports.local, key, &now);
        self.projects.backup.is_reminding = false;
        self.touch(Topic::Projects);
    }
}
