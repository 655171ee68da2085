//! A button for the few actions that have no undo.

use crate::runtime::dispatch;
use leptos::prelude::*;
use mindmap_app::Intent;
use web_sys::KeyboardEvent;

/// The app takes the first `erase` as a question, which `label` then shows. Leaving the button
/// sends `cancel`.
pub fn erase_button<I: Intent>(
    label: impl Fn() -> String + Send + 'static,
    erase: impl Fn() -> I + 'static,
    cancel: impl Fn() -> I + 'static,
) -> AnyView {
    // A held Enter would answer its own question.
    let ignore_held_enter = |event: KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    };
    view! {
        <button
            class="small danger"
            on:click=move |_| dispatch(erase())
            on:blur=move |_| dispatch(cancel())
            on:keydown=ignore_held_enter
        >
            {label}
        </button>
    }
    .into_any()
}
