//! The first moments of the page: taking over from the opening frame, and what is drawn first.

use super::workspace;
use crate::platform::opening::{self, MessageBox};
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{after_effects, when_drawn};
use futures::future::select;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::App;
use mindmap_app::chat::EarlyMessage;
use mindmap_app::coach::Screen;
use std::cell::Cell;
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

thread_local! {
    static ARE_CARDS_FIRST: Cell<bool> = const { Cell::new(false) };
}

/// Turns true once the views around the chat have arrived, so that the page is drawn whole. A
/// writer who is typing needs only the chat, and one who has yet to sign in neither.
fn wait_for_workspace() -> RwSignal<bool> {
    let is_needless = opening::has_words() || matches!(peek(App::screen), Screen::Connect(_));
    let is_over = RwSignal::new(is_needless);
    if !is_needless {
        spawn_local(async move {
            select(pin!(workspace::fetch()), pin!(opening::words_typed())).await;
            is_over.set(true);
        });
    }
    is_over
}

/// Turns true when the app should be drawn. The frame goes before the next key can arrive, and its
/// words and caret pass to the composer.
pub fn take_over() -> RwSignal<bool> {
    let has_workspace = wait_for_workspace();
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
