use crate::notice::notify;
use crate::platform::{clipboard, files};
use crate::store::{Store, use_store};
use crate::widgets::Menu;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_core::{Fragment, Project, storage};
use mindmap_formats::export;

#[component]
pub fn CopyMap() -> impl IntoView {
    let store = use_store();
    let copy = move |_| {
        let map = store.read(whole_map);
        if map.cards.is_empty() {
            return notify(t!("export-nothing"));
        }
        spawn_local(async move {
            let is_copied =
                clipboard::write_rich_text(&export::markdown(&map), &export::html(&map)).await;
            notify(t!(if is_copied { "map-copied" } else { "map-not-copied" }));
        });
    };
    view! { <button on:click=copy>{t!("copy-map")}</button> }
}

#[component]
pub fn ExportMenu() -> impl IntoView {
    let store = use_store();
    let markdown = move |_| {
        let text = export::markdown(&store.read(whole_map));
        download(store, "md", "text/markdown", text.as_bytes());
    };
    let project = move |_| {
        store.finish_typing();
        let file = store.read(|project| storage::write_file([project]));
        download(store, "mindmap.json", "application/json", file.as_bytes());
    };
    view! {
        <Menu label=t!("export") class="end">
            <button on:click=markdown>{t!("export-markdown")}</button>
            <hr />
            <button on:click=project>{t!("export-project")}</button>
        </Menu>
    }
}

fn whole_map(project: &Project) -> Fragment {
    project.copy(project.map().children(None))
}

/// Saves a file that is named after the project. The browser replaces what a name cannot hold.
fn download(store: Store, extension: &str, media_type: &str, bytes: &[u8]) {
    let title = store.read(Project::title);
    let name = if title.is_empty() { "Mindmap" } else { title.trim_end_matches('…') };
    files::download(&format!("{name}.{extension}"), media_type, bytes);
}
