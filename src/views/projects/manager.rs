//! The dialog that lists every project, with backups and the space used.

use super::use_library;
use crate::platform::{self, storage};
use crate::widgets::{Dialog, FileButton};
use crate::wording;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_storage::{Listing, ProjectId, space_used};

/// The characters that browsers let one site keep in localStorage.
const QUOTA: usize = 5 << 20;

#[component]
pub fn Manager() -> impl IntoView {
    let library = use_library();
    view! {
        <Dialog open=library.managing title=t!("projects")>
            {lazy_view!(extras, () => view! { <Projects /><Backups /> })}
        </Dialog>
    }
}

#[component]
fn Projects() -> impl IntoView {
    let library = use_library();
    let projects = Memo::new(move |_| library.projects());
    let rows = move |deleted: bool| {
        let chosen = projects.get().into_iter().filter(|(_, listing)| listing.deleted == deleted);
        chosen.map(|(id, listing)| view! { <Row id listing /> }).collect_view()
    };
    let has_deleted = move || projects.read().iter().any(|(_, listing)| listing.deleted);
    view! {
        <section><ul class="listing">{move || rows(false)}</ul></section>
        <section hidden=move || !has_deleted()>
            <h3>{t!("projects-deleted")}</h3>
            <p class="hint">{t!("projects-deleted-hint")}</p>
            <ul class="listing">{move || rows(true)}</ul>
        </section>
    }
}

#[component]
fn Row(id: ProjectId, listing: Listing) -> impl IntoView {
    let library = use_library();
    let title = wording::title(listing.title);
    let open = move |_| {
        library.managing.set(false);
        library.open(id);
    };
    // Erasing is the one action with no undo, so it takes a second press.
    let is_sure = RwSignal::new(false);
    let erase = move |_| if is_sure.get() { library.erase(id) } else { is_sure.set(true) };
    let controls = if listing.deleted {
        view! {
            <span class="name" dir="auto">{title}</span>
            <button class="small" on:click=move |_| library.set_deleted(id, false)>{t!("restore")}</button>
            <button class="small danger" on:click=erase>
                {move || t!(if is_sure.get() { "project-erase-sure" } else { "project-erase" })}
            </button>
        }
        .into_any()
    } else {
        view! {
            <button class="name quiet" dir="auto" aria-current=library.shows(id).then_some("true") on:click=open>{title}</button>
            <span class="hint">{(listing.modified > 0).then(|| platform::date(listing.modified))}</span>
            <button class="small quiet" on:click=move |_| library.set_deleted(id, true)>{t!("delete")}</button>
        }
        .into_any()
    };
    view! { <li>{controls}</li> }
}

#[component]
fn Backups() -> impl IntoView {
    let library = use_library();
    let used = Memo::new(move |_| {
        library.listing.track();
        (space_used(&storage::local()) * 100).div_ceil(QUOTA).min(100)
    });
    let is_persistent = RwSignal::new(false);
    spawn_local(async move { _ = is_persistent.try_set(storage::persist().await) });
    let last_backup = move || match library.last_backup() {
        Some(time) => t!("backup-last", date = platform::date(time)),
        None => t!("backup-never"),
    };
    view! {
        <section>
            <h3>{t!("storage")}</h3>
            <label class="row">
                <meter max="100" high="80" optimum="0" value=used></meter>
                {move || t!("storage-used", percent = used.get())}
            </label>
            <p class="hint">
                {move || t!(if is_persistent.get() { "storage-persistent" } else { "storage-evictable" })}" "{last_backup}
            </p>
            <div class="row">
                <button on:click=move |_| library.download_backup()>{t!("backup-download")}</button>
                <FileButton
                    name=t!("project-open-file")
                    accept=".json,application/json"
                    on_file=move |file| spawn_local(library.open_file(file))
                />
            </div>
        </section>
    }
}
