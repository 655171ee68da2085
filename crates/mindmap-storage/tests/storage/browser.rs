//! A browser profile and its tabs. Nothing happens in it until a test takes a step.

use crate::stores::{Contents, Durable, InFlight, Local, LocalView, burn};
use fastrand::Rng;
use mindmap_core::Project;
use mindmap_storage::{Effect, Event, Library, Millis, Options, Problem, ProjectId, Status, TabId};
use std::collections::BTreeMap;
use uuid::Uuid;

pub const ID: ProjectId = ProjectId(Uuid::from_u128(0x7000_0000_0000_0000_0000_0007));

pub struct Browser {
    pub now: Millis,
    pub local: Local,
    pub durable: Durable,
    pub tabs: Vec<Tab>,
    pub random: Rng,
    pub most_parts: u32,
    /// In order. The simulation's oracle takes them from here.
    pub observations: Vec<Observation>,
}

pub enum Observation {
    ToldClosed {
        tab: TabId,
        other: TabId,
        is_true: bool,
    },
    /// IndexedDB has answered a tab's read, or failed to.
    Read {
        tab: TabId,
        has_failed: bool,
    },
    /// A tab's unsent message has changed, or whether it is saved.
    Message {
        tab: TabId,
        project: ProjectId,
        text: String,
        is_saved: bool,
    },
    /// A tab took a record out of localStorage, and IndexedDB's copy had changed since it read that.
    RemovedUnaware {
        key: String,
    },
}

pub struct Tab {
    pub id: TabId,
    pub library: Library,
    pub shown: ProjectId,
    /// Messages from other tabs that have yet to arrive.
    pub inbox: Vec<Event>,
    pub is_frozen: bool,
    /// How many more writes and effects happen before it crashes.
    pub fuse: Option<usize>,
    cache: Contents,
    /// How many writes to localStorage it has heard of.
    heard: usize,
    /// What it last read of each record in IndexedDB.
    read: Contents,
    /// Each project's unsent message as last observed, and whether it was saved.
    messages: BTreeMap<ProjectId, (String, bool)>,
    request: Option<InFlight>,
    wake_at: Option<Millis>,
    pub watched: Vec<TabId>,
}

impl Browser {
    pub fn new(seed: u64) -> Self {
        Self {
            now: 1_800_000_000_000,
            local: Local::default(),
            durable: Durable::default(),
            tabs: Vec::new(),
            random: Rng::with_seed(seed),
            most_parts: Options::new(TabId(Uuid::nil())).most_parts,
            observations: Vec::new(),
        }
    }

    /// Starts a tab, which may have yet to open the project.
    pub fn start(&mut self, shown: ProjectId, predecessor: Option<TabId>) -> TabId {
        self.start_with_fuse(shown, predecessor, None)
    }

    pub fn start_with_fuse(
        &mut self,
        shown: ProjectId,
        predecessor: Option<TabId>,
        fuse: Option<usize>,
    ) -> TabId {
        let id = TabId(Uuid::from_u128(self.random.u128(1 << 127..)));
        let name_copy = |title: &str| format!("recovered {}", title.len());
        let options = Options { tab: id, predecessor, name_copy, most_parts: self.most_parts };
        let cache = self.local.contents();
        self.tabs.push(Tab {
            id,
            library: Library::new(&cache, options, self.now),
            shown,
            inbox: Vec::new(),
            is_frozen: false,
            fuse,
            cache,
            heard: self.local.writes.len(),
            read: Contents::new(),
            messages: BTreeMap::new(),
            request: None,
            wake_at: None,
            watched: Vec::new(),
        });
        predecessor.into_iter().for_each(|other| self.observe_told(id, other));
        self.show(id, shown);
        id
    }

    pub fn open(&mut self, shown: ProjectId) -> TabId {
        let tab = self.start(shown, None);
        self.deliver_all();
        tab
    }

    pub fn tab(&self, id: TabId) -> &Tab {
        self.tabs.iter().find(|tab| tab.id == id).expect("the tab is open")
    }

    pub fn tab_mut(&mut self, id: TabId) -> &mut Tab {
        self.tabs.iter_mut().find(|tab| tab.id == id).expect("the tab is open")
    }

    pub fn project(&self, id: TabId) -> &Project {
        let tab = self.tab(id);
        tab.library.project(tab.shown).expect("the project has opened")
    }

    pub fn status(&self, id: TabId) -> Status {
        let tab = self.tab(id);
        tab.library.status(tab.shown)
    }

    /// Shows the recovered copy of the tab's project, which must be damaged.
    #[track_caller]
    pub fn show_recovered(&mut self, id: TabId) -> &Project {
        let tab = self.tab(id);
        let Some(Problem::Damaged { copy }) = tab.library.problem(tab.shown) else {
            panic!("not damaged")
        };
        self.show(id, copy);
        self.settle();
        self.project(id)
    }

    pub fn show(&mut self, id: TabId, project: ProjectId) {
        self.tab_mut(id).shown = project;
        self.act(id, |library, _| library.show(project));
    }

    pub fn edit(&mut self, id: TabId, change: impl FnOnce(&mut Project)) {
        let now = self.now;
        self.act(id, |library, shown| {
            let project = library.project_mut(shown).expect("the project has opened");
            change(project);
            project.commit(now / 1000);
        });
    }

    pub fn type_unsent(&mut self, id: TabId, field: &str, text: &str) {
        self.act(id, |library, shown| _ = library.set_unsent(shown, field, text));
    }

    pub fn unsent(&self, id: TabId, field: &str) -> &str {
        let tab = self.tab(id);
        tab.library.unsent(tab.shown).and_then(|unsent| unsent.get(field)).unwrap_or_default()
    }

    /// Does something in a tab and runs its library, as the app does.
    pub fn act(&mut self, id: TabId, action: impl FnOnce(&mut Library, ProjectId)) {
        let (now, earlier_writes) = (self.now, self.local.writes.len());
        let tab = self.tabs.iter_mut().find(|tab| tab.id == id).expect("the tab is open");
        action(&mut tab.library, tab.shown);
        let mut view = LocalView {
            local: &mut self.local,
            cache: &mut tab.cache,
            tab: id,
            now,
            fuse: &mut tab.fuse,
        };
        let mut announced = Vec::new();
        for effect in tab.library.run(&mut view, now) {
            match effect {
                _ if !burn(&mut tab.fuse) => {}
                Effect::Request(request) => {
                    assert!(
                        tab.request.replace(InFlight::new(request)).is_none(),
                        "one request at a time"
                    );
                }
                Effect::Announce(project) => announced.push(Event::Changed(project)),
                Effect::Watch(other) => tab.watched.push(other),
                Effect::Wake(delay) => tab.wake_at = Some(now + delay),
            }
        }
        tab.library.take_notices();
        let has_crashed = tab.fuse == Some(0);
        self.observe(id, earlier_writes);
        if has_crashed {
            self.close(id);
        }
        for other in self.tabs.iter_mut().filter(|other| other.id != id) {
            other.inbox.extend(announced.iter().cloned());
        }
    }

    pub fn receive(&mut self, id: TabId, event: Event) {
        let now = self.now;
        if let Event::Closed(other) = event {
            self.observe_told(id, other);
        }
        self.act(id, |library, _| library.receive(event, now));
    }

    /// It gets no warning, as in a crash.
    pub fn close(&mut self, id: TabId) {
        self.tabs.retain(|tab| tab.id != id);
    }

    /// Ends every tab, and loses all that localStorage may lose.
    pub fn kill(&mut self) {
        self.tabs.clear();
        self.local.roll_back(self.local.flushed(self.now));
    }

    /// Ends every tab, and loses nothing.
    pub fn quit(&mut self) {
        self.tabs.clear();
        self.local.roll_back(usize::MAX);
    }

    /// Takes one step of the tab's request. Like the steps below, it returns `false` if there is none.
    pub fn step_request(&mut self, id: TabId) -> bool {
        let tab = self.tabs.iter_mut().find(|tab| tab.id == id).expect("the tab is open");
        let Some(request) = &mut tab.request else { return false };
        if let Some(response) = request.step(&mut self.durable) {
            tab.request = None;
            let found = response.found.iter().flatten();
            tab.read.extend(found.filter_map(|(key, value)| Some((key.clone(), value.clone()?))));
            self.observations
                .push(Observation::Read { tab: id, has_failed: response.found.is_none() });
            self.receive(id, Event::Response(response));
        }
        true
    }

    /// Brings the tab one more write of another's to localStorage.
    pub fn step_local(&mut self, id: TabId) -> bool {
        let tab = self.tabs.iter_mut().find(|tab| tab.id == id).expect("the tab is open");
        let writes = &self.local.writes;
        tab.heard += writes[tab.heard..].iter().take_while(|write| write.tab == id).count();
        let Some((write, later)) = writes[tab.heard..].split_first() else { return false };
        tab.heard += 1;
        if !later.iter().any(|own| own.tab == id && own.key == write.key) {
            write.apply(&mut tab.cache);
            if let Some(project) = ProjectId::of_key(&write.key) {
                self.receive(id, Event::Changed(Some(project)));
            }
        }
        true
    }

    /// Messages arrive in any order.
    pub fn step_inbox(&mut self, id: TabId) -> bool {
        let open: Vec<_> = self.tabs.iter().map(|tab| tab.id).collect();
        let choice = self.random.usize(..1 << 16);
        let tab = self.tab_mut(id);
        let closed = tab.watched.extract_if(.., |other| !open.contains(other));
        tab.inbox.extend(closed.map(Event::Closed));
        let Some(index) = choice.checked_rem(tab.inbox.len()) else { return false };
        let event = tab.inbox.swap_remove(index);
        self.receive(id, event);
        true
    }

    pub fn step_timer(&mut self, id: TabId) -> bool {
        let now = self.now;
        let is_due = self.tab_mut(id).wake_at.take_if(|time| *time <= now).is_some();
        if is_due {
            self.receive(id, Event::Woke);
        }
        is_due
    }

    /// Takes every step that needs no time to pass.
    pub fn deliver_all(&mut self) {
        for _ in 0..3_000 {
            let awake: Vec<_> =
                self.tabs.iter().filter(|tab| !tab.is_frozen).map(|tab| tab.id).collect();
            let step = |id| {
                self.step_local(id)
                    || self.step_request(id)
                    || self.step_inbox(id)
                    || self.step_timer(id)
            };
            if awake.into_iter().map(step).filter(|&has_stepped| has_stepped).count() == 0 {
                return;
            }
        }
        panic!("the tabs never fall silent");
    }

    pub fn wait(&mut self, time: Millis) {
        let end = self.now + time;
        self.deliver_all();
        while let Some(next) = self.next_wake().filter(|&next| next <= end) {
            self.now = next;
            self.deliver_all();
        }
        self.now = end;
    }

    /// Waits until no tab has anything left to do.
    pub fn settle(&mut self) {
        let deadline = self.now + 600_000;
        self.deliver_all();
        while let Some(next) = self.next_wake() {
            assert!(next < deadline, "the tabs never come to rest");
            self.now = next;
            self.deliver_all();
        }
    }

    /// Changes a record in localStorage, as every tab sees it.
    pub fn damage_local(&mut self, key: &str, value: &str) {
        let caches = self.tabs.iter_mut().map(|tab| &mut tab.cache).chain([&mut self.local.disk]);
        let written = self
            .local
            .writes
            .iter_mut()
            .filter(|write| write.key == key)
            .flat_map(|write| &mut write.value);
        for stored in caches.filter_map(|cache| cache.get_mut(key)).chain(written) {
            value.clone_into(stored);
        }
    }

    fn observe_told(&mut self, tab: TabId, other: TabId) {
        let is_true = self.tabs.iter().all(|open| open.id != other);
        self.observations.push(Observation::ToldClosed { tab, other, is_true });
    }

    fn observe(&mut self, id: TabId, earlier_writes: usize) {
        let tab = self.tabs.iter_mut().find(|tab| tab.id == id).expect("the tab is open");
        for project in tab.library.open_projects() {
            let text = tab.library.unsent(project).and_then(|unsent| unsent.get("message"));
            let is_saved = tab.library.status(project) == Status::Saved && tab.fuse != Some(0);
            let state = (text.unwrap_or_default().to_owned(), is_saved);
            if tab.messages.insert(project, state.clone()).as_ref() != Some(&state) {
                let text = state.0;
                self.observations.push(Observation::Message { tab: id, project, text, is_saved });
            }
        }
        let removals =
            self.local.writes[earlier_writes..].iter().filter(|write| write.value.is_none());
        for key in removals.map(|write| write.key.clone()) {
            if tab.read.get(&key).is_some_and(|read| Some(read) != self.durable.contents.get(&key))
            {
                self.observations.push(Observation::RemovedUnaware { key });
            }
        }
    }

    fn next_wake(&self) -> Option<Millis> {
        self.tabs.iter().filter(|tab| !tab.is_frozen).filter_map(|tab| tab.wake_at).min()
    }
}
