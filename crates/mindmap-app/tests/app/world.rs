//! A browser profile and its tabs. A tab performs the effects that it can, and keeps the rest for
//! the test to look at or answer.

use mindmap_app::coach::{AskModel, AskPracticeCoach};
use mindmap_app::projects::{Leaving, ProjectId, ProjectsEffect, StorageEvent, TabId};
use mindmap_app::{
    Address, App, Config, Deferred, Device, Effect, Intent, PageIntent, Ports, Topic,
};
use mindmap_coach::{Model, Transport};
use mindmap_storage::{KeyValueStore, NotSaved, Request, Response};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

pub const BACKEND: &str = "https://backend.mindmap.test/api";

#[derive(Clone, Default)]
pub struct Store {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// The key of each write, in order.
    changed: Rc<RefCell<Vec<String>>>,
    pub is_full: Rc<Cell<bool>>,
    /// As IndexedDB, it fails every request.
    pub is_blocked: Rc<Cell<bool>>,
}

impl Store {
    /// As IndexedDB.
    fn answer(&mut self, request: Request) -> Response {
        if self.is_blocked.get() {
            return Response::default();
        }
        request.remove.iter().for_each(|key| self.remove(key));
        let is_written = request.put.iter().all(|(key, value)| self.set(key, value).is_ok());
        let mut entries = self.entries.borrow().clone();
        entries.retain(|key, _| request.read.iter().any(|prefix| key.starts_with(prefix)));
        Response {
            is_written,
            found: Some(entries.into_iter().map(|(key, value)| (key, Some(value))).collect()),
        }
    }
}

impl KeyValueStore for Store {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved> {
        if self.is_full.get() {
            return Err(NotSaved);
        }
        self.changed.borrow_mut().push(key.into());
        self.entries.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.changed.borrow_mut().push(key.into());
        self.entries.borrow_mut().remove(key);
    }
}

#[derive(Clone)]
pub struct World {
    pub local: Store,
    /// IndexedDB.
    pub durable: Store,
    open_tabs: Rc<RefCell<BTreeSet<TabId>>>,
    pub config: Config,
    pub has_translator: bool,
    pub starts_workspace: bool,
    now: Rc<Cell<u64>>,
    random: Rc<RefCell<fastrand::Rng>>,
}

impl Device for World {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn has_translator(&self) -> bool {
        self.has_translator
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        self.random.borrow_mut().fill(bytes);
    }
}

impl World {
    /// An ungated build, where the practice coach answers.
    pub fn new() -> Self {
        crate::english::install();
        let config = Config {
            is_gated: false,
            prefers_backend: false,
            backend: BACKEND.into(),
            oauth_client: "mindmap".into(),
            model: Model::new("test-model", Transport::ResponsesTools),
            home: "https://mindmap.test/".into(),
        };
        Self {
            local: Store::default(),
            durable: Store::default(),
            open_tabs: Rc::default(),
            config,
            has_translator: false,
            starts_workspace: true,
            now: Rc::new(Cell::new(1_800_000_000_000)),
            random: Rc::new(RefCell::new(fastrand::Rng::with_seed(1))),
        }
    }

    /// As [`World::new`], where a model answers. The test speaks for it.
    pub fn with_model() -> Self {
        let mut world = Self::new();
        world.config.prefers_backend = true;
        world
    }

    /// Moves the clock on, and fires no timer.
    pub fn pass(&self, time: Duration) {
        self.now.set(self.now.get() + time.as_millis() as u64);
    }

    pub fn tab(&self) -> Tab {
        self.tab_at("")
    }

    /// `address` is what follows the path, such as `?participant=P07&level=3`.
    pub fn tab_at(&self, address: &str) -> Tab {
        self.open(address, Store::default())
    }

    fn open(&self, address: &str, session: Store) -> Tab {
        let id = TabId::from_random(self.random.borrow_mut().u128(..).to_le_bytes());
        self.open_tabs.borrow_mut().insert(id);
        let ports = Ports {
            tab: id,
            local: Box::new(self.local.clone()),
            session: Box::new(session.clone()),
            device: Box::new(self.clone()),
        };
        let mut tab = Tab {
            app: App::new(self.config.clone(), ports),
            world: self.clone(),
            session,
            heard: self.local.changed.borrow().len(),
            heard_durable: self.durable.changed.borrow().len(),
            id,
            watched: Vec::new(),
            timers: Vec::new(),
            effects: Vec::new(),
            is_coach_code_stuck: false,
        };
        let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
        let query = query.trim_start_matches('?').into();
        tab.act(PageIntent::Opened(Address { query, fragment: fragment.into() }));
        if self.starts_workspace {
            tab.act(mindmap_app::StartWorkspace);
        }
        tab
    }
}

/// View models are read straight from it.
pub struct Tab {
    app: App,
    world: World,
    session: Store,
    /// How many writes to localStorage it has heard of.
    heard: usize,
    heard_durable: usize,
    id: TabId,
    /// The tabs whose closing it waits for.
    watched: Vec<TabId>,
    timers: Vec<(u64, Deferred)>,
    /// Those that have not been performed, oldest first.
    pub effects: Vec<Effect>,
    pub is_coach_code_stuck: bool,
}

/// Dropping a tab closes it with no warning, as a crash does.
impl Drop for Tab {
    fn drop(&mut self) {
        self.world.open_tabs.borrow_mut().remove(&self.id);
    }
}

impl Deref for Tab {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Tab {
    /// Returns the topics that changed.
    pub fn act(&mut self, intent: impl Intent) -> Vec<Topic> {
        let mut update = self.app.update(intent);
        for effect in update.effects {
            match effect {
                Effect::After(delay, intent) => {
                    self.timers.push((self.world.now() + delay.as_millis() as u64, intent));
                }
                Effect::LoadPracticeCoach(attempt) if !self.is_coach_code_stuck => {
                    update.changed.extend(self.act(AskPracticeCoach(attempt)));
                }
                Effect::LoadModelCoach(attempt) if !self.is_coach_code_stuck => {
                    update.changed.extend(self.act(AskModel(attempt)));
                }
                Effect::Projects(ProjectsEffect::Request(request, reply)) => {
                    let answer = self.world.durable.answer(request);
                    update.changed.extend(self.act(reply.with(answer)));
                }
                Effect::Projects(ProjectsEffect::Watch(other)) => {
                    if self.world.open_tabs.borrow().contains(&other) {
                        self.watched.push(other);
                    } else {
                        update.changed.extend(self.act(StorageEvent::Closed(other)));
                    }
                }
                Effect::Projects(ProjectsEffect::Announce(_)) => {}
                effect => self.effects.push(effect),
            }
        }
        update.changed
    }

    /// Moves the clock on, and fires this tab's timers.
    pub fn wait(&mut self, time: Duration) {
        let end = self.world.now() + time.as_millis() as u64;
        loop {
            self.timers.sort_by_key(|&(due, _)| due);
            if self.timers.first().is_none_or(|&(due, _)| due > end) {
                return self.world.now.set(end);
            }
            let (due, intent) = self.timers.remove(0);
            self.world.now.set(due.max(self.world.now()));
            self.act(intent);
        }
    }

    /// Hears of each write to either store since it last did, and of the tabs that have closed.
    pub fn sync(&mut self) {
        let changed = self.world.local.changed.borrow()[self.heard..].to_vec();
        self.heard += changed.len();
        for key in changed {
            self.act(PageIntent::StorageChanged(Some(key)));
        }
        let written = self.world.durable.changed.borrow()[self.heard_durable..].to_vec();
        self.heard_durable += written.len();
        for key in written {
            self.act(StorageEvent::Changed(ProjectId::of_key(&key)));
        }
        let open = self.world.open_tabs.borrow().clone();
        for closed in self.watched.extract_if(.., |tab| !open.contains(tab)).collect::<Vec<_>>() {
            self.act(StorageEvent::Closed(closed));
        }
    }

    pub fn reload(mut self) -> Self {
        self.act(PageIntent::Hidden);
        self.act(Leaving(true));
        let (world, session) = (self.world.clone(), self.session.clone());
        drop(self);
        world.open("", session)
    }

    pub fn notice_text(&self) -> String {
        self.notice().map(|notice| notice.text).unwrap_or_default()
    }
}
