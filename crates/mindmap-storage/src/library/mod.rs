//! One tab's view of every project. This file is what the app calls; `run` does the work.

mod durable;
mod run;

pub use durable::{Request, Response};

use crate::key::{Name, ProjectId, TabId};
use crate::listing::Listing;
use crate::migration::OldKeys;
use crate::project_store::{Problem, ProjectStore, Status};
use crate::records::Record;
use crate::{KeyValueStore, Millis, Unsent, frame};
use fastrand::Rng;
use mindmap_core::{Project, sort_by_key};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};

/// What has happened outside the tab.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The answer to [`Effect::Request`].
    Response(Response),
    /// Another tab has written to this project. With `None` anything may have changed, and even the
    /// records that are known are read again.
    Changed(Option<ProjectId>),
    /// The answer to [`Effect::Watch`].
    Closed(TabId),
    /// The answer to [`Effect::Wake`].
    Woke,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// For the durable store. There is one at a time, and it must be answered.
    Request(Request),
    /// Send the other tabs [`Event::Changed`].
    Announce(Option<ProjectId>),
    /// Say when this tab has closed, or that it already has.
    Watch(TabId),
    /// Say when this many milliseconds have passed.
    Wake(Millis),
}

/// What the app should know of, besides what it did itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    /// Another tab's saves were replayed.
    Changed(ProjectId),
    /// This tab's latest entries now follow another tab's, so what they added may have new ids.
    Rebased(ProjectId),
    /// Work that could not be merged was kept as a project of its own.
    Copied { original: ProjectId, copy: ProjectId },
    /// This tab has adopted a closed tab's unsent text, or taken back its own.
    UnsentReturned(ProjectId),
    /// What it adopted was damaged, and may be wrong or cut short.
    UnsentDamaged(ProjectId),
}

#[derive(Clone, Copy)]
pub struct Options {
    /// Random, and the source of every other random number.
    pub tab: TabId,
    /// The tab that this one is a reload of.
    pub predecessor: Option<TabId>,
    /// Names the recovered copy of a project with this title.
    pub name_copy: fn(&str) -> String,
    /// The most parts that follow a checkpoint before another is written.
    pub most_parts: u32,
}

impl Options {
    pub fn new(tab: TabId) -> Self {
        Self { tab, predecessor: None, name_copy: str::to_owned, most_parts: 150 }
    }
}

pub struct Library {
    options: Options,
    random: Rng,
    now: Millis,
    projects: FxHashMap<ProjectId, ProjectStore>,
    /// The projects that are open, or have work outstanding. The rest cost nothing.
    active: BTreeSet<ProjectId>,
    shown: Option<ProjectId>,
    /// The projects with keys of format 1, and those keys once they have been read.
    old: FxHashMap<ProjectId, Option<OldKeys>>,
    /// The projects whose keys in the immediate store are to be read again.
    stale: BTreeSet<ProjectId>,
    /// The projects still to be made durable and, if they are not recent, evicted.
    to_sweep: Vec<ProjectId>,
    sweep_at: Option<Millis>,
    durable: durable::DurableStore,
    watched: FxHashSet<TabId>,
    is_waking: bool,
    last_change: Millis,
    effects: Vec<Effect>,
    notices: Vec<Notice>,
    revision: u64,
}

impl Library {
    pub fn new(local: &dyn KeyValueStore, options: Options, now: Millis) -> Self {
        let (high, low) = options.tab.0.as_u64_pair();
        let mut library = Self {
            options,
            random: Rng::with_seed(high ^ low),
            now,
            projects: FxHashMap::default(),
            active: BTreeSet::new(),
            shown: None,
            old: FxHashMap::default(),
            stale: BTreeSet::new(),
            to_sweep: Vec::new(),
            sweep_at: None,
            durable: durable::DurableStore::default(),
            watched: FxHashSet::default(),
            is_waking: false,
            last_change: now,
            effects: Vec::new(),
            notices: Vec::new(),
            revision: 0,
        };
        library.read_listings(local);
        library
    }

    /// Every project that has something stored, last changed first.
    pub fn list(&self) -> Vec<(ProjectId, Listing)> {
        let listed =
            self.projects.iter().filter_map(|(&id, store)| Some((id, store.records.listing()?)));
        let mut list: Vec<_> = listed.collect();
        sort_by_key(&mut list, |(id, listing)| (std::cmp::Reverse(listing.modified), *id));
        list
    }

    pub fn listing(&self, id: ProjectId) -> Option<Listing> {
        self.projects.get(&id)?.records.listing()
    }

    pub fn is_erased(&self, id: ProjectId) -> bool {
        self.projects.get(&id).is_some_and(|store| store.records.is_erased())
    }

    /// Whether [`Self::list`] has the projects that only the durable store holds.
    pub fn is_list_complete(&self) -> bool {
        self.durable.has_listed
    }

    /// Rises whenever a listing, a status or another tab's fields may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Opens the project, and makes it the one that this tab shows. A recent one is there after the
    /// next [`Self::run`], and any other once the durable store has answered.
    pub fn show(&mut self, id: ProjectId) {
        self.shown = Some(id);
        self.schedule_sweep();
        let store = self.load(id);
        store.should_open = true;
        store.is_evicting = false;
        store.records.cache_again();
        if store.problem.take_if(|problem| *problem == Problem::Unavailable).is_some() {
            store.reads_answered = 0;
            store.needs_read = true;
        }
    }

    /// Says that a project has been stored. If none of it is found and the durable store does not
    /// answer, it is then [`Problem::Unavailable`] and not blank.
    pub fn expect_stored(&mut self, id: ProjectId) {
        self.store(id).is_expected = true;
    }

    /// Shows a new, empty project. Nothing is stored until it holds something.
    pub fn show_blank(&mut self) -> ProjectId {
        let (id, mut random) = (self.new_id(), self.random.fork());
        self.show(id);
        self.store(id).open_blank(&mut random);
        id
    }

    /// Stores `project` under a new id, so that it overwrites nothing. Its facts must be committed.
    pub fn add(&mut self, project: &Project, unsent: Unsent) -> ProjectId {
        let id = self.new_id();
        self.add_as(id, project, unsent);
        id
    }

    /// `None` until it has opened.
    pub fn project(&self, id: ProjectId) -> Option<&Project> {
        Some(&self.projects.get(&id)?.journal.as_ref()?.project)
    }

    /// What is committed to it is saved by the next [`Self::run`]. Commit before that.
    pub fn project_mut(&mut self, id: ProjectId) -> Option<&mut Project> {
        Some(&mut self.projects.get_mut(&id)?.journal.as_mut()?.project)
    }

    pub fn open_projects(&self) -> impl Iterator<Item = ProjectId> {
        self.active.iter().copied().filter(|&id| self.project(id).is_some())
    }

    pub fn problem(&self, id: ProjectId) -> Option<Problem> {
        self.projects.get(&id)?.problem
    }

    pub fn status(&self, id: ProjectId) -> Status {
        self.projects.get(&id).map_or(Status::Saved, |store| store.status)
    }

    /// Whether any project has changes that would not yet outlast the browser being killed.
    pub fn is_saving(&self) -> bool {
        self.active.iter().any(|&id| self.status(id) == Status::Saving)
    }

    /// Whether the durable store failed the last time that it was used.
    pub fn is_durable_store_failing(&self) -> bool {
        self.durable.is_unwritable
    }

    pub(crate) fn has_damaged_unsent(&self, id: ProjectId) -> bool {
        self.projects.get(&id).is_some_and(|store| store.records.damaged_unsent().next().is_some())
    }

    /// The projects that neither store has room for.
    pub fn unsaved(&self) -> impl Iterator<Item = ProjectId> {
        self.active.iter().copied().filter(|&id| self.status(id) == Status::NoRoom)
    }

    /// Whether closing the tab now would lose something.
    pub fn has_work_in_memory(&self) -> bool {
        self.active.iter().map(|id| &self.projects[id]).any(|store| {
            !store.records.is_erased()
                && (store.has_changes() || !store.needed().all(Record::is_stored))
        })
    }

    /// This tab's fields in a project.
    pub fn unsent(&self, id: ProjectId) -> Option<&Unsent> {
        Some(&self.projects.get(&id)?.unsent.fields)
    }

    /// Empty text clears the field. Returns `true` if that changed it.
    pub fn set_unsent(&mut self, id: ProjectId, name: &str, text: &str) -> bool {
        let store = self.store(id);
        let is_changed = store.unsent.fields.set(name, text);
        store.is_unsent_changed |= is_changed;
        is_changed
    }

    /// What the tabs that are still open have in the field `name`.
    pub fn unsent_elsewhere(&self, id: ProjectId, name: &str) -> Vec<&str> {
        let records = self.projects.get(&id).into_iter().flat_map(|store| store.records.unsent());
        let others = records.filter(|&(tab, ..)| tab != self.options.tab);
        others.filter_map(|(_, _, record)| record.fields.get(name)).collect()
    }

    /// Moves a project to the deleted ones, or back.
    pub fn set_deleted(&mut self, id: ProjectId, is_deleted: bool) {
        let now = self.now;
        self.touch(id).records.set_deleted(is_deleted, now);
    }

    /// Removes a project for good. A mark stays, so that no tab writes it again.
    pub fn erase(&mut self, id: ProjectId) {
        let now = self.now;
        self.load(id).records.add(Name::Erased, frame::encode(&(), &[]), now);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The keys and values that no store has taken.
    pub fn records_in_memory(&self) -> BTreeMap<String, String> {
        let unstored = self.active.iter().flat_map(|&id| {
            let records =
                self.projects[&id].records.current().filter(|(_, record)| !record.is_stored());
            records.map(move |(name, record)| (name.key(id), record.value.clone()))
        });
        unstored.collect()
    }

    /// Every tab's fields in a project, together.
    pub fn all_unsent(&self, id: ProjectId) -> Unsent {
        self.projects.get(&id).map(|store| store.records.all_unsent()).unwrap_or_default()
    }

    /// Doing this twice with one id adds nothing, whatever has happened to the project since.
    fn add_as(&mut self, id: ProjectId, project: &Project, unsent: Unsent) {
        let now = self.now;
        let is_shown = self.shown == Some(id);
        let store = self.load(id);
        store.is_evicting = !is_shown;
        store.status = Status::Saving;
        store.records.add_whole(project, unsent, now);
    }

    fn new_id(&mut self) -> ProjectId {
        ProjectId(uuid::Builder::from_random_bytes(self.random.u128(..).to_le_bytes()).into_uuid())
    }

    fn store(&mut self, id: ProjectId) -> &mut ProjectStore {
        self.projects.entry(id).or_insert_with(|| ProjectStore::new(id))
    }

    /// The project's store, which the next run will update.
    fn touch(&mut self, id: ProjectId) -> &mut ProjectStore {
        self.active.insert(id);
        let store = self.store(id);
        store.is_dirty = true;
        store
    }

    /// As [`Self::touch`], and has all the project's records read.
    fn load(&mut self, id: ProjectId) -> &mut ProjectStore {
        if !self.store(id).is_loaded {
            self.stale.insert(id);
            let store = self.store(id);
            store.is_loaded = true;
            store.needs_read = true;
            store.reads_answered = 0;
        }
        self.touch(id)
    }
}
