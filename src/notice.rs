//! Brief messages at the foot of the page.

use leptos::prelude::*;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// How much longer a message with a button stays.
const DECIDING_TIME: Duration = Duration::from_secs(12);

struct Toast {
    text: String,
    action: Option<(String, Arc<dyn Fn() + Send + Sync>)>,
}

static TOAST: LazyLock<ArcRwSignal<Option<Arc<Toast>>>> = LazyLock::new(ArcRwSignal::default);

pub fn notify(text: String) {
    show(Toast { text, action: None });
}

/// A message with a button, such as Undo.
pub fn offer(text: String, label: String, action: impl Fn() + Send + Sync + 'static) {
    show(Toast { text, action: Some((label, Arc::new(action))) });
}

fn show(toast: Toast) {
    let reading_time = Duration::from_millis(2500 + 60 * toast.text.chars().count() as u64);
    let lifetime = if toast.action.is_some() { reading_time + DECIDING_TIME } else { reading_time };
    let toast = Arc::new(toast);
    TOAST.set(Some(toast.clone()));
    expire(toast, lifetime);
}

/// It stays while the writer is at its button.
fn expire(toast: Arc<Toast>, lifetime: Duration) {
    let check = move || match document().query_selector(".toast :is(:hover, :focus)") {
        Ok(Some(_)) => expire(toast, lifetime),
        _ => TOAST.maybe_update(|shown| shown.take_if(|it| Arc::ptr_eq(it, &toast)).is_some()),
    };
    set_timeout(check, lifetime);
}

#[component]
pub fn Toasts() -> impl IntoView {
    let toast = |toast: Arc<Toast>| {
        let button = toast.action.clone().map(|(label, action)| {
            let run = move |_| {
                TOAST.set(None);
                action();
            };
            view! { <button on:click=run>{label}</button> }
        });
        view! { <div class="toast"><span dir="auto">{toast.text.clone()}</span>{button}</div> }
    };
    view! { <div class="toasts" aria-live="polite">{move || TOAST.get().map(toast)}</div> }
}
