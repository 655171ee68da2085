//! Moves a project out of the keys of format 1.
//!
//! The old keys become a checkpoint that depends only on what they hold, so doing it twice, or in
//! two tabs, changes nothing. They are removed last, and from the end: what an interruption leaves
//! is an earlier state, which that checkpoint already holds. If a tab of the old release writes
//! more, the next start makes a later checkpoint of it, which is one more branch to settle.

use crate::format::{ReadError, v1};
use crate::key::{Name, PartName, Position, ProjectId, digest};
use crate::listing::About;
use crate::records::Records;
use crate::recovery::RecoveredCopy;
use crate::saves::Saves;
use crate::{KeyValueStore, Millis, Unsent, frame};
use mindmap_core::{CRC32, Project, sort_by_key};
use serde::Deserialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use uuid::Uuid;

const OLD_PREFIX: &str = "mindmap.p.";
/// Keys written this recently are left for now, since their tab may be about to pack them.
const QUIET: Millis = 60_000;

/// The project that format 1 knew by this hexadecimal id.
pub fn migrated_id(old: &str) -> Option<ProjectId> {
    u64::from_str_radix(old, 16).ok().map(|number| ProjectId(Uuid::from_u64_pair(1, number)))
}

pub(crate) fn project_of_old_key(key: &str) -> Option<ProjectId> {
    migrated_id(key.strip_prefix(OLD_PREFIX)?.split_once('.')?.0)
}

fn old_id(project: ProjectId) -> String {
    format!("{:x}", project.0.as_u64_pair().1)
}

/// Lists a project that is in format 1, without reading its journal.
pub(crate) fn list(local: &dyn KeyValueStore, records: &mut Records, now: Millis) {
    #[derive(Default, Deserialize)]
    struct OldListing {
        title: String,
        modified: u64,
        deleted: bool,
    }
    let stored = local.get(&format!("{OLD_PREFIX}{}.about", old_id(records.project)));
    let old: OldListing =
        stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
    let about = About { title: old.title, modified: old.modified, ..About::default() };
    // Lower than any version that a tab gives, which is a time in milliseconds.
    let version = old.modified.min(u32::MAX.into());
    records.add(Name::About { version }, frame::encode(&about, &[]), now);
    if old.deleted {
        records.add(Name::Deleted { version }, frame::encode(&true, &[]), now);
    }
}

/// A project's keys of format 1, as they were when it was read.
pub(crate) struct OldKeys {
    stored: BTreeMap<String, String>,
    /// When they may go, if all that they hold was read.
    removable_at: Option<Millis>,
}

impl OldKeys {
    pub fn read(local: &dyn KeyValueStore, project: ProjectId) -> Self {
        let keys = local.keys().into_iter().filter(|key| project_of_old_key(key) == Some(project));
        let stored = keys.filter_map(|key| local.get(&key).map(|value| (key, value))).collect();
        Self { stored, removable_at: None }
    }

    /// Adds the project to `records`. If it is damaged, returns what is left of it instead.
    pub fn migrate(
        &mut self,
        records: &mut Records,
        now: Millis,
    ) -> Result<Option<(RecoveredCopy, Unsent)>, ReadError> {
        let checksums = self.stored.values().map(|value| CRC32.checksum(value.as_bytes()).into());
        let id = records.project.derive(digest(checksums));
        let old = match v1::open(&self.stored, &old_id(records.project)) {
            Err(ReadError::Damaged) => {
                return Ok(Some((
                    RecoveredCopy { id, project: Project::default() },
                    Unsent::default(),
                )));
            }
            opened => opened?,
        };
        let mut unsent = Unsent::default();
        old.unsent.iter().for_each(|(name, text)| _ = unsent.set(field_name(name), text));
        if old.lost_saves > 0 {
            return Ok(Some((RecoveredCopy { id, project: old.project }, unsent)));
        }
        if let Some(first) = old.project.journal().first() {
            // Typing in the draft counts as half a save.
            let is_typing = self.stored.keys().any(|key| key.contains(".typing.draft."));
            let count = (old.saves as u32).saturating_mul(2) | u32::from(is_typing);
            let author = digest([first.at]);
            let position = Position { depth: 0, id: u64::from(count) << 32 | author >> 32 };
            let value = frame::encode(&Saves::first(author, count), &old.project.compacted());
            if !frame::opens_as(&value, &old.project) {
                return Ok(Some((RecoveredCopy { id, project: old.project }, unsent)));
            }
            records.add(Name::Part(PartName { position, parent: None }), value, now);
        }
        records.add_unowned(unsent, now);
        self.removable_at = Some(old.modified.saturating_mul(1000).saturating_add(QUIET));
        Ok(None)
    }

    /// Removes the keys, unless a tab of the old release is using them. Call it once the project's
    /// records are safe. Returns `true` if it did.
    pub fn remove_if_migrated(
        &mut self,
        local: &mut dyn KeyValueStore,
        project: ProjectId,
        now: Millis,
    ) -> bool {
        let is_due = self.removable_at.take_if(|time| *time <= now).is_some();
        let is_removable = is_due && Self::read(local, project).stored == self.stored;
        if is_removable {
            self.remove(local);
        }
        is_removable
    }

    pub fn remove(&self, local: &mut dyn KeyValueStore) {
        let range = |key: &str| {
            let (start, end) = key.rsplit_once('.')?.1.split_once('-')?;
            Some((Reverse(start.parse::<u32>().ok()?), end.parse::<u32>().ok()?))
        };
        let mut keys: Vec<&String> = self.stored.keys().collect();
        sort_by_key(&mut keys, |key| (key.ends_with(".about"), range(key)));
        keys.into_iter().for_each(|key| local.remove(key));
    }
}

/// What a field of format 1 is called now.
fn field_name(old: &str) -> &str {
    match old {
        "camera" => "view.camera",
        "conversation" => "view.conversation",
        same => same,
    }
}
