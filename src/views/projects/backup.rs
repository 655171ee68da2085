//! Projects as files. Opening one always adds projects, and never replaces any.

use super::Library;
use crate::notice::notify;
use crate::platform::{self, files, storage};
use crate::wording;
use leptos::prelude::*;
use mindmap_core::journal::Timestamp;
use mindmap_core::limits;
use mindmap_storage::{FileError, ProjectId, ReadError, dump, read_file};
use web_sys::File;

const LAST_BACKUP: &str = "mindmap.backup";
const JSON: &str = "application/json";

impl Library {
    pub fn last_backup(self) -> Option<Timestamp> {
        self.listing.track();
        storage::local().read(LAST_BACKUP)
    }

    /// Downloads every project that is not deleted, exactly as stored, with any unsaved work.
    pub fn download_backup(self) {
        self.stores.get_value().into_iter().for_each(|store| store.finish_typing());
        let kept = untrack(|| self.projects()).into_iter().filter(|(_, listing)| !listing.deleted);
        let ids: Vec<_> = kept.map(|(id, _)| id).collect();
        let backup = dump(&storage::local(), &ids, &crate::recovery::unsaved());
        files::download("mindmap-backup.json", JSON, backup.as_bytes());
        _ = storage::local().write(LAST_BACKUP, &platform::now());
        self.listing.notify();
    }

    pub fn download_original(self, id: ProjectId) {
        files::download(
            "mindmap-original.json",
            JSON,
            dump(&storage::local(), &[id], &[]).as_bytes(),
        );
    }

    pub async fn open_file(self, file: File) {
        let library = self;
        lazy_task!(extras, (library: Library, file: File) => library.add_from(file).await).await;
    }

    async fn add_from(self, file: File) {
        let read = if file.size() > limits::JOURNAL_BYTES as f64 {
            Err(FileError::TooLarge)
        } else {
            files::read_text(&file)
                .await
                .map_or(Err(ReadError::Damaged.into()), |text| read_file(&text))
        };
        let contents = match read {
            Ok(contents) => contents,
            Err(error) => return notify(wording::file_error(file.name(), error)),
        };
        notify(t!(
            "file-opened",
            count = contents.projects.len(),
            damaged = contents.damaged,
            unmatched = contents.unmatched
        ));
        let stores: Vec<_> =
            contents.projects.into_iter().map(|project| self.add(project)).collect();
        if let Some(&first) = stores.first() {
            self.managing.set(false);
            self.show(first);
        }
    }
}
