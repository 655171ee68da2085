//! Keeps projects in a key-value store such as localStorage. `docs/storage.md` has the format.
//!
//! A journal is stored as parts, each under a key that names the range of saves it covers. A
//! save writes one new part and touches no other, so it is atomic and its cost does not grow.
//! Tidying writes one wide part and only then removes those it covers; a reader always takes the
//! widest. What cannot be read is never removed or overwritten.

mod binder;
mod codec;
mod file;
pub mod format;
mod library;

pub use binder::{Binder, Opened};
pub use file::{FileError, ProjectFile, read_file, write_file, write_raw};
pub use format::{FORMAT, ReadError};
pub use library::{Listing, ProjectId, dump, erase, list, set_deleted, space_used};

use std::collections::BTreeMap;

pub trait Shelf {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved>;
    fn remove(&mut self, key: &str);
}

/// The shelf is full or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the storage is full or blocked")]
pub struct NotSaved;

impl Shelf for BTreeMap<String, String> {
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

fn to_json<T: serde::Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("nothing here holds what JSON cannot")
}

fn sorted<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_by_key(&key);
    items.dedup_by_key(|item| key(item));
    items
}
