//! Dropping a file on the page. Its kind decides what becomes of it, or else where it lands.

use super::draft::DraftOpener;
use super::import::import_map;
use crate::desk::use_desk;
use crate::library::use_library;
use crate::store::use_store;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_formats::import::extension;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element};

#[component]
pub fn FileDrop() -> impl IntoView {
    let (library, store, desk, opener) =
        (use_library(), use_store(), use_desk(), DraftOpener::new());
    let hint = RwSignal::new(None);
    let on_over = move |event: DragEvent| {
        if event.data_transfer().is_some_and(|it| it.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            hint.set(Some(if is_on_map(&event) { "drop-on-map" } else { "drop-on-draft" }));
        }
    };
    let on_drop = move |event: DragEvent| {
        hint.set(None);
        let Some(file) = event.data_transfer().and_then(|it| it.files()?.get(0)) else { return };
        event.prevent_default();
        match &*extension(&file.name()) {
            "json" => spawn_local(library.open_file(file)),
            "canvas" | "opml" | "xml" | "mm" => import_map(store, desk, file),
            _ if is_on_map(&event) => import_map(store, desk, file),
            _ => opener.open(file),
        }
    };
    let listeners = [
        window_event_listener(ev::dragover, on_over),
        window_event_listener(ev::dragleave, move |_| hint.set(None)),
        window_event_listener(ev::drop, on_drop),
    ];
    on_cleanup(|| listeners.into_iter().for_each(WindowListenerHandle::remove));
    view! {
        <div class="drop-hint" hidden=move || hint.get().is_none()>
            <p>{move || t!(hint.get().unwrap_or_default())}</p>
        </div>
        {opener.question()}
    }
}

fn is_on_map(event: &DragEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(".map"), Ok(Some(_))))
}
