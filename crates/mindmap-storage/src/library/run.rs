//! What the library does after each action or event: read, merge, write, and ask for the rest.

use super::{Effect, Event, Library};
use crate::format::ReadError;
use crate::key::{Name, ProjectId};
use crate::migration::{self, OldKeys};
use crate::project_store::{Outcome, Problem, ProjectStore, Status};
use crate::{KeyValueStore, Millis};
use rustc_hash::FxHashMap;

/// How often the library looks at what is outstanding.
const TICK: Millis = 250;
/// How long after the last change a journal may be compacted.
const IDLE: Millis = 1_500;
/// How long after a project is shown the others are swept.
const SWEEP_AFTER: Millis = 3_000;
/// The projects swept at a time.
const SWEEP_BATCH: usize = 4;
/// The latest projects, which stay in the immediate store beside the one on show.
const CACHED: usize = 2;
/// A larger project is not kept there, so that there is room for what is not durable yet.
const CACHED_BYTES: usize = 1_000_000;

impl Library {
    /// Call [`Self::run`] afterwards.
    pub fn receive(&mut self, event: Event, now: Millis) {
        self.now = now;
        match event {
            Event::Response(response) => self.take_response(response),
            Event::Changed(Some(id)) => self.reread(id),
            Event::Changed(None) => {
                self.durable.needs_list = true;
                for id in self.active.clone() {
                    self.reread(id);
                    self.store(id).needs_full_read = true;
                }
            }
            Event::Closed(tab) => {
                self.watched.remove(&tab);
                if let Some(id) = self.shown {
                    self.reread(id);
                    let store = self.store(id);
                    store.closed_tabs.insert(tab, store.reads_sent + 1);
                }
            }
            Event::Woke => {
                self.is_waking = false;
                for id in self.active.clone() {
                    let is_outstanding = self.is_outstanding(&self.projects[&id]);
                    let store = self.store(id);
                    store.is_dirty |= is_outstanding;
                    // Another tab's branch is merged only just after both stores were read.
                    store.needs_read |= store.is_writable()
                        && store.journal.as_ref().is_some_and(|journal| !journal.is_settled());
                }
                self.sweep();
            }
        }
    }

    /// Has the next [`Self::run`] take in what other tabs have put in the immediate store.
    pub fn catch_up(&mut self, id: ProjectId) {
        self.stale.insert(id);
        self.touch(id);
    }

    /// Saves what has changed, and returns what is to be done outside. It costs next to nothing
    /// when nothing has happened.
    pub fn run(&mut self, local: &mut dyn KeyValueStore, now: Millis) -> Vec<Effect> {
        self.now = now;
        loop {
            let is_due = |id: &ProjectId| {
                let store = &self.projects[id];
                store.is_dirty
                    || store.has_changes() && store.is_writable() && store.journal.is_some()
            };
            let due: Vec<_> = self.active.iter().copied().filter(is_due).collect();
            if due.is_empty() {
                break;
            }
            self.read_stale(local);
            due.into_iter().for_each(|id| self.update(local, id));
            self.revision += 1;
        }
        self.send_request();
        let has_sweep =
            self.sweep_at.is_some() || !self.to_sweep.is_empty() || self.durable.needs_list;
        if !self.is_waking
            && (has_sweep || self.active.iter().any(|id| self.is_outstanding(&self.projects[id])))
        {
            self.is_waking = true;
            self.effects.push(Effect::Wake(TICK));
        }
        std::mem::take(&mut self.effects)
    }

    fn update(&mut self, local: &mut dyn KeyValueStore, id: ProjectId) {
        let Some(mut store) = self.projects.remove(&id) else { return };
        let (now, options, is_shown) = (self.now, self.options, self.shown == Some(id));
        let can_write = !self.durable.is_unwritable;
        let mut outcome = Outcome::default();
        store.is_dirty = false;
        if store.has_changes() {
            self.last_change = now;
        }
        store.record_changes(options.tab, now);
        self.migrate(local, &mut store, &mut outcome);
        self.finish_copies(&mut store);
        store.update_journal(&mut self.random, !self.durable.is_unreadable, &mut outcome, now);
        store.is_current = false;
        if store.is_writable() && store.journal.is_some() {
            if is_shown {
                let open_tabs = store.adopt(options.tab, options.predecessor, &mut outcome);
                let unwatched = open_tabs.into_iter().filter(|&tab| self.watched.insert(tab));
                self.effects.extend(unwatched.map(Effect::Watch));
            }
            store.reclaim_unsent(options.tab, &mut outcome);
            store.record_changes(options.tab, now);
            if let Some(journal) = &mut store.journal
                && now >= self.last_change + IDLE
                && journal.is_compaction_due(&store.records, options.most_parts)
            {
                journal.compact(&mut store.records, now);
            }
        }

        let is_checkpoint_new = store.records.all.values().any(|record| record.is_tentative);
        let is_small = store.records.size() <= CACHED_BYTES;
        store.records.write_local(local, is_shown && is_small, now);
        store.is_evicting |= !is_small;
        store.is_dirty |=
            is_checkpoint_new && store.records.all.values().all(|record| !record.is_tentative);
        store.update_status(can_write, now);
        let is_durable = store.needed().all(|record| record.is_durable);
        self.remove_old_keys(
            local,
            &store,
            is_durable || !can_write && store.needed().all(|record| record.is_stored()),
        );
        if store.is_evicting && store.reads_answered > 0 && !self.durable.is_unreadable {
            store.records.evict(local);
            store.is_evicting = !is_durable;
        }
        self.pass_over_erased_copy(&mut store, &mut outcome);
        if !store.should_open && !self.durable.is_busy() && !self.is_outstanding(&store) {
            store.unload();
            self.active.remove(&id);
        }
        self.projects.insert(id, store);

        self.notices.append(&mut outcome.notices);
        for (mut copy, unsent) in outcome.copies {
            // A name that grows too long stays as it was.
            _ = copy.project.rename(&(options.name_copy)(&copy.project.title()));
            copy.project.commit(copy.project.journal().last().map_or(now / 1000, |entry| entry.at));
            self.add_as(copy.id, &copy.project, unsent);
        }
    }

    /// A damaged project still opens after the writer has erased its copy.
    fn pass_over_erased_copy(&self, store: &mut ProjectStore, outcome: &mut Outcome) {
        if let (Some(Problem::Damaged { copy }), Some((first, _))) =
            (&mut store.problem, outcome.copies.first_mut())
        {
            while self.is_erased(*copy) {
                *copy = copy.derive(0);
                first.id = *copy;
            }
        }
    }

    /// Whether the project needs another look though nothing happens.
    fn is_outstanding(&self, store: &ProjectStore) -> bool {
        let has_upkeep =
            store.journal.as_ref().filter(|_| store.is_writable()).is_some_and(|journal| {
                !journal.is_settled()
                    || journal.is_compaction_due(&store.records, self.options.most_parts)
            });
        let can_write = !self.durable.is_unwritable;
        store.needs_read
            || matches!(store.status, Status::Saving | Status::NoRoom)
            || has_upkeep
            || can_write && store.records.current().any(|(_, record)| !record.is_durable)
            || can_write && store.records.durable_garbage().next().is_some()
    }

    fn finish_copies(&self, store: &mut ProjectStore) {
        let is_writable = store.is_writable();
        let Some(journal) = store.journal.as_mut().filter(|_| is_writable) else { return };
        let is_saved = |copy| self.status(copy) == Status::Saved || self.is_erased(copy);
        while journal.awaited_copies().next().is_some_and(is_saved) {
            journal.finish_copy(&mut store.records, self.now);
        }
    }

    fn reread(&mut self, id: ProjectId) {
        self.stale.insert(id);
        self.touch(id).needs_read = true;
    }

    /// The names in the immediate store, by project.
    fn local_names(keys: &[String]) -> FxHashMap<ProjectId, Vec<Name>> {
        let mut names = FxHashMap::<_, Vec<_>>::default();
        for (id, name) in keys.iter().filter_map(|key| Name::parse(key)) {
            names.entry(id).or_default().push(name);
        }
        names
    }

    pub(super) fn read_listings(&mut self, local: &dyn KeyValueStore) {
        let keys = local.keys();
        let names = Self::local_names(&keys);
        self.to_sweep.extend(names.keys());
        names.into_iter().for_each(|(id, names)| self.read_local(local, id, names));
        for id in keys.iter().filter_map(|key| migration::project_of_old_key(key)) {
            if self.old.insert(id, None).is_some() {
                continue;
            }
            let store = self.projects.entry(id).or_insert_with(|| ProjectStore::new(id));
            migration::list(local, &mut store.records, self.now);
            self.to_sweep.push(id);
        }
        self.schedule_sweep();
    }

    fn read_stale(&mut self, local: &dyn KeyValueStore) {
        if !self.stale.is_empty() {
            let mut names = Self::local_names(&local.keys());
            for id in std::mem::take(&mut self.stale) {
                self.read_local(local, id, names.remove(&id).unwrap_or_default());
            }
        }
    }

    fn read_local(&mut self, local: &dyn KeyValueStore, id: ProjectId, mut names: Vec<Name>) {
        let store = self.projects.entry(id).or_insert_with(|| ProjectStore::new(id));
        names.retain(|name| store.is_loaded || name.is_listing());
        store.records.read_local(local, &names, self.now);
    }

    pub(super) fn schedule_sweep(&mut self) {
        self.sweep_at = Some(self.now + SWEEP_AFTER);
        self.to_sweep.extend(self.open_projects().collect::<Vec<_>>());
    }

    /// Loads a few of the projects that have keys in the immediate store. That migrates them, and
    /// makes durable what a tab left there when it closed.
    fn sweep(&mut self) {
        self.sweep_at.take_if(|time| *time <= self.now);
        if self.sweep_at.is_some() || self.to_sweep.is_empty() || !self.durable.has_listed {
            return;
        }
        let recent: Vec<_> = self.list().into_iter().take(CACHED).map(|(id, _)| id).collect();
        for id in self.to_sweep.split_off(self.to_sweep.len().saturating_sub(SWEEP_BATCH)) {
            let is_kept = self.shown == Some(id) || recent.contains(&id);
            self.load(id).is_evicting = !is_kept;
        }
    }

    fn migrate(
        &mut self,
        local: &dyn KeyValueStore,
        store: &mut ProjectStore,
        outcome: &mut Outcome,
    ) {
        let id = store.records.project;
        let Some(slot @ None) = self.old.get_mut(&id).filter(|_| store.is_loaded) else { return };
        let keys = slot.insert(OldKeys::read(local, id));
        if store.records.is_erased() {
            return;
        }
        // What was migrated earlier still opens, whatever has become of the old keys since.
        let is_migrated = store.records.parts().next().is_some();
        match keys.migrate(&mut store.records, self.now) {
            Ok(None) => {}
            Ok(Some(copy)) if is_migrated => outcome.copies.push(copy),
            Ok(Some((copy, unsent))) => store.fail(vec![copy], unsent, outcome, self.now),
            Err(_) if is_migrated => {}
            Err(ReadError::Newer | ReadError::Damaged) => {
                store.fail(Vec::new(), Default::default(), outcome, self.now)
            }
        }
    }

    fn remove_old_keys(
        &mut self,
        local: &mut dyn KeyValueStore,
        store: &ProjectStore,
        is_safe: bool,
    ) {
        let id = store.records.project;
        let Some(Some(keys)) = self.old.get_mut(&id) else { return };
        if store.records.is_erased() {
            OldKeys::read(local, id).remove(local);
            self.old.remove(&id);
        } else if is_safe && store.is_loaded && keys.remove_if_migrated(local, id, self.now) {
            self.old.remove(&id);
        }
    }
}
