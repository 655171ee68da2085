//! All that a tab holds of one project: its records, and its journal and unsent text if it is open.

use crate::format::ReadError;
use crate::history::PartTree;
use crate::journal_store::JournalStore;
use crate::key::{Name, ProjectId, TabId};
use crate::listing::About;
use crate::records::{Record, Records};
use crate::recovery::RecoveredCopy;
use crate::unsent::UnsentRecord;
use crate::{Millis, Notice, Unsent, frame};
use fastrand::Rng;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// Chromium writes localStorage to disk up to a minute late.
pub const LOCAL_FLUSH: Millis = 65_000;

/// Whether a project's latest state would outlast the browser being killed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Saved,
    Saving,
    /// Both stores are full or blocked. Saving resumes by itself.
    NoRoom,
    /// It was erased, in this tab or another, and nothing more of it is written.
    Erased,
    /// Another tab stored something that this one cannot read, so it must not write after it.
    Unreadable(ReadError),
}

/// Why a project cannot be opened as it was saved. Its records stay untouched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Damaged {
        copy: ProjectId,
    },
    Newer,
    /// It is in the durable store, which does not answer.
    Unavailable,
}

pub(crate) struct ProjectStore {
    pub records: Records,
    pub journal: Option<JournalStore>,
    pub problem: Option<Problem>,
    pub status: Status,
    pub unsent: UnsentRecord,
    pub is_unsent_changed: bool,
    unsent_version: u64,
    /// Tabs that have closed, each with the read that is sure to find its last record.
    pub closed_tabs: FxHashMap<TabId, u32>,
    /// Whether `records` has more than the listing.
    pub is_loaded: bool,
    /// Whether `records` has what the durable store holds.
    has_read_durable: bool,
    pub should_open: bool,
    /// It is known to have been stored, so finding nothing does not mean that it is blank.
    pub is_expected: bool,
    /// It is to leave the immediate store as it becomes durable.
    pub is_evicting: bool,
    /// Something has happened since it was last updated.
    pub is_dirty: bool,
    pub needs_read: bool,
    /// The next read is to include the values that are known.
    pub needs_full_read: bool,
    pub reads_sent: u32,
    pub reads_answered: u32,
    /// A read was answered since it was last updated.
    pub is_current: bool,
    is_checked: bool,
    /// The read after which a journal that is not whole counts as damaged.
    confirming_read: Option<u32>,
}

/// What an update asks of the library.
#[derive(Default)]
pub(crate) struct Outcome {
    pub notices: Vec<Notice>,
    pub copies: Vec<(RecoveredCopy, Unsent)>,
}

impl ProjectStore {
    pub fn new(id: ProjectId) -> Self {
        Self {
            records: Records::new(id),
            journal: None,
            problem: None,
            status: Status::Saved,
            unsent: UnsentRecord::default(),
            is_unsent_changed: false,
            unsent_version: 0,
            closed_tabs: FxHashMap::default(),
            is_loaded: false,
            has_read_durable: false,
            should_open: false,
            is_expected: false,
            is_evicting: false,
            is_dirty: false,
            needs_read: false,
            needs_full_read: false,
            reads_sent: 0,
            reads_answered: 0,
            is_current: false,
            is_checked: false,
            confirming_read: None,
        }
    }

    pub fn has_changes(&self) -> bool {
        self.is_unsent_changed || self.journal.as_ref().is_some_and(JournalStore::has_new_entries)
    }

    /// Whether what the tab does to the project is still written.
    pub fn is_writable(&self) -> bool {
        self.problem.is_none() && !self.records.is_erased()
    }

    /// Turns the tab's new entries and unsent text into records.
    pub fn record_changes(&mut self, tab: TabId, now: Millis) {
        let is_due = self.has_changes() && self.is_writable();
        let Some(journal) = self.journal.as_mut().filter(|_| is_due) else { return };
        journal.append(&mut self.records, now);
        let (project, listing) = (&journal.project, self.records.listing());
        // A project that was only looked at leaves nothing behind.
        if listing.is_some() || !project.journal().is_empty() || self.unsent.fields.has_work() {
            let last_entry = project.journal().last().map(|entry| entry.at);
            let modified =
                last_entry.max(listing.map(|listing| listing.modified)).unwrap_or(now / 1000);
            self.records.set_about(&About::of(project, &self.unsent.fields, modified), now);
            if self.is_unsent_changed {
                self.unsent_version += 1;
                let name = Name::Unsent { tab, version: self.unsent_version };
                self.records.add(name, frame::encode(&self.unsent, &[]), now);
            }
        }
        self.is_unsent_changed = false;
    }

    /// Opens the journal if it should and can, and brings it up to date with the records.
    pub fn update_journal(
        &mut self,
        random: &mut Rng,
        can_read: bool,
        outcome: &mut Outcome,
        now: Millis,
    ) {
        if !self.should_open
            || self.problem.is_some()
            || self.records.is_erased() && self.journal.is_some()
        {
            return;
        }
        if let Err(error) = self.follow(random, can_read, outcome, now) {
            let copies = match error {
                ReadError::Damaged => RecoveredCopy::of_damaged(&self.records),
                ReadError::Newer => Vec::new(),
            };
            self.fail(copies, self.records.all_unsent(), outcome, now);
        }
    }

    /// Gives up on the project. With no `copies`, it is from a newer release.
    pub fn fail(
        &mut self,
        copies: Vec<RecoveredCopy>,
        mut unsent: Unsent,
        outcome: &mut Outcome,
        now: Millis,
    ) {
        self.records.checkpoint = None;
        self.problem =
            Some(copies.first().map_or(Problem::Newer, |copy| Problem::Damaged { copy: copy.id }));
        if !copies.is_empty() {
            let about = self.records.about().cloned().unwrap_or_default();
            self.records.set_about(&About { damaged: true, ..about }, now);
        }
        outcome.copies.extend(copies.into_iter().map(|copy| (copy, std::mem::take(&mut unsent))));
    }

    fn follow(
        &mut self,
        random: &mut Rng,
        can_read: bool,
        outcome: &mut Outcome,
        now: Millis,
    ) -> Result<(), ReadError> {
        let id = self.records.project;
        if !self.is_checked && (self.journal.is_none() || self.reads_answered > 0) {
            let history = PartTree::of_intact(&self.records);
            let checked = history.check(&self.records);
            if self.reads_answered == 0 {
                // A whole journal in the immediate store opens at once. If the durable store has
                // more, that arrives as another tab's saves would.
                if checked.is_err() || history.main.parts.is_empty() || !history.strays.is_empty() {
                    return Ok(());
                }
            } else if !can_read && self.is_partial(&history) {
                // One that is open goes on, and is checked when the durable store answers.
                if self.journal.is_none() {
                    self.problem = Some(Problem::Unavailable);
                    return Ok(());
                }
            } else {
                self.is_checked = checked.is_ok();
                // Another tab may have moved a part between the two stores as they were read.
                let confirming_read = *self.confirming_read.get_or_insert(self.reads_sent + 1);
                if !self.is_checked && self.reads_answered < confirming_read {
                    self.needs_read |= self.reads_sent < confirming_read;
                    return Ok(());
                }
                checked?;
            }
        }
        let is_new = self.journal.is_none();
        let mut journal = self.journal.take().unwrap_or_else(|| JournalStore::new(random.fork()));
        let followed = journal.follow(&mut self.records, self.is_current, now);
        if is_new {
            journal.project.forget_changes();
        }
        self.journal = (!is_new || followed.is_ok()).then_some(journal);
        let followed = followed?;
        outcome.notices.extend((followed.is_changed && !is_new).then_some(Notice::Changed(id)));
        outcome.notices.extend(followed.is_rebased.then_some(Notice::Rebased(id)));
        for copy in followed.copies {
            outcome.notices.push(Notice::Copied { original: id, copy: copy.id });
            outcome.copies.push((copy, Unsent::default()));
        }
        Ok(())
    }

    /// Opens a project that has just been given its id, of which no store can hold anything.
    pub fn open_blank(&mut self, random: &mut Rng) {
        self.journal = Some(JournalStore::new(random.fork()));
    }

    /// Whether nothing is damaged, but some of the journal must be in the other store.
    fn is_partial(&self, history: &PartTree) -> bool {
        let records = &self.records;
        let is_journal_elsewhere = history.main.parts.is_empty()
            && match (records.listing().is_some(), records.unsent().next().is_some()) {
                // All of a project that has nothing but unsent text.
                (true, true) => false,
                (false, false) => self.is_expected,
                _ => true,
            };
        records.parts().all(|(_, record)| record.is_intact)
            && (is_journal_elsewhere || history.check(records).is_err())
    }

    /// Adopts the unsent text of closed tabs. Returns the other tabs that have some.
    pub fn adopt(
        &mut self,
        own: TabId,
        predecessor: Option<TabId>,
        outcome: &mut Outcome,
    ) -> Vec<TabId> {
        let id = self.records.project;
        let sound = self
            .records
            .unsent()
            .map(|(tab, version, record)| (tab, version, Cow::Borrowed(record), false));
        // The durable store may have a sound copy.
        let damaged = self.records.damaged_unsent().filter(|_| self.has_read_durable);
        let damaged =
            damaged.map(|(tab, version, record)| (tab, version, Cow::Owned(record), true));
        let mut open_tabs = Vec::new();
        for (tab, version, record, is_damaged) in
            sound.chain(damaged).filter(|&(tab, ..)| tab != own)
        {
            let read = self.closed_tabs.get(&tab);
            if tab.is_absent()
                || Some(tab) == predecessor
                || read.is_some_and(|&read| read <= self.reads_answered)
            {
                self.unsent.adopt(tab, version, &record);
                self.is_unsent_changed = true;
                outcome.notices.push(Notice::UnsentReturned(id));
                outcome.notices.extend(is_damaged.then_some(Notice::UnsentDamaged(id)));
            } else if read.is_none() {
                open_tabs.push(tab);
            }
        }
        // Without Web Locks a frozen tab is taken for closed, and may yet write again.
        self.closed_tabs.retain(|_, read| *read > self.reads_answered);
        open_tabs
    }

    /// Has this tab's fields saved again if another took it for closed, and so replaced their record.
    pub fn reclaim_unsent(&mut self, own: TabId, outcome: &mut Outcome) {
        if self.unsent_version > 0
            && self.unsent.fields != Unsent::default()
            && self.records.unsent().all(|(tab, ..)| tab != own)
        {
            self.is_unsent_changed = true;
            outcome.notices.push(Notice::UnsentReturned(self.records.project));
        }
    }

    /// The records that the status depends on.
    pub fn needed(&self) -> impl Iterator<Item = &Record> {
        self.records.current().map(|(_, record)| record).filter(|record| !record.is_tentative)
    }

    /// `can_write` says whether the durable store took the last write.
    pub fn update_status(&mut self, can_write: bool, now: Millis) {
        let is_flushed = |since: Millis| !can_write && since + LOCAL_FLUSH <= now;
        let is_safe =
            |record: &Record| record.is_durable || record.local_since.is_some_and(is_flushed);
        self.status = match self.problem {
            _ if self.records.is_erased() && self.journal.is_some() => Status::Erased,
            Some(Problem::Newer) if self.journal.is_some() => Status::Unreadable(ReadError::Newer),
            Some(_) if self.journal.is_some() => Status::Unreadable(ReadError::Damaged),
            _ if self.needed().all(is_safe) => Status::Saved,
            _ if can_write || self.needed().all(Record::is_stored) => Status::Saving,
            _ => Status::NoRoom,
        };
    }

    /// Takes in what the durable store holds.
    pub fn read_durable(&mut self, found: Vec<(Name, Option<String>)>, own: TabId, now: Millis) {
        let is_followed = self.journal.is_some() && self.problem.is_none();
        let is_anothers = |name| match name {
            Name::Unsent { tab, .. } => tab != own,
            Name::Part(_) => !is_followed,
            _ => false,
        };
        self.records.read_durable(found, is_anothers, now);
        self.has_read_durable = self.is_loaded;
    }

    /// Forgets all but the listing.
    pub fn unload(&mut self) {
        self.records.all.retain(|name, _| name.is_listing());
        self.is_loaded = false;
        self.has_read_durable = false;
    }
}
