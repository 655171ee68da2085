//! Taking over from the opening frame.

use super::loading::{Progress, once};
use crate::platform::opening::{self, MessageBox};
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{after_effects, when_drawn};
use futures::future::select;
use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::App;
use mindmap_app::chat::EarlyMessage;
use mindmap_app::coach::Screen;
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

/// How long the chat waits for the views around it, so that the page is drawn whole.
const WAIT_FOR_WORKSPACE: Duration = Duration::from_secs(1);

pub fn take_over_when_ready(progress: Progress) {
    // A writer who is typing needs only the chat.
    let is_wait_over = RwSignal::new(false);
    spawn_local(async move {
        select(pin!(opening::words_typed()), sleep(WAIT_FOR_WORKSPACE)).await;
        is_wait_over.set(true);
    });
    let is_ready = model(move |app| {
        app.is_ready_to_show(opening::has_words())
            && (is_wait_over.get()
                || progress.has_map.get() && (progress.has_workspace.get() || app.has_cards())
                || matches!(app.screen(), Screen::Connect(_)))
    });
    once(move || is_ready.get(), take_over(progress));
}

/// The frame goes before the next key can arrive, and its words and caret pass to the composer.
async fn take_over(Progress { has_taken_over, are_cards_alone, .. }: Progress) {
    let early = opening::read().await;
    dispatch(EarlyMessage { sent: early.sent(), unsent: early.unsent() });
    if early.has_focus() {
        // The focus moves before the frame goes, so that an on-screen keyboard stays up.
        when_drawn("main .composer textarea".into(), move |field| {
            restore_caret(field.unchecked_ref(), &early);
        });
    } else if peek(App::has_cards) {
        are_cards_alone.set(true);
        request_animation_frame(move || {
            set_timeout(move || are_cards_alone.set(false), Duration::ZERO);
        });
    }
    has_taken_over.set(true);
    after_effects(opening::remove);
}

fn restore_caret(field: &HtmlTextAreaElement, early: &MessageBox) {
    let position = |from_end| field.text_length().saturating_sub(from_end);
    _ = field.set_selection_range(position(early.start_from_end()), position(early.end_from_end()));
    _ = field.focus();
}
