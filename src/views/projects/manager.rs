//! The dialog that lists every project, with backups and the space used.

use crate::runtime::{dispatch, model};
use crate::widgets::{after_effects, erase_button, file_button, intent_button};
use leptos::prelude::*;
use mindmap_app::import_export::Destination;
use mindmap_app::projects::{BackupIntent, FolderIntent, FolderState, ProjectRow, ProjectsIntent};
use mindmap_app::{App, review};

pub fn manager() -> AnyView {
    after_effects(|| dispatch(BackupIntent::Review));
    let projects = model(App::project_rows);
    let rows = move |is_deleted: bool| {
        let chosen =
            move || projects.get().into_iter().filter(move |row| row.is_deleted == is_deleted);
        view! {
            <ul class="listing projects">
                <For each=chosen key=Clone::clone children=row />
            </ul>
        }
    };
    let has_kept = move || projects.read().iter().any(|row| !row.is_deleted);
    let has_deleted = move || projects.read().iter().any(|row| row.is_deleted);
    view! {
        <section hidden=move || !has_kept()>{rows(false)}</section>
        <section hidden=move || !has_deleted()>
            <h3>{t!("projects-deleted")}</h3>
            <p class="hint">{t!("projects-deleted-hint")}</p>
            {rows(true)}
        </section>
        {storage()}
        <section>
            <a href=format!("#{}", review::FRAGMENT)>{t!("review")}</a>
        </section>
    }
    .into_any()
}

fn row(row: ProjectRow) -> AnyView {
    let ProjectRow { id, title, date, is_shown, is_deleted, is_damaged } = row;
    let damaged =
        is_damaged.then(|| view! { <span class="hint damaged">{t!("project-damaged")}</span> });
    if is_deleted {
        let is_asking = model(move |app| app.is_about_to_erase_project(id));
        let erase = erase_button(
            move || t!(if is_asking.get() { "project-erase-sure" } else { "project-erase" }),
            move || ProjectsIntent::Erase(id),
            || ProjectsIntent::CancelErase,
        );
        return view! {
            <li>
                <span class="name" dir="auto">
                    {title}
                </span>
                {damaged}
                {intent_button("restore", "small", move || ProjectsIntent::Restore(id))}
                {erase}
            </li>
        }
        .into_any();
    }
    view! {
        <li>
            <button
                class="name quiet"
                dir="auto"
                aria-current=is_shown.then_some("true")
                on:click=move |_| dispatch(ProjectsIntent::Open(id))
            >
                {title}
            </button>
            {damaged}
            <span class="hint">{date}</span>
            {intent_button("delete", "small quiet", move || ProjectsIntent::Delete(id))}
        </li>
    }
    .into_any()
}

fn storage() -> AnyView {
    let storage = model(App::storage);
    let folder = model(App::folder);
    let meter = |percent: usize| {
        view! {
            <label class="row">
                <meter max="100" high="80" optimum="0" value=percent></meter>
                {t!("storage-used", percent = percent)}
            </label>
        }
    };
    let whereabouts = move || match folder.get() {
        FolderState::Active(name) => t!("folder-active", name = name),
        FolderState::Paused(name) => t!("folder-paused", name = name),
        FolderState::Failed(name) => t!("folder-failed", name = name),
        _ if storage.read().space.is_persistent => t!("storage-persistent"),
        _ => t!("storage-evictable"),
    };
    let folder_buttons = move || {
        let buttons: &[_] = match *folder.read() {
            FolderState::Unsupported => &[],
            FolderState::NotChosen => &[("folder-choose", FolderIntent::Choose)],
            FolderState::Active(_) => &[("folder-stop", FolderIntent::Stop)],
            _ => &[("folder-resume", FolderIntent::Resume), ("folder-stop", FolderIntent::Stop)],
        };
        buttons
            .iter()
            .map(|&(message, intent)| intent_button(message, "", move || intent))
            .collect_view()
    };
    view! {
        <section>
            <h3>{t!("storage")}</h3>
            {move || storage.read().space.percent_used.map(meter)}
            <p class="hint">{whereabouts}" "{move || storage.read().last_backup.clone()}</p>
            <div class="row">
                {intent_button("backup-download", "", || BackupIntent::Download)} {folder_buttons}
                {file_button("project-open-file", "", Destination::Projects)}
            </div>
        </section>
    }
    .into_any()
}
