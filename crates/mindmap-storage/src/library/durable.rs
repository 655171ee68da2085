//! The conversation with the durable store: one request at a time, each of which also reads back.

use super::{Effect, Library};
use crate::key::{LIST_PREFIX, Name, ProjectId};
use crate::{Millis, frame};
use rustc_hash::{FxHashMap, FxHashSet};

/// The least time between two requests, unless a project is waiting to open.
const PAUSE: Millis = 200;
/// How long after a refused write the next is tried.
const RETRY: Millis = 2_000;
/// A request takes on no further project once it is to write this much.
const REQUEST_BYTES: usize = 2_000_000;

/// Three steps, to be taken in order. Each is atomic, and is taken even if the one before failed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub remove: Vec<String>,
    /// It has succeeded only once it is on disk.
    pub put: Vec<(String, String)>,
    /// Prefixes of the keys to read.
    pub read: Vec<String>,
    /// Keys whose values need not be read.
    pub known: FxHashSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    pub is_written: bool,
    /// The keys that were read, each with its value unless it was known. `None` if that failed.
    pub found: Option<Vec<(String, Option<String>)>>,
}

#[derive(Default)]
pub(super) struct DurableStore {
    sent: Option<Sent>,
    next_request: Millis,
    next_write: Millis,
    pub is_unreadable: bool,
    pub is_unwritable: bool,
    pub has_listed: bool,
    pub needs_list: bool,
}

struct Sent {
    /// Each with the number of its read, if more than its listing was asked for.
    projects: Vec<(ProjectId, Option<u32>)>,
    written: Vec<ProjectId>,
    has_list: bool,
}

impl DurableStore {
    pub fn is_busy(&self) -> bool {
        self.sent.is_some()
    }
}

impl Library {
    pub(super) fn send_request(&mut self) {
        let is_opening =
            |id: &ProjectId| self.projects[id].should_open && self.projects[id].reads_answered == 0;
        let is_opening = self.active.iter().any(is_opening);
        let is_first_list = !self.durable.has_listed;
        if self.durable.is_busy()
            || self.now < self.durable.next_request && !is_opening && !is_first_list
        {
            return;
        }
        // The list grows with the number of projects, so no project waits for it.
        let has_list = !is_opening && (self.durable.needs_list || is_first_list);
        let may_write = self.now >= self.durable.next_write;
        let mut request = Request::default();
        let mut sent = Sent { projects: Vec::new(), written: Vec::new(), has_list };
        let others = self.active.iter().copied().filter(|&id| Some(id) != self.shown);
        for id in self.shown.into_iter().chain(others) {
            if request.put.iter().map(|(_, value)| value.len()).sum::<usize>() >= REQUEST_BYTES {
                break;
            }
            let Some(store) = self.projects.get_mut(&id) else { continue };
            let (removals, puts) = (request.remove.len(), request.put.len());
            request.remove.extend(
                store
                    .records
                    .durable_garbage()
                    .filter(|_| may_write || !self.durable.is_unreadable)
                    .map(|name| name.key(id)),
            );
            // Until it has been read, the store may well hold everything already.
            let has_read = if store.is_loaded { store.reads_answered > 0 } else { !is_first_list };
            if has_read && may_write {
                let new = store.records.current().filter(|(_, record)| !record.is_durable);
                request.put.extend(new.map(|(name, record)| (name.key(id), record.value.clone())));
            }
            if request.put.len() > puts {
                sent.written.push(id);
            } else if !store.needs_read && request.remove.len() == removals {
                continue;
            }
            store.needs_read = false;
            store.reads_sent += 1;
            sent.projects.push((id, store.is_loaded.then_some(store.reads_sent)));
            request.read.extend((!has_list).then(|| id.listing_prefix()));
            request.read.extend(store.is_loaded.then(|| id.content_prefix()));
            let is_trusted = !std::mem::take(&mut store.needs_full_read);
            // Another tab may have mended a damaged one.
            let known = store.records.all.iter();
            let known =
                known.filter(|(_, record)| record.is_durable && record.is_intact && is_trusted);
            request.known.extend(known.map(|(name, _)| name.key(id)));
        }
        if has_list {
            self.durable.needs_list = false;
            request.read.push(LIST_PREFIX.to_owned());
        }
        if !request.read.is_empty() {
            self.durable.sent = Some(sent);
            self.effects.push(Effect::Request(request));
        }
    }

    pub(super) fn take_response(&mut self, response: Response) {
        let Some(sent) = self.durable.sent.take() else { return };
        let now = self.now;
        let tab = self.options.tab;
        self.revision += 1;
        self.durable.has_listed |= sent.has_list;
        self.durable.is_unreadable = response.found.is_none();
        let is_refused = !response.is_written || response.found.is_none();
        if !sent.written.is_empty() || response.found.is_none() {
            self.durable.is_unwritable = is_refused;
            self.durable.next_request = now + PAUSE;
            self.durable.next_write = if is_refused { now + RETRY } else { now };
        }
        let mut found = FxHashMap::<ProjectId, Vec<_>>::default();
        for (key, value) in response.found.into_iter().flatten() {
            if let Some((id, name)) = Name::parse(&key) {
                found.entry(id).or_default().push((name, value));
            }
        }
        for (id, read) in sent.projects {
            let (is_read, is_written) = (!self.durable.is_unreadable, sent.written.contains(&id));
            self.stale.insert(id);
            let store = self.touch(id);
            let damaged = store.records.damaged_in_durable();
            if is_read {
                store.read_durable(found.remove(&id).unwrap_or_default(), tab, now);
            }
            if is_written && is_refused {
                store.records.all.retain(|_, record| !record.is_tentative);
            }
            if let Some(read) = read {
                store.reads_answered = read;
                store.is_current = true;
            }
            let has_new_damage = store.records.damaged_in_durable() > damaged;
            if store.records.allow_rewriting() {
                self.durable.next_request = now + PAUSE;
            }
            // Another tab may hold a sound copy, and mends the store once it has looked again.
            self.effects.extend(has_new_damage.then_some(Effect::Announce(None)));
            self.effects.extend((is_written && !is_refused).then_some(Effect::Announce(Some(id))));
        }
        for (id, listing) in found {
            let store = self.store(id);
            if !store.is_loaded {
                let is_damaged = |value: &String| !frame::is_intact(value);
                let has_damage = listing.iter().flat_map(|(_, value)| value).any(is_damaged);
                store.read_durable(listing, tab, now);
                // This tab may hold the only sound copy.
                if has_damage {
                    self.touch(id);
                }
            }
        }
    }
}
