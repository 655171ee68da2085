//! Keeps one open project and its parts in step.
//!
//! A tab appends to the branch that it shows, and asks nobody. If another tab did so at the same
//! moment, both pick the same main branch, and the other is replayed after it as one more part.
//! A branch that cannot be replayed becomes a recovered copy.

use crate::format::ReadError;
use crate::history::{self, PartBranch, PartTree, saves_of};
use crate::key::{Name, PartName, Position, ProjectId};
use crate::records::Records;
use crate::recovery::RecoveredCopy;
use crate::saves::{Author, Saves};
use crate::{Millis, frame};
use fastrand::Rng;
use mindmap_core::Project;
use mindmap_core::journal::Entry;

/// How long a branch is left for its own tab to merge.
const GRACE: Millis = 2_000;
/// Parts hold at least this many bytes before their size calls for a checkpoint.
const CHECKPOINT_BYTES: usize = 64_000;

pub(crate) struct JournalStore {
    pub project: Project,
    head: Position,
    saves: Saves,
    /// How many of the project's entries are in parts.
    appended: usize,
    author: Author,
    random: Rng,
    /// Branches that count as merged once their recovered copy is saved.
    awaited_copies: Vec<(ProjectId, Saves)>,
    /// Another tab's branch is still to be merged.
    has_branches: bool,
    /// The depth of the last checkpoint that this tab tried.
    compacted_at: u32,
}

/// What [`JournalStore::follow`] did.
#[derive(Default)]
pub(crate) struct Followed {
    pub is_changed: bool,
    /// This tab's own latest entries were moved after another's, or to a copy.
    pub is_rebased: bool,
    pub copies: Vec<RecoveredCopy>,
}

impl JournalStore {
    pub fn new(mut random: Rng) -> Self {
        Self {
            project: Project::default(),
            head: Position::default(),
            saves: Saves::default(),
            appended: 0,
            author: random.u64(..),
            random,
            awaited_copies: Vec::new(),
            has_branches: false,
            compacted_at: 0,
        }
    }

    pub fn has_new_entries(&self) -> bool {
        self.appended < self.project.journal().len()
    }

    pub fn is_settled(&self) -> bool {
        !self.has_branches && self.awaited_copies.is_empty()
    }

    pub fn awaited_copies(&self) -> impl Iterator<Item = ProjectId> {
        self.awaited_copies.iter().map(|&(copy, _)| copy)
    }

    /// Makes one part of the entries that are in none yet.
    pub fn append(&mut self, records: &mut Records, now: Millis) {
        if self.has_new_entries() {
            self.add_part(records, &self.saves.next(self.author), now);
        }
    }

    /// Brings the project to the head of the main branch, and merges the others that are due.
    /// `is_current` says that both stores have just been read.
    pub fn follow(
        &mut self,
        records: &mut Records,
        is_current: bool,
        now: Millis,
    ) -> Result<Followed, ReadError> {
        let mut followed = Followed::default();
        let own = (self.author, self.saves.count_by(self.author));
        let mut history = PartTree::of_intact(records);
        self.move_to(&history.main, records, &mut followed)?;
        if self.saves.count_by(self.author) < own.1 {
            // Its next save would otherwise have the number of one on the other branch.
            self.author = self.random.u64(..);
            followed.is_rebased = true;
        }

        let is_old = |records: &Records, parts: &[PartName]| {
            is_current && parts.iter().all(|&part| records.part(part).seen_at + GRACE <= now)
        };
        self.has_branches = false;
        for branch in &history.others {
            let is_own = branch.saves.count_by(own.0) > self.saves.count_by(own.0);
            if self.accounted_for().includes(&branch.saves) {
                continue;
            } else if is_own || is_old(records, &branch.parts[branch.parts.len() - 1..]) {
                self.merge(branch, records, &mut followed, now)?;
            } else {
                self.has_branches = true;
            }
        }

        let known = self.accounted_for();
        history.strays.retain(|&part| !known.includes(&saves_of(records, &[part])));
        if !history.strays.is_empty() && history.explains_strays(records) {
            if !self.has_branches && is_old(records, &history.strays) {
                for chain in history::chains(records, &history.strays) {
                    let mut copy = RecoveredCopy::salvage(records, self.project.clone(), &chain);
                    copy.id = copy.id.derive(self.head.id);
                    self.await_copy(copy, saves_of(records, &chain), &mut followed);
                }
            } else {
                self.has_branches = true;
            }
        }
        records.checkpoint = history.main.checkpoint().filter(|_| self.is_settled());
        Ok(followed)
    }

    /// Records that the first of the awaited copies is safe, so that its parts can go.
    pub fn finish_copy(&mut self, records: &mut Records, now: Millis) {
        let (_, saves) = self.awaited_copies.remove(0);
        if !self.saves.includes(&saves) {
            self.add_part(records, &saves.merged_into(&self.saves), now);
        }
    }

    /// Whether there are `most_parts` since the last checkpoint, or they outweigh it. Only a tab
    /// that has saved compacts.
    pub fn is_compaction_due(&self, records: &Records, most_parts: u32) -> bool {
        let start = records.checkpoint.map_or(0, |part| part.position.depth).max(self.compacted_at);
        let since = records.parts().filter(|(part, _)| part.position.depth > start);
        let bytes: usize = since.map(|(_, record)| record.value.len()).sum();
        let checkpoint_bytes = records.checkpoint.map_or(0, |part| records.part(part).value.len());
        self.is_settled()
            && self.saves.count_by(self.author) > 0
            && (self.head.depth >= start + most_parts
                || bytes >= checkpoint_bytes.max(CHECKPOINT_BYTES))
    }

    pub fn compact(&mut self, records: &mut Records, now: Millis) {
        self.compacted_at = self.head.depth;
        self.add_checkpoint(records, &self.project.compacted(), now);
    }

    /// It is added only if it opens as the same project.
    fn add_checkpoint(&self, records: &mut Records, entries: &[Entry], now: Millis) {
        let value = frame::encode(&self.saves, entries);
        if frame::opens_as(&value, &self.project) {
            let name = Name::Part(PartName { position: self.head, parent: None });
            let checkpoint = records.add(name, value, now);
            checkpoint.is_tentative = !checkpoint.is_stored();
        }
    }

    fn move_to(
        &mut self,
        main: &PartBranch,
        records: &Records,
        followed: &mut Followed,
    ) -> Result<(), ReadError> {
        match main.after(self.head) {
            Some([]) => return Ok(()),
            Some(parts) => history::replay(&mut self.project, records, parts)?,
            None => self.project.replace_with(history::open(records, &main.parts)?),
        }
        self.head = main.head();
        self.saves = main.saves.clone();
        self.appended = self.project.journal().len();
        followed.is_changed = true;
        Ok(())
    }

    fn merge(
        &mut self,
        branch: &PartBranch,
        records: &mut Records,
        followed: &mut Followed,
        now: Millis,
    ) -> Result<(), ReadError> {
        let is_shared = |part: &&PartName| self.saves.includes(&saves_of(records, &[**part]));
        let (shared, new) =
            branch.parts.split_at(branch.parts.iter().take_while(is_shared).count());
        // Two tabs that each merged the same saves may have given what they added different ids.
        let last_merge = shared.iter().rfind(|&&part| saves_of(records, &[part]).has_merged());
        let has_base = new.iter().all(|part| part.parent.is_some())
            && last_merge.is_none_or(|part| history::descends(records, self.head, part.position))
            && self.saves.can_rebase(&saves_of(records, shared), &saves_of(records, new));
        if has_base {
            let mut entries = Vec::new();
            for &part in new {
                entries.extend(frame::entries(&records.part(part).value)?);
            }
            let mut merged = self.project.clone();
            if merged.rebase(&history::open(records, shared)?, &entries).misfits == 0 {
                self.project = merged;
                self.add_part(records, &branch.saves.merged_into(&self.saves), now);
                followed.is_changed = true;
                return Ok(());
            }
        }
        let project = history::open(records, &branch.parts)?;
        let copy = RecoveredCopy::new(records, &branch.parts[branch.parts.len() - 1..], project);
        self.await_copy(copy, branch.saves.clone(), followed);
        Ok(())
    }

    fn await_copy(&mut self, copy: RecoveredCopy, saves: Saves, followed: &mut Followed) {
        self.awaited_copies.push((copy.id, saves));
        followed.copies.push(copy);
    }

    /// The saves that are in the project or in a copy.
    fn accounted_for(&self) -> Saves {
        let mut all = self.saves.clone();
        self.awaited_copies.iter().for_each(|(_, saves)| all.add(saves));
        all
    }

    fn add_part(&mut self, records: &mut Records, saves: &Saves, now: Millis) {
        let position = Position { depth: self.head.depth + 1, id: self.random.u64(1..) };
        let name = Name::Part(PartName { position, parent: Some(self.head.id) });
        records.add(name, frame::encode(saves, &self.project.journal()[self.appended..]), now);
        self.head = position;
        self.saves.add(saves);
        self.appended = self.project.journal().len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mindmap_core::Spot;

    #[test]
    fn a_checkpoint_that_does_not_read_back_replaces_nothing() {
        let mut records = Records::new(ProjectId(uuid::Uuid::nil()));
        let mut journal = JournalStore::new(Rng::with_seed(1));
        for text in ["one", "two"] {
            journal.project.add_card(text, Spot::default()).unwrap();
            journal.project.commit(0);
            journal.append(&mut records, 0);
        }
        let whole = journal.project.compacted();
        let mut keys_after = |entries: &[Entry]| {
            let mut local = std::collections::BTreeMap::new();
            journal.add_checkpoint(&mut records, entries, 0);
            records.all.values_mut().for_each(|record| record.local_since = None);
            for _ in 0..2 {
                journal.follow(&mut records, true, 0).unwrap();
                records.write_local(&mut local, true, 0);
            }
            local
                .into_keys()
                .map(|key| key.split('.').nth(3).unwrap().to_owned())
                .collect::<Vec<_>>()
        };
        assert_eq!(keys_after(&whole[..1]), ["part", "part"]);
        assert_eq!(keys_after(&whole), ["checkpoint"]);
    }
}
