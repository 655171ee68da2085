//! Backups hold records exactly as stored. Making one decodes nothing, so it works on damaged
//! data and after a panic; opening one is opening a browser's storage.

use crate::key::{PREFIX, ProjectId, TabId};
use crate::library::{Effect, Event, Library, Options, Request, Response};
use crate::migration::project_of_old_key;
use crate::records::Records;
use crate::{KeyValueStore, Millis, Problem, Unsent, frame};
use mindmap_core::Project;
use std::collections::BTreeMap;

/// The project that a key of any format belongs to.
fn project_of_key(key: &str) -> Option<ProjectId> {
    ProjectId::of_key(key).or_else(|| project_of_old_key(key))
}

fn by_project(records: BTreeMap<String, String>) -> BTreeMap<ProjectId, BTreeMap<String, String>> {
    let mut sorted = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (key, value) in records {
        if let Some(id) = project_of_key(&key) {
            sorted.entry(id).or_default().insert(key, value);
        }
    }
    sorted
}

/// A backup that is being gathered. Records move only towards the durable store, so reading that
/// last misses none.
pub struct Backup {
    /// `None` for every project.
    chosen: Option<Vec<ProjectId>>,
    records: BTreeMap<String, String>,
    has_durable: bool,
}

impl Backup {
    /// `unstored` is [`Library::records_in_memory`].
    pub fn begin(
        chosen: Option<Vec<ProjectId>>,
        local: &dyn KeyValueStore,
        unstored: BTreeMap<String, String>,
    ) -> Self {
        let mut backup = Self { chosen, records: BTreeMap::new(), has_durable: false };
        backup.add(
            local.keys().into_iter().filter_map(|key| local.get(&key).map(|value| (key, value))),
        );
        backup.add(unstored);
        backup
    }

    /// What to ask of the durable store.
    pub fn request(&self) -> Request {
        let read = match &self.chosen {
            Some(ids) => {
                ids.iter().flat_map(|id| [id.listing_prefix(), id.content_prefix()]).collect()
            }
            None => vec![PREFIX.to_owned()],
        };
        Request { read, ..Request::default() }
    }

    /// Takes the answer to [`Self::request`].
    pub fn finish(&mut self, response: Response) {
        self.has_durable = response.found.is_some();
        self.add(
            response.found.into_iter().flatten().filter_map(|(key, value)| Some((key, value?))),
        );
    }

    /// Of two copies of a record it keeps one that is intact.
    fn add(&mut self, records: impl IntoIterator<Item = (String, String)>) {
        for (key, value) in records {
            let is_chosen = |id| self.chosen.as_ref().is_none_or(|chosen| chosen.contains(&id));
            if project_of_key(&key).is_some_and(is_chosen)
                && !self.records.get(&key).is_some_and(|known| frame::is_intact(known))
            {
                self.records.insert(key, value);
            }
        }
    }

    pub fn leave_out(&mut self, is_unwanted: impl Fn(ProjectId) -> bool) {
        self.records.retain(|key, _| !project_of_key(key).is_some_and(&is_unwanted));
    }

    /// It is not if the durable store did not answer, since nothing else knows what that holds.
    pub fn is_whole(&self) -> bool {
        self.has_durable
    }

    /// Divides it between projects, so that no file that holds several is larger than `bytes`.
    pub fn split(self, bytes: usize) -> Vec<Self> {
        const ENVELOPE: usize = 100;
        let empty =
            || Self { chosen: None, records: BTreeMap::new(), has_durable: self.has_durable };
        let mut parts = Vec::new();
        let mut part = empty();
        let mut size = ENVELOPE;
        for records in by_project(self.records).into_values() {
            let added = crate::write_raw(&records).len();
            if size + added > bytes && !part.records.is_empty() {
                parts.push(std::mem::replace(&mut part, empty()));
                size = ENVELOPE;
            }
            size += added;
            part.records.extend(records);
        }
        parts.push(part);
        parts
    }

    pub fn to_file(&self) -> String {
        crate::write_raw(&self.records)
    }
}

/// The records that store `project`, for filling a browser's storage from outside.
pub fn records_of(id: ProjectId, project: &Project, unsent: Unsent) -> BTreeMap<String, String> {
    let mut records = Records::new(id);
    records.add_whole(project, unsent, 0);
    records.all.into_iter().map(|(name, record)| (name.key(id), record.value)).collect()
}

/// What a backup held.
#[derive(Debug, Default)]
pub struct Restored {
    pub projects: Vec<(Project, Unsent)>,
    /// How many projects could be read only in part.
    pub damaged: usize,
    /// How many are from a newer release, and were left out.
    pub newer: usize,
}

/// Opens the records of a backup. `name_copy` names the copies of what is damaged or in conflict.
pub fn restore(records: BTreeMap<String, String>, name_copy: fn(&str) -> String) -> Restored {
    let mut restored = Restored::default();
    for (id, mut records) in by_project(records) {
        let options = Options { name_copy, ..Options::new(TabId(id.0)) };
        let mut library = Library::new(&records, options, 0);
        let mut clock = 0;
        open(&mut library, &mut records, id, &mut clock);
        let is_damaged = library.problem(id).is_some_and(|problem| problem != Problem::Newer);
        restored.damaged += usize::from(is_damaged || library.has_damaged_unsent(id));
        restored.newer += usize::from(library.problem(id) == Some(Problem::Newer));
        let copies = library.list().into_iter().map(|(copy, _)| copy).filter(|&copy| copy != id);
        for id in [id].into_iter().chain(copies.collect::<Vec<_>>()) {
            open(&mut library, &mut records, id, &mut clock);
            let unsent = library.all_unsent(id);
            let project = library.project(id).filter(|_| library.problem(id).is_none());
            let kept = project.filter(|project| !project.journal().is_empty() || unsent.has_work());
            restored.projects.extend(kept.map(|project| (project.clone(), unsent)));
        }
    }
    restored
}

/// Shows a project, with an empty durable store, until its branches have had their time to settle.
fn open(library: &mut Library, local: &mut dyn KeyValueStore, id: ProjectId, clock: &mut Millis) {
    const ROUNDS: usize = 4;
    const ROUND: Millis = 5_000;
    library.show(id);
    for _ in 0..ROUNDS {
        *clock += ROUND;
        while library.run(local, *clock).iter().any(|effect| matches!(effect, Effect::Request(_))) {
            library.receive(
                Event::Response(Response { is_written: false, found: Some(Vec::new()) }),
                *clock,
            );
        }
    }
}
