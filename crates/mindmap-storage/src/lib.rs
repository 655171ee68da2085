//! Keeps projects through crashes, full stores and several tabs, with no I/O of its own.
//! `docs/storage.md` describes the design.
//!
//! A project is a set of records that never change. They are copied to an immediate store
//! (localStorage, behind [`KeyValueStore`]) and to a durable one (IndexedDB, reached through
//! [`Effect`]s and [`Event`]s). No tab leads, and no edit waits: each tab appends parts that name
//! their parent, and when two do so at once, every tab settles it the same way.
//!
//! [`Library`] is one tab's side of all this. [`format`] has the stored form of entries.

mod backup;
mod closing;
mod file;
pub mod format;
mod frame;
mod history;
mod journal_store;
mod key;
mod library;
mod listing;
mod migration;
mod project_store;
mod records;
mod recovery;
mod saves;
mod unsent;

pub use backup::{Backup, Restored, records_of, restore};
pub use closing::{OtherTabs, wait_until_closed};
pub use file::{FileError, ProjectFile, open_file, read_file, write_file, write_raw};
pub use format::{FORMAT, ReadError};
pub use key::{PREFIX, ProjectId, TabId};
pub use library::{Effect, Event, Library, Notice, Options, Request, Response};
pub use listing::Listing;
pub use migration::migrated_id;
pub use project_store::{LOCAL_FLUSH, Problem, Status};
pub use unsent::Unsent;

use std::collections::BTreeMap;

/// Milliseconds since the Unix epoch.
pub type Millis = u64;

/// A store that answers at once, such as localStorage.
pub trait KeyValueStore {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved>;
    fn remove(&mut self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the storage is full or blocked")]
pub struct NotSaved;

impl KeyValueStore for BTreeMap<String, String> {
    fn keys(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved> {
        self.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.remove(key);
    }
}
