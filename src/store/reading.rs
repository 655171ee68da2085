//! Reading stored journals. The decoder is a chunk of its own, since a first visit has none.

use super::{Saving, Store, Stranding};
use crate::on_demand::Unavailable;
use crate::platform::storage;
use leptos::prelude::*;
use mindmap_core::Project;
use mindmap_core::storage::{Binder, Opened, ProjectId, ReadError};

pub async fn read(id: ProjectId) -> Result<Opened, Unavailable> {
    let empty = Binder::new(id);
    if empty.is_current(&storage::local()) {
        return Ok(Opened::Whole(Project::default(), empty));
    }
    from_chunk!(saved, (id: ProjectId) -> Opened { Binder::open(&storage::local(), id) }).await
}

impl Store {
    /// Reads what other tabs have saved.
    pub async fn follow(self) {
        if self.binder.read_value().is_current(&storage::local()) {
            return;
        }
        let store = self;
        let read = from_chunk!(saved, (store: Store) -> Result<(), ReadError> { store.catch_up() });
        self.set_saving(Saving::Stranded(match read.await {
            Ok(Ok(())) => return,
            Ok(Err(ReadError::Newer)) => Stranding::Newer,
            Ok(Err(ReadError::Damaged)) => Stranding::Damaged,
            Err(Unavailable) => Stranding::NoDecoder,
        }));
    }

    fn catch_up(self) -> Result<(), ReadError> {
        if self.share.read_value().is_writer() || self.is_stranded() || !self.is_journal_saved() {
            return Ok(());
        }
        let result =
            self.binder.write_value().catch_up(&storage::local(), &mut self.project.write_value());
        self.publish();
        result
    }
}
