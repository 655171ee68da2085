//! The stored form of a journal's entries. `docs/file-format.md` describes it.
//!
//! Every name that is stored is spelled out here, apart from the core's types, so renaming
//! something there changes no file. Adding a field or variant there does not compile until it has
//! a stored form.

#[macro_use]
mod stored;

mod conversation;
mod journal;
mod map;
pub mod v1;

use mindmap_core::Clipping;
use mindmap_core::journal::Entry;
use serde::{Serialize, de::DeserializeOwned};
use stored::Stored;

/// Rises whenever a journal can hold something that an earlier release could not read.
pub const FORMAT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it was saved by a newer version of Mindmap")]
    Newer,
    #[error("it is damaged")]
    Damaged,
}

/// A JSON object on one line.
pub fn entry_to_json(entry: &Entry) -> String {
    to_json(&journal::Entry::store(entry))
}

/// A JSON array on one line.
pub fn entries_to_json(entries: &[Entry]) -> String {
    format!("[{}]", entries.iter().map(entry_to_json).collect::<Vec<_>>().join(","))
}

/// Reads a JSON array of entries.
pub fn from_json(json: &str) -> Result<Vec<Entry>, ReadError> {
    read::<Vec<journal::Entry>>(json)
}

/// For the quotes that are attached to an unsent message.
pub fn clippings_to_json(clippings: &[Clipping]) -> String {
    to_json(&clippings.iter().map(conversation::Clipping::store).collect::<Vec<_>>())
}

pub fn clippings_from_json(json: &str) -> Result<Vec<Clipping>, ReadError> {
    read::<Vec<conversation::Clipping>>(json)
}

fn read<S: Stored + DeserializeOwned>(json: &str) -> Result<S::Value, ReadError> {
    serde_json::from_str(json).map(S::load).map_err(|_| ReadError::Damaged)
}

pub(crate) fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("nothing here holds what JSON cannot")
}
