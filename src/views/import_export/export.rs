use crate::authorship::download_report;
use crate::desk::use_desk;
use crate::notice::notify;
use crate::platform::{bitmap, clipboard, converter, files};
use crate::store::{Store, use_store};
use crate::widgets::Menu;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_converter::Request;
use mindmap_core::{Fragment, Project, storage};
use mindmap_formats::export::{self, Format, whole_map};

#[component]
pub fn CopyMap() -> impl IntoView {
    let store = use_store();
    // This chunk is here already for anyone who has talked to the coach.
    let copy = move |_| spawn_local(lazy_task!(turns, (store: Store) => copy_map(store).await));
    view! { <button on:click=copy>{t!("copy-map")}</button> }
}

async fn copy_map(store: Store) {
    let map = store.read(whole_map);
    if map.cards.is_empty() {
        return notify(t!("export-nothing"));
    }
    let is_copied = clipboard::write_rich_text(&export::markdown(&map), &export::html(&map)).await;
    notify(t!(if is_copied { "map-copied" } else { "map-not-copied" }));
}

#[component]
pub fn ExportMenu() -> impl IntoView {
    view! { <Menu label=t!("export") class="end export">{lazy_view!(extras, () => Choices())}</Menu> }
}

#[component]
fn Choices() -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let (selection, is_narrowed) =
        (StoredValue::new(desk.selection.get_untracked()), RwSignal::new(false));
    let count = selection.read_value().len();
    let format = move |format: Format| {
        let export = move |_| {
            let chosen = |project: &Project| project.copy(&selection.read_value());
            let map = if is_narrowed.get() { store.read(chosen) } else { store.read(whole_map) };
            spawn_local(export(store, format, map));
        };
        let extension = format.extension();
        view! {
            <button on:click=export>
                {t!(&format!("export-{extension}"))}
                <span class="hint push" aria-hidden="true" dir="ltr">{format!(".{extension}")}</span>
            </button>
        }
    };
    view! {
        <label class="choice" hidden=count == 0>
            <input type="checkbox" on:change=move |event| is_narrowed.set(event_target_checked(&event)) />
            {t!("export-selection", count = count)}
        </label>
        {Format::ALL.into_iter().map(format).collect_view()}
        <hr />
        <button on:click=move |_| download_report(store, false)>{t!("report")}</button>
        <button on:click=move |_| desk.reviewing.set(true)>{t!("export-review")}</button>
        <hr />
        <button on:click=move |_| download_project(store)>{t!("export-project")}</button>
    }
}

async fn export(store: Store, format: Format, map: Fragment) {
    if map.cards.is_empty() {
        return notify(t!("export-nothing"));
    }
    let name = file_name(store, &format!(".{}", format.extension()));
    let request = Request::Export(format, store.read(Project::title));
    let map = serde_json::to_string(&map).unwrap_or_default();
    match converter::ask(&request, map.as_bytes()).await {
        Ok(svg) if format == Format::Png => match bitmap::png(&svg).await {
            Some(png) => files::download(&name, "image/png", &png),
            None => notify(t!("export-not-painted")),
        },
        Ok(file) => files::download(&name, files::ANY_TYPE, &file),
        Err(_) => notify(t!("converter-unavailable")),
    }
}

/// As it is in memory, whatever became of its stored form.
pub fn download_project(store: Store) {
    let file = project_file(store);
    files::download(&file_name(store, ".mindmap.json"), "application/json", file.as_bytes());
}

/// The project as it stands, with any typing in the draft.
pub fn project_file(store: Store) -> String {
    store.finish_typing();
    store.read(|project| storage::write_file([project]))
}

/// After the project. The browser replaces what a file's name cannot hold.
pub fn file_name(store: Store, ending: &str) -> String {
    const LENGTH: usize = 60;
    let title: String = store.read(Project::title).chars().take(LENGTH).collect();
    let title = title.trim_matches(|it: char| !it.is_alphanumeric() && !"()".contains(it));
    [if title.is_empty() { "Mindmap" } else { title }, ending].concat()
}
