//! Dropping files on the page.

use crate::runtime::{open_files, peek};
use crate::widgets::on;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::import_export::Destination;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element};

pub fn file_drop() -> AnyView {
    let hovered = RwSignal::new(None);
    on(&window(), "dragover", move |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            hovered.set(Some(destination(&event)));
        }
    });
    on(&window(), "dragleave", move |_: DragEvent| hovered.set(None));
    on(&window(), "drop", move |event: DragEvent| {
        hovered.set(None);
        if let Some(files) =
            event.data_transfer().and_then(|data| data.files()).filter(|files| files.length() > 0)
        {
            event.prevent_default();
            open_files(files, destination(&event), true);
        }
    });
    let hint = move || {
        t!(match hovered.get() {
            Some(Destination::Map) => "drop-on-map",
            Some(Destination::Review) => "review-files",
            _ => "drop-on-draft",
        })
    };
    view! {
        <div class="drop-hint" hidden=move || hovered.get().is_none()>
            <p>{hint}</p>
        </div>
    }
    .into_any()
}

fn destination(event: &DragEvent) -> Destination {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    match target.map(|target| target.closest(".map")) {
        _ if peek(App::is_reviewing) => Destination::Review,
        Some(Ok(Some(_))) => Destination::Map,
        _ => Destination::Draft,
    }
}
