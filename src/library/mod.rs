//! The writer's projects, and which of them this tab shows.

mod backup;
mod banners;
mod manager;

pub use banners::Banners;
pub use manager::Manager;

use crate::platform::{self, storage};
use crate::store::{Store, Tabs};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_core::Project;
use mindmap_storage::{self as shelf, Binder, Listing, Opened, ProjectId};
use web_sys::{Event, StorageEvent};

const LAST_PROJECT: &str = "mindmap.last";

/// A project that could not be opened as it was saved. Its data stays untouched.
#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Damaged { original: ProjectId, lost_saves: usize },
    Newer { original: ProjectId },
}

#[derive(Clone, Copy)]
pub struct Library {
    /// Stores outlive their view, so that a reply in flight or unsaved work survives a switch.
    stores: StoredValue<Vec<Store>>,
    owner: StoredValue<Owner>,
    tabs: StoredValue<Tabs, LocalStorage>,
    current: RwSignal<Option<Store>>,
    listing: Trigger,
    trouble: RwSignal<Option<Trouble>>,
    /// Whether the list of all projects is open.
    pub managing: RwSignal<bool>,
}

/// The project that was last used, unless it has been deleted since.
fn remembered() -> Option<ProjectId> {
    let id = ProjectId::parse(&storage::recall(LAST_PROJECT)?)?;
    Listing::read(&storage::local(), id).is_none_or(|listing| !listing.deleted).then_some(id)
}

/// The project that was changed last, or else an id for a new one.
fn latest() -> ProjectId {
    let kept = shelf::list(&storage::local()).into_iter().find(|(_, listing)| !listing.deleted);
    kept.map_or_else(|| ProjectId(platform::random()), |(id, _)| id)
}

pub fn use_library() -> Library {
    expect_context()
}

impl Library {
    pub fn provide() -> Self {
        let stores = StoredValue::new(Vec::<Store>::new());
        let hand_over = move |id| {
            stores
                .get_value()
                .into_iter()
                .filter(|store| store.id() == id)
                .for_each(Store::hand_over);
        };
        let library = Self {
            stores,
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            tabs: StoredValue::new_local(Tabs::join(hand_over)),
            current: RwSignal::new(None),
            listing: Trigger::new(),
            trouble: RwSignal::new(None),
            managing: RwSignal::new(false),
        };
        provide_context(library);
        library.watch_browser();
        library.open(remembered().unwrap_or_else(latest));
        library
    }

    pub fn current(self) -> Store {
        self.current.get().expect("`provide` opens a project")
    }

    /// Every project, last changed first, those that could not be saved included.
    pub fn projects(self) -> Vec<(ProjectId, Listing)> {
        self.listing.track();
        let mut projects = shelf::list(&storage::local());
        for store in self.stores.get_value() {
            let title = store.read(Project::title);
            match projects.iter_mut().find(|(id, _)| *id == store.id()) {
                Some((_, listing)) => listing.title = title,
                None if store.read(Project::is_blank) && !self.shows(store.id()) => {}
                None => projects.insert(0, (store.id(), Listing { title, ..Listing::default() })),
            }
        }
        projects
    }

    /// Whether any project holds work.
    pub fn has_work(self) -> bool {
        untrack(|| self.projects())
            .iter()
            .any(|(_, listing)| !listing.deleted && !listing.title.is_empty())
    }

    pub fn open(self, id: ProjectId) {
        if let Some(store) = self.loaded(id) {
            return self.show(store);
        }
        match Binder::open(&storage::local(), id) {
            Opened::Whole(project, binder) => self.show(self.load(project, binder)),
            Opened::Damaged { readable, lost_saves } => {
                self.open_copy(readable, "name-recovered");
                self.trouble.set(Some(Trouble::Damaged { original: id, lost_saves }));
            }
            Opened::Newer => {
                self.open_new(Project::default());
                self.trouble.set(Some(Trouble::Newer { original: id }));
            }
        }
    }

    /// Saves `project` under a new id, so that it overwrites nothing, and shows it.
    pub fn open_new(self, project: Project) -> Store {
        let store = self.add(project);
        self.show(store);
        store
    }

    /// Starts an empty project, unless the one on show is that already.
    pub fn start_blank(self) {
        let shown = untrack(|| self.current());
        shown.finish_typing();
        if !shown.read(|project| project.journal().is_empty()) {
            self.open_new(Project::default());
        }
    }

    pub fn open_demo(self) {
        let library = self;
        spawn_local(lazy_task!(coach, (library: Library) => {
            library.open_new(mindmap_coach::demo(platform::now()));
        }));
    }

    pub fn duplicate(self) {
        let original = untrack(|| self.current());
        original.finish_typing();
        self.open_copy(original.read(Project::clone), "name-copy");
    }

    /// Moves a project to the deleted ones, or back.
    pub fn set_deleted(self, id: ProjectId, deleted: bool) {
        self.loaded(id).into_iter().for_each(Store::finish_typing);
        if shelf::set_deleted(&mut storage::local(), id, deleted).is_err() {
            return crate::notice::notify(t!("delete-no-room"));
        }
        if !deleted {
            self.open(id);
        } else if self.shows(id) {
            self.open(latest());
        }
        self.listing.notify();
    }

    pub fn erase(self, id: ProjectId) {
        shelf::erase(&mut storage::local(), id);
        shelf::erase(&mut storage::session(), id);
        self.loaded(id).into_iter().for_each(Store::discard);
        self.stores.write_value().retain(|store| store.id() != id);
        if self.shows(id) {
            self.open(latest());
        }
        self.listing.notify();
    }

    fn add(self, mut project: Project) -> Store {
        project.commit(platform::now());
        let mut binder = Binder::new(ProjectId(platform::random()));
        // No other tab knows the id yet. If this fails, the store says so and tries again.
        _ = binder.save(&mut storage::local(), &project);
        let store = self.load(project, binder);
        store.claim();
        self.listing.notify();
        store
    }

    fn open_copy(self, mut project: Project, name_key: &str) {
        if !project.is_blank() {
            // A name that grows too long stays as it was.
            _ = project.rename(&t!(name_key, name = project.title()));
        }
        self.open_new(project);
    }

    fn loaded(self, id: ProjectId) -> Option<Store> {
        self.stores.read_value().iter().copied().find(|store| store.id() == id)
    }

    fn load(self, project: Project, binder: Binder) -> Store {
        let store =
            self.owner.get_value().with(|| Store::new(project, binder, self.tabs.get_value()));
        self.stores.write_value().push(store);
        store
    }

    fn shows(self, id: ProjectId) -> bool {
        self.current.get_untracked().is_some_and(|store| store.id() == id)
    }

    fn show(self, store: Store) {
        self.trouble.set(None);
        if !self.shows(store.id()) {
            self.current.set(Some(store));
        }
        self.attend();
    }

    /// The writer is working in this tab, so its project is the one to come back to.
    fn attend(self) {
        let Some(store) = self.current.get_untracked() else { return };
        storage::remember(LAST_PROJECT, &store.id().to_string());
        store.claim();
    }

    fn watch_browser(self) {
        platform::listen(&window(), "storage", move |event: StorageEvent| {
            let key = event.key().unwrap_or_default();
            if let Some((id, item)) = ProjectId::split_key(&key) {
                let is_new_part = item.starts_with(char::is_numeric) && event.new_value().is_some();
                if let Some(store) = self.loaded(id).filter(|_| is_new_part) {
                    store.follow();
                }
                self.listing.notify();
            }
        });
        platform::listen(&window(), "focus", move |_: Event| self.attend());
        // A hidden tab may be frozen, and could then not answer another tab's request.
        platform::listen(&document(), "visibilitychange", move |_: Event| {
            if document().hidden() {
                self.stores.get_value().into_iter().for_each(Store::hand_over);
            }
        });
    }
}
