//! The controls that open, import, copy and export.

mod drop;
mod export;

pub use drop::file_drop;
pub use export::export_menu;

use crate::runtime::model;
use crate::widgets::{file_button, intent_button};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::import_export::{CopyMap, Destination, DraftFileIntent};

pub fn copy_map_button() -> AnyView {
    intent_button("copy-map", "", || CopyMap)
}

pub fn import_map_button() -> AnyView {
    file_button("import-map", "", Destination::Map)
}

pub fn open_draft_button() -> AnyView {
    file_button("open-draft", "quiet", Destination::Draft)
}

pub fn draft_question() -> AnyView {
    let files = model(App::waiting_draft_files);
    view! {
        <p class="question">{move || t!("draft-question-detail", file = files.get().join(", "))}</p>
        <div class="row">
            {intent_button("draft-append", "primary", || DraftFileIntent::Append)}
            {intent_button("draft-replace", "", || DraftFileIntent::Replace)}
            {intent_button("draft-apart", "", || DraftFileIntent::StartProjects)}
        </div>
        {opened_files()}
    }
    .into_any()
}

pub fn opened_files() -> AnyView {
    let outcomes = model(App::opened_files);
    let item = |outcome: String| view! { <li>{outcome}</li> };
    view! {
        <ul class="opened-files">{move || outcomes.get().into_iter().map(item).collect_view()}</ul>
    }
    .into_any()
}
