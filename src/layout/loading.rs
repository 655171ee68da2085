//! Fetches the chunks of the first screen as they fall due, and then the offline copy.

use crate::platform::opening;
use crate::runtime::on_demand::retry;
use crate::runtime::{dispatch, fetch_coach, model, read};
use crate::widgets::{is_within, on};
use futures::future::join;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::loading::DueCode;
use mindmap_app::{App, PageIntent, StartWorkspace};
use web_sys::{Event, KeyboardEvent};

/// How far the page has come. Each signal changes once or twice, as the page opens.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub has_map: RwSignal<bool>,
    pub has_workspace: RwSignal<bool>,
    pub has_taken_over: RwSignal<bool>,
    /// The map's cards have this frame to themselves, and so show sooner.
    pub are_cards_alone: RwSignal<bool>,
}

pub fn start(progress: Progress) {
    let Progress { has_map, has_workspace, has_taken_over, are_cards_alone } = progress;
    let has_answer_code = RwSignal::new(false);
    let due = model(move |app| {
        // Words in the opening frame may be a message that the app has yet to hear of.
        let has_heard = has_taken_over.get() || !opening::has_words();
        app.due_code(has_answer_code.get() && has_heard)
    });
    let fetch_answer = async move {
        // A failure shows when a message is sent.
        _ = join(lazy_task!(conversation, () => ()), fetch_coach()).await;
        has_answer_code.set(true);
    };
    once(move || due.get() == DueCode::Answer, fetch_answer);

    let has_reached = watch_for_reaching();
    let is_due =
        move || due.get() == DueCode::Workspace || has_reached.get() && has_taken_over.get();
    once(is_due, async move {
        fetch_map().await;
        has_map.set(true);
    });

    let are_cards_shown = move || has_taken_over.get() && !are_cards_alone.get();
    let fetch_workspace = async move {
        join(fetch_map(), retry(|| lazy_task!(workspace, () => ()), say_unavailable)).await;
        has_workspace.set(true);
        opening::finish();
    };
    once(move || is_due() && (are_cards_shown() || !read(App::has_cards)), fetch_workspace);
}

async fn fetch_map() {
    retry(|| lazy_task!(map, () => dispatch(StartWorkspace)), say_unavailable).await;
}

/// Returns `true`, for another try.
fn say_unavailable() -> bool {
    dispatch(PageIntent::CodeUnavailable);
    true
}

/// Turns true when the writer reaches for anything but the Message box.
fn watch_for_reaching() -> RwSignal<bool> {
    let has_reached = RwSignal::new(false);
    let reach = move || has_reached.maybe_update(|has| !std::mem::replace(has, true));
    on(&window(), "dragenter", move |_: Event| reach());
    on(&window(), "pointerdown", move |event: Event| {
        if !is_within(&event, ".composer") {
            reach();
        }
    });
    on(&window(), "keydown", move |event: KeyboardEvent| {
        if event.key() == "Tab" {
            reach();
        }
    });
    has_reached
}

/// Starts `task` the first time that `is_due` holds.
pub fn once(is_due: impl Fn() -> bool + 'static, task: impl Future<Output = ()> + 'static) {
    let mut waiting = Some(task);
    Effect::new(move || {
        if let Some(task) = waiting.take_if(|_| is_due()) {
            spawn_local(task);
        }
    });
}
