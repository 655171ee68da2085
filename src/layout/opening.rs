//! The first moments of the page: taking over from the opening frame, and what is drawn first.

use super::workspace;
use crate::platform::opening::{self, MessageBox};
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{after_effects, when_drawn};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::App;
use mindmap_app::chat::EarlyMessage;
use std::cell::Cell;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

thread_local! {
    static ARE_CARDS_FIRST: Cell<bool> = const { Cell::new(false) };
}

/// Turns true once the views around the chat have arrived, so that the page is drawn whole. It is
/// true at once for a writer who is already typing, and needs only the chat.
pub fn preload_workspace() -> ArcRwSignal<bool> {
    let has_arrived = ArcRwSignal::new(opening::has_words());
    if !has_arrived.get_untracked() {
        let has_arrived = has_arrived.clone();
        wasm_bindgen_futures::spawn_local(async move {
            workspace::preload().await;
            has_arrived.set(true);
        });
    }
    has_arrived
}

/// Turns true when the app should be drawn. The frame goes before the next key can arrive, and its
/// words and caret pass to the composer.
pub fn take_over(has_workspace: ArcRwSignal<bool>) -> RwSignal<bool> {
    let has_taken_over = RwSignal::new(false);
    let is_ready =
        model(move |app| has_workspace.get() && app.is_ready_to_show(opening::has_words()));
    let hand_over = move || async move {
        let early = opening::read().await;
        dispatch(EarlyMessage { sent: early.sent(), unsent: early.unsent() });
        ARE_CARDS_FIRST.set(!early.has_focus());
        has_taken_over.set(true);
        // The focus moves before the frame goes, so that an on-screen keyboard stays up.
        if early.has_focus() {
            when_drawn("main .composer textarea".into(), move |field| {
                restore_caret(field.unchecked_ref(), &early);
            });
        }
        after_effects(opening::remove);
    };
    Effect::new(move |has_begun: Option<bool>| {
        has_begun == Some(true) || is_ready.get().then(|| spawn_local(hand_over())).is_some()
    });
    has_taken_over
}

fn restore_caret(field: &HtmlTextAreaElement, early: &MessageBox) {
    let position = |from_end| field.text_length().saturating_sub(from_end);
    _ = field.set_selection_range(position(early.start_from_end()), position(early.end_from_end()));
    _ = field.focus();
}

/// As the page opens, the map's cards get a frame to themselves and so show sooner, unless the
/// writer may be typing. This turns true once the rest can be drawn.
pub fn after_first_cards() -> RwSignal<bool> {
    let is_due = RwSignal::new(!ARE_CARDS_FIRST.take() || !peek(App::has_cards));
    if !is_due.get_untracked() {
        request_animation_frame(move || {
            set_timeout(move || _ = is_due.try_set(true), Duration::ZERO)
        });
    }
    is_due
}
