//! One project's records as this tab knows them, and which of the two stores holds each.
//!
//! Every record is copied to both stores until a later one replaces it. It leaves a store only
//! once its replacement has been read back from there, or from the durable store.

use crate::format::ReadError;
use crate::key::{Name, PartName, Position, ProjectId, TabId};
use crate::listing::About;
use crate::saves::Saves;
use crate::unsent::UnsentRecord;
use crate::{KeyValueStore, Millis, Unsent, frame};
use mindmap_core::Project;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

pub(crate) struct Record {
    pub value: String,
    pub head: Result<Head, ReadError>,
    pub is_intact: bool,
    /// When this tab first knew of it.
    pub seen_at: Millis,
    /// Since when it is known to be in the immediate store.
    pub local_since: Option<Millis>,
    pub is_durable: bool,
    /// A checkpoint that no store has taken yet. Nothing relies on it until one has.
    pub is_tentative: bool,
    /// It has been offered to the immediate store, and need not be again once it is durable.
    was_offered: bool,
    /// Another tab took it out of the immediate store. The durable store will say whether that was
    /// rightly done, and until then putting it back would only have it taken out again.
    has_left_local: bool,
}

pub(crate) enum Head {
    Erased,
    Deleted(bool),
    About(About),
    Part(Saves),
    Unsent(UnsentRecord),
}

impl Record {
    fn new(name: Name, value: String, now: Millis) -> Self {
        let head = match name {
            Name::Erased => frame::head(&value).map(|()| Head::Erased),
            Name::Deleted { .. } => frame::head(&value).map(Head::Deleted),
            Name::About { .. } => frame::head(&value).map(Head::About),
            Name::Part(_) => frame::head(&value).map(Head::Part),
            Name::Unsent { .. } => frame::head(&value).map(Head::Unsent),
        };
        Self {
            is_intact: head.is_ok() && frame::is_intact(&value),
            value,
            head,
            seen_at: now,
            local_since: None,
            is_durable: false,
            is_tentative: false,
            was_offered: false,
            has_left_local: false,
        }
    }

    pub fn saves(&self) -> Option<&Saves> {
        if let Ok(Head::Part(saves)) = &self.head { Some(saves) } else { None }
    }

    pub fn is_stored(&self) -> bool {
        self.is_durable || self.local_since.is_some()
    }
}

/// How far the best replacement of a record has got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Replaced {
    No,
    InMemory,
    Locally,
    Durably,
}

pub(crate) struct Records {
    pub project: ProjectId,
    pub all: BTreeMap<Name, Record>,
    /// The checkpoint that the open journal starts from, once no branch needs what it replaces.
    pub checkpoint: Option<PartName>,
}

impl Records {
    pub fn new(project: ProjectId) -> Self {
        Self { project, all: BTreeMap::new(), checkpoint: None }
    }

    /// Adds a record that this tab made, unless it is known and whole already.
    pub fn add(&mut self, name: Name, value: String, now: Millis) -> &mut Record {
        self.all.retain(|&known, record| known != name || record.is_intact);
        self.all.entry(name).or_insert_with(|| Record::new(name, value, now))
    }

    /// Adds all of a project that is new. The same project again makes the same records.
    pub fn add_whole(&mut self, project: &Project, unsent: Unsent, now: Millis) {
        let modified = project.journal().last().map_or(now / 1000, |entry| entry.at);
        let about = About::of(project, &unsent, modified);
        self.add(Name::About { version: 0 }, frame::encode(&about, &[]), now);
        let author = self.project.0.as_u64_pair().1 | 1;
        let checkpoint = PartName { position: Position { depth: 0, id: author }, parent: None };
        let value = frame::encode(&Saves::first(author, 1), &project.compacted());
        self.add(Name::Part(checkpoint), value, now);
        self.add_unowned(unsent, now);
    }

    pub fn damaged_in_durable(&self) -> usize {
        self.all.values().filter(|record| record.is_durable && !record.is_intact).count()
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.all.values().map(|record| record.value.len()).sum()
    }

    pub fn parts(&self) -> impl Iterator<Item = (PartName, &Record)> {
        self.all.iter().filter_map(|(name, record)| match name {
            Name::Part(part) if !record.is_tentative => Some((*part, record)),
            _ => None,
        })
    }

    pub fn part(&self, part: PartName) -> &Record {
        &self.all[&Name::Part(part)]
    }

    pub fn is_erased(&self) -> bool {
        self.all.contains_key(&Name::Erased)
    }

    /// The records that must be kept, in the order in which to write them.
    pub fn current(&self) -> impl Iterator<Item = (Name, &Record)> {
        let all = self.all.iter().map(|(&name, record)| (name, record));
        all.filter(|&(name, record)| record.is_intact && !self.is_replaced(name, record))
    }

    pub fn is_replaced(&self, name: Name, record: &Record) -> bool {
        self.replaced(name, record) != Replaced::No
    }

    /// Takes in what the immediate store holds under `names`, and notes that it holds no others.
    pub fn read_local(&mut self, local: &dyn KeyValueStore, names: &[Name], now: Millis) {
        let mut earlier = FxHashMap::default();
        for (&name, record) in &mut self.all {
            earlier.extend(record.local_since.take().map(|since| (name, since)));
        }
        for &name in names {
            let since = earlier.get(&name).copied();
            let record = match since {
                Some(_) => self.all.get_mut(&name),
                None => local
                    .get(&name.key(self.project))
                    .and_then(|value| self.take_in(name, value, now)),
            };
            if let Some(record) = record {
                record.local_since = since.or(Some(now));
                record.was_offered = true;
            }
        }
        for (name, record) in self.all.iter_mut().filter(|(_, record)| record.local_since.is_none())
        {
            record.has_left_local |= earlier.contains_key(name);
        }
        // A damaged listing is never put back, so it is gone once it has left both stores.
        self.all
            .retain(|name, record| record.is_intact || record.is_stored() || !name.is_listing());
    }

    /// Takes in what the durable store holds. A value is absent if it was read before.
    ///
    /// A record that has left both stores is put back, as after the site's data is cleared. But if
    /// `is_anothers` says that this tab cannot tell whether it was replaced, it is forgotten.
    pub fn read_durable(
        &mut self,
        found: Vec<(Name, Option<String>)>,
        is_anothers: impl Fn(Name) -> bool,
        now: Millis,
    ) {
        self.all.retain(|&name, record| {
            let has_left =
                record.local_since.is_none() && (record.is_durable || record.has_left_local);
            !(has_left && is_anothers(name) && found.iter().all(|(other, _)| *other != name))
        });
        self.all.values_mut().for_each(|record| record.is_durable = false);
        for (name, value) in found {
            // Two tabs can give one key to different listings. All go by the durable store's.
            if name.is_listing()
                && let Some((value, known)) = value.as_ref().zip(self.all.get_mut(&name))
                && known.value != *value
                && frame::is_intact(value)
            {
                *known = Record {
                    local_since: known.local_since,
                    ..Record::new(name, value.clone(), now)
                };
            }
            let record = match value {
                Some(value) => self.take_in(name, value, now),
                None => self.all.get_mut(&name),
            };
            if let Some(record) = record {
                record.is_durable = true;
                record.is_tentative = false;
            }
        }
    }

    /// Returns the record if the store's `value` is as good as any known. If it is not, that store
    /// counts as lacking the record, and is mended by the next write.
    fn take_in(&mut self, name: Name, value: String, now: Millis) -> Option<&mut Record> {
        if self.all.get(&name).is_none_or(|known| known.value != value) {
            let found = Record::new(name, value, now);
            match self.all.get(&name).map(|known| known.is_intact) {
                Some(true) if !found.is_intact => return None,
                Some(is_intact) if is_intact == found.is_intact => {}
                _ => _ = self.all.insert(name, found),
            }
        }
        self.all.get_mut(&name)
    }

    /// Writes to the immediate store what is not durable yet. With `is_cached` it writes the rest
    /// too, so that the project opens without waiting.
    pub fn write_local(&mut self, local: &mut dyn KeyValueStore, is_cached: bool, now: Millis) {
        self.remove_replaced(local);
        let is_wanted = |record: &Record| {
            record.local_since.is_none()
                && !record.has_left_local
                && (!record.is_durable || is_cached && !record.was_offered)
        };
        let wanted = self.current().filter(|(_, record)| is_wanted(record));
        for name in wanted.map(|(name, _)| name).collect::<Vec<_>>() {
            let key = name.key(self.project);
            let Some(record) = self.all.get_mut(&name) else { continue };
            record.was_offered = true;
            if local.set(&key, &record.value).is_ok()
                && local.get(&key).as_ref() == Some(&record.value)
            {
                record.local_since = Some(now);
                record.is_tentative = false;
            } else if !record.is_durable && !record.is_tentative {
                break;
            }
        }
        self.remove_replaced(local);
    }

    /// Call it when the durable store has answered, or failed to. Returns `true` if a record is to
    /// be put back in the immediate store.
    pub fn allow_rewriting(&mut self) -> bool {
        let is_rewritten =
            |record: &mut Record| std::mem::take(&mut record.has_left_local) && !record.is_durable;
        self.all.values_mut().map(is_rewritten).filter(|&is_rewritten| is_rewritten).count() > 0
    }

    /// Has every record offered to the immediate store again.
    pub fn cache_again(&mut self) {
        self.all.values_mut().for_each(|record| record.was_offered = false);
    }

    /// Removes from the immediate store what is durable.
    pub fn evict(&mut self, local: &mut dyn KeyValueStore) {
        for (name, record) in &mut self.all {
            if record.is_durable && record.is_intact && record.local_since.take().is_some() {
                local.remove(&name.key(self.project));
            }
        }
    }

    /// The records that can now leave the durable store.
    pub fn durable_garbage(&self) -> impl Iterator<Item = Name> {
        let garbage = self.all.iter().filter(|&(&name, record)| {
            record.is_durable && self.replaced(name, record) == Replaced::Durably
        });
        garbage.map(|(&name, _)| name)
    }

    fn remove_replaced(&mut self, local: &mut dyn KeyValueStore) {
        let replaced = self.all.iter().map(|(&name, record)| (name, self.replaced(name, record)));
        let replaced: Vec<_> = replaced.filter(|&(_, replaced)| replaced != Replaced::No).collect();
        for (name, replaced) in replaced {
            let Some(record) = self.all.get_mut(&name) else { continue };
            if replaced >= Replaced::Locally {
                let key = name.key(self.project);
                // A damaged copy is there too, though it does not count as stored.
                if record.local_since.take().is_some() || local.get(&key).is_some() {
                    local.remove(&key);
                }
            }
            if !record.is_stored() {
                self.all.remove(&name);
            }
        }
    }

    fn replaced(&self, name: Name, record: &Record) -> Replaced {
        // Erasing must work when there is no room even to record it.
        if self.is_erased() && name != Name::Erased {
            return Replaced::Durably;
        }
        let progress = |later: &Record| match later {
            Record { is_intact: false, .. } => Replaced::No,
            Record { is_durable: true, .. } => Replaced::Durably,
            Record { local_since: Some(_), .. } => Replaced::Locally,
            _ => Replaced::InMemory,
        };
        if let Name::Part(part) = name {
            return self.checkpoint_over(part, record).map_or(Replaced::No, progress);
        }
        let peers = match name {
            Name::Unsent { .. } => {
                self.all.range(Name::Unsent { tab: TabId::absent(0), version: 0 }..)
            }
            _ => self.all.range(name..=Name::About { version: u64::MAX }),
        };
        let replacements = peers.filter(|&(&other, later)| match (name, other) {
            (Name::Deleted { .. }, Name::Deleted { .. }) | (Name::About { .. }, Name::About { .. }) => other > name,
            (Name::Unsent { tab, version }, Name::Unsent { tab: other_tab, .. }) => {
                tab == other_tab && other > name
                    || matches!(&later.head, Ok(Head::Unsent(heir)) if heir.has_adopted(tab, version))
            }
            _ => false,
        });
        replacements.map(|(_, later)| progress(later)).max().unwrap_or(Replaced::No)
    }

    /// The checkpoint, if it holds all of `part`. It must also rank higher, or two tabs could each
    /// remove the other's.
    fn checkpoint_over(&self, part: PartName, record: &Record) -> Option<&Record> {
        let name =
            self.checkpoint.filter(|&name| name != part && part.position <= name.position)?;
        let checkpoint = self.all.get(&Name::Part(name))?;
        checkpoint.saves()?.includes(record.saves()?).then_some(checkpoint)
    }
}
