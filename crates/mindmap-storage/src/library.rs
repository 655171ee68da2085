//! The projects on a shelf, known without opening any of them.

use crate::sorted;
use crate::to_json;
use crate::{NotSaved, Shelf};
use mindmap_core::journal::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::fmt;

const PREFIX: &str = "mindmap.p.";
const LISTING: &str = "about";

/// Random, so that tabs need not agree on the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProjectId(pub u64);

impl ProjectId {
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }

    /// The key under which the project keeps `item`.
    pub fn key(self, item: &str) -> String {
        format!("{PREFIX}{self}.{item}")
    }

    /// The inverse of [`Self::key`].
    pub fn split_key(key: &str) -> Option<(Self, &str)> {
        let (id, item) = key.strip_prefix(PREFIX)?.split_once('.')?;
        Some((Self::parse(id)?, item))
    }

    pub(super) fn keys(self, shelf: &dyn Shelf) -> Vec<String> {
        let mut keys = shelf.keys();
        let prefix = self.key("");
        keys.retain(|key| key.starts_with(&prefix));
        keys
    }
}

impl fmt::Display for ProjectId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:x}", self.0)
    }
}

/// A project's line in the list. Losing it loses no work: the next save writes it again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub title: String,
    pub modified: Timestamp,
    /// A deleted project stays whole until it is erased.
    pub deleted: bool,
}

impl Listing {
    pub fn read(shelf: &dyn Shelf, id: ProjectId) -> Option<Self> {
        serde_json::from_str(&shelf.get(&id.key(LISTING))?).ok()
    }

    pub(super) fn write(&self, shelf: &mut dyn Shelf, id: ProjectId) -> Result<(), NotSaved> {
        shelf.set(&id.key(LISTING), &to_json(self))
    }
}

/// Every project that has something saved, last changed first.
pub fn list(shelf: &dyn Shelf) -> Vec<(ProjectId, Listing)> {
    let keys = shelf.keys();
    let ids = sorted(keys.iter().filter_map(|key| Some(ProjectId::split_key(key)?.0)), |&id| id);
    let listed = |id| (id, Listing::read(shelf, id).unwrap_or_default());
    sorted(ids.into_iter().map(listed), |(id, listing)| (Reverse(listing.modified), *id))
}

pub fn set_deleted(shelf: &mut dyn Shelf, id: ProjectId, deleted: bool) -> Result<(), NotSaved> {
    Listing { deleted, ..Listing::read(shelf, id).unwrap_or_default() }.write(shelf, id)
}

/// Removes a project for good.
pub fn erase(shelf: &mut dyn Shelf, id: ProjectId) {
    id.keys(shelf).iter().for_each(|key| shelf.remove(key));
}

/// The characters on the shelf, as browsers count them against their quota.
pub fn space_used(shelf: &dyn Shelf) -> usize {
    let size = |text: &str| text.encode_utf16().count();
    shelf.keys().iter().map(|key| size(key) + size(&shelf.get(key).unwrap_or_default())).sum()
}

/// A backup of the chosen projects, with `unsaved` parts added.
pub fn dump(shelf: &dyn Shelf, chosen: &[ProjectId], unsaved: &[(String, String)]) -> String {
    let keys = chosen.iter().flat_map(|id| id.keys(shelf));
    let stored = keys.filter_map(|key| Some((key.clone(), shelf.get(&key)?)));
    crate::write_raw(stored.chain(unsaved.iter().cloned()))
}
