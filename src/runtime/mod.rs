//! Holds the tab's one [`App`]. Views send it intents with [`dispatch`], and read view models with
//! [`model`] or [`read`], which draw them again when something that they read has changed.

#[macro_use]
pub mod on_demand;

mod config;
mod effects;
pub mod recovery;

pub use effects::{fetch_coach, open_files};

use crate::platform::{self, address, locale, storage, tabs};
use leptos::prelude::*;
use mindmap_app::projects::{self, Leaving, ProjectId, TabId};
use mindmap_app::{App, Deferred, Device, Intent, PageIntent, Ports, Topic, Update};
use rustc_hash::FxHashMap;
use std::cell::{OnceCell, RefCell};
use web_sys::{Event, StorageEvent};

thread_local! {
    static APP: OnceCell<RefCell<App>> = const { OnceCell::new() };
    static TRIGGERS: RefCell<FxHashMap<Topic, ArcTrigger>> = RefCell::default();
}

pub async fn start() {
    let mut random = [0; 16];
    platform::Browser.fill_random(&mut random);
    let tab = TabId::from_random(random);
    let (has_language, ()) =
        futures::future::join(locale::install(), tabs::hold_lock(&tab.to_string())).await;
    let ports = Ports {
        tab,
        local: Box::new(storage::local()),
        session: Box::new(storage::session()),
        device: Box::new(platform::Browser),
    };
    APP.with(|app| _ = app.set(RefCell::new(App::new(config::config(), ports))));
    listen_to_page();
    listen_to_tabs(tab);
    dispatch(PageIntent::Opened(address::current()));
    if !has_language {
        dispatch(PageIntent::LanguageUnavailable);
    }
}

pub fn dispatch(intent: impl Intent) {
    update(Deferred::new(intent));
}

/// A view model that is worked out again when it may have changed.
pub fn model<T: PartialEq + Send + Sync + 'static>(
    model: impl Fn(&App) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| read(&model))
}

/// A view model as it is now. A reactive caller runs again when it may have changed.
pub fn read<T>(model: impl FnOnce(&App) -> T) -> T {
    let (model, topics) = with_app(|app| app.borrow().view(model));
    track(topics);
    model
}

/// As [`read`], for an event handler or a value that never changes.
pub fn peek<T>(model: impl FnOnce(&App) -> T) -> T {
    with_app(|app| model(&app.borrow()))
}

fn with_app<T>(action: impl FnOnce(&RefCell<App>) -> T) -> T {
    APP.with(|app| action(app.get().expect("the app starts before anything is drawn")))
}

/// Not generic, so that the wasm holds it once.
fn update(intent: Deferred) {
    let Update { effects, changed } = with_app(|app| app.borrow_mut().update(intent));
    let triggers: Vec<ArcTrigger> = TRIGGERS.with_borrow(|triggers| {
        if changed.contains(&Topic::Project) {
            triggers.values().cloned().collect()
        } else {
            changed.iter().filter_map(|topic| triggers.get(topic).cloned()).collect()
        }
    });
    triggers.iter().for_each(ArcTrigger::notify);
    effects.into_iter().for_each(effects::perform);
}

fn track(topics: Vec<Topic>) {
    for topic in topics {
        TRIGGERS.with_borrow_mut(|triggers| triggers.entry(topic).or_default().clone()).track();
    }
}

fn listen_to_tabs(own: TabId) {
    tabs::listen(own.to_string(), |id| {
        dispatch(projects::StorageEvent::Changed(ProjectId::parse(id)))
    });
    platform::listen(&window(), "pagehide", |_: Event| dispatch(Leaving(true)));
    platform::listen(&window(), "pageshow", |_: Event| dispatch(Leaving(false)));
}

fn listen_to_page() {
    platform::listen(&window(), "storage", |event: StorageEvent| {
        dispatch(PageIntent::StorageChanged(event.key()));
    });
    platform::listen(&window(), "hashchange", |_: Event| {
        dispatch(PageIntent::AddressChanged(address::current()));
    });
    platform::listen(&window(), "focus", |_: Event| dispatch(PageIntent::Focused));
    platform::listen(&window(), "pagehide", |_: Event| dispatch(PageIntent::Hidden));
    platform::listen(&document(), "visibilitychange", |_: Event| {
        if document().hidden() {
            dispatch(PageIntent::Hidden);
        }
    });
}
