//! The review page: many project files in one table, each of which opens read-only.

mod open;
mod table;

use crate::runtime::model;
use crate::widgets::{file_button, intent_button};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::import_export::Destination;
use mindmap_app::review::ReviewIntent;
use mindmap_authorship::Table;

pub fn review_page() -> AnyView {
    let is_open = model(|app| app.open_work_model().is_some());
    view! {
        <div class="review">
            <header>
                <h1>{t!("review")}</h1>
                <a href="#">{t!("review-leave")}</a>
            </header>
            // The table stays, so that it keeps its place.
            <main>
                <div class="review-files" hidden=is_open>
                    {files()}
                </div>
                {move || is_open.get().then(open::open_work)}
            </main>
        </div>
    }
    .into_any()
}

fn files() -> AnyView {
    let rows = model(App::review_rows);
    let unread = model(App::unread_review_files);
    let problems = model(App::review_problems);
    let has_rows = Memo::new(move |_| !rows.read().is_empty());
    let downloads = || {
        view! {
            {intent_button(
                "review-participants",
                "",
                || ReviewIntent::Download(Table::Participants),
            )}
            {intent_button("review-proposals", "", || ReviewIntent::Download(Table::Proposals))}
        }
    };
    let status = move || match unread.get() {
        0 => t!("review-count", count = rows.read().len()),
        count => t!("review-reading", count = count),
    };
    view! {
        <p class="hint">{t!("review-hint")}</p>
        <div class="row">
            {file_button("review-files", "primary", Destination::Review)}
            <span class="hint" role="status">
                {status}
            </span> {move || has_rows.get().then(downloads)}
        </div>
        <ul class="opened-files">
            {move || {
                problems
                    .get()
                    .into_iter()
                    .map(|problem| view! { <li>{problem}</li> })
                    .collect_view()
            }}
        </ul>
        {move || has_rows.get().then(|| table::table(rows))}
    }
    .into_any()
}
