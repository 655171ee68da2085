use super::draft::DraftOpener;
use super::import::import_map;
use crate::store::use_store;
use leptos::ev;
use leptos::prelude::*;
use web_sys::DragEvent;

/// Takes a file that is dropped anywhere on the page.
#[component]
pub fn FileDrop() -> impl IntoView {
    let (store, opener) = (use_store(), DraftOpener::new());
    let has_file = |event: &DragEvent| {
        event.data_transfer().is_some_and(|it| it.types().includes(&"Files".into(), 0))
    };
    let listeners = [
        window_event_listener(ev::dragover, move |event| {
            if has_file(&event) {
                event.prevent_default();
            }
        }),
        window_event_listener(ev::drop, move |event| {
            let Some(file) = event.data_transfer().and_then(|it| it.files()?.get(0)) else {
                return;
            };
            event.prevent_default();
            if file.name().to_lowercase().ends_with(".canvas") {
                import_map(store, file);
            } else {
                opener.open(file);
            }
        }),
    ];
    on_cleanup(|| listeners.into_iter().for_each(WindowListenerHandle::remove));
    opener.question()
}
