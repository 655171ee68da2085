//! localStorage and IndexedDB as Chromium has them.

use mindmap_storage::{KeyValueStore, Millis, NotSaved, Request, Response, TabId};
use std::collections::BTreeMap;

pub type Contents = BTreeMap<String, String>;

/// How long a write to localStorage may wait for the disk.
pub const FLUSH: Millis = 60_000;

pub struct Write {
    pub at: Millis,
    pub tab: TabId,
    pub key: String,
    /// `None` removes the key.
    pub value: Option<String>,
}

impl Write {
    pub fn apply(&self, contents: &mut Contents) {
        match &self.value {
            Some(value) => contents.insert(self.key.clone(), value.clone()),
            None => contents.remove(&self.key),
        };
    }
}

/// What was on disk when the browser started, and each write since.
#[derive(Default)]
pub struct Local {
    pub disk: Contents,
    pub writes: Vec<Write>,
    /// In bytes.
    pub quota: Option<usize>,
}

impl Local {
    pub fn contents(&self) -> Contents {
        let mut contents = self.disk.clone();
        self.writes.iter().for_each(|write| write.apply(&mut contents));
        contents
    }

    /// Keeps the first `count` writes.
    pub fn roll_back(&mut self, count: usize) {
        self.writes.drain(..).take(count).for_each(|write| write.apply(&mut self.disk));
    }

    /// How many writes must be on disk by `now`.
    pub fn flushed(&self, now: Millis) -> usize {
        self.writes.partition_point(|write| write.at + FLUSH <= now)
    }
}

/// A tab's own copy of localStorage, which other tabs' writes reach late.
pub struct LocalView<'a> {
    pub local: &'a mut Local,
    pub cache: &'a mut Contents,
    pub tab: TabId,
    pub now: Millis,
    /// How many more writes get out before the tab crashes.
    pub fuse: &'a mut Option<usize>,
}

impl LocalView<'_> {
    fn write(&mut self, key: &str, value: Option<String>) {
        let write = Write { at: self.now, tab: self.tab, key: key.into(), value };
        write.apply(self.cache);
        if burn(self.fuse) {
            self.local.writes.push(write);
        }
    }
}

/// Whether one more write or effect happens.
pub fn burn(fuse: &mut Option<usize>) -> bool {
    let is_alive = *fuse != Some(0);
    *fuse = fuse.map(|left| left.saturating_sub(1));
    is_alive
}

impl KeyValueStore for LocalView<'_> {
    fn keys(&self) -> Vec<String> {
        KeyValueStore::keys(self.cache)
    }

    fn get(&self, key: &str) -> Option<String> {
        KeyValueStore::get(self.cache, key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved> {
        if self.local.quota.is_some_and(|quota| size(self.cache) + key.len() + value.len() > quota)
        {
            return Err(NotSaved);
        }
        self.write(key, Some(value.into()));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.write(key, None);
    }
}

pub fn size(contents: &Contents) -> usize {
    contents.iter().map(|(key, value)| key.len() + value.len()).sum()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Working,
    Full,
    Blocked,
}

#[derive(Default)]
pub struct Durable {
    pub contents: Contents,
    pub health: Health,
    pub bytes_read: usize,
}

/// A request on its way through the durable store. Other tabs act between its steps.
pub struct InFlight {
    request: Request,
    steps_taken: u8,
    reply: Response,
}

impl InFlight {
    pub fn new(request: Request) -> Self {
        Self { request, steps_taken: 0, reply: Response::default() }
    }

    /// Returns the reply once there is no step left.
    pub fn step(&mut self, store: &mut Durable) -> Option<Response> {
        let Request { remove, put, read, known } = &self.request;
        self.steps_taken += 1;
        match (self.steps_taken, store.health) {
            (4.., _) => return Some(std::mem::take(&mut self.reply)),
            (_, Health::Blocked) => {}
            (1, _) => remove.iter().for_each(|key| _ = store.contents.remove(key)),
            (2, Health::Full) => self.reply.is_written = put.is_empty(),
            (2, _) => {
                store.contents.extend(put.iter().cloned());
                self.reply.is_written = true;
            }
            _ => {
                let under = |prefix: &String| {
                    let records = store.contents.range(prefix.clone()..format!("{prefix}\u{ffff}"));
                    records.map(|(key, value)| {
                        (key.clone(), (!known.contains(key)).then(|| value.clone()))
                    })
                };
                let found: Vec<_> = read.iter().flat_map(under).collect();
                store.bytes_read +=
                    found.iter().flat_map(|(_, value)| value).map(String::len).sum::<usize>();
                self.reply.found = Some(found);
            }
        }
        None
    }
}
