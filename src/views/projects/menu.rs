//! The project's title, and the menu under it.

use crate::desk::use_desk;
use crate::library::use_library;
use crate::store::{Topic, use_store};
use crate::widgets::{Dialog, Menu};
use crate::{notice, wording};
use leptos::prelude::*;
use mindmap_core::{Project, limits};
use mindmap_storage::Listing;
use web_sys::SubmitEvent;

const RECENT: usize = 6;

#[component]
pub fn ProjectMenu() -> impl IntoView {
    let store = use_store();
    // Until it is named, a project goes by its first message, card or draft.
    let title = Memo::new(move |_| {
        [Topic::Map, Topic::Draft].into_iter().for_each(|topic| store.watch(topic, |_| ()));
        wording::title(store.watch(Topic::Settings, Project::title))
    });
    Effect::new(move || document().set_title(&format!("{} · Mindmap", title.read())));

    let is_renaming = RwSignal::new(false);
    view! {
        <Menu label=title class="title">
            {lazy_view!(extras, (is_renaming: RwSignal<bool>) => view! { <Choices is_renaming /> })}
        </Menu>
        <Dialog open=is_renaming title=t!("project-rename")>
            {lazy_view!(extras, (is_renaming: RwSignal<bool>) => view! { <RenameForm is_renaming /> })}
        </Dialog>
    }
}

#[component]
fn Choices(is_renaming: RwSignal<bool>) -> impl IntoView {
    let (library, store, desk) = (use_library(), use_store(), use_desk());
    let delete = move |_| {
        let (id, name) = (store.id(), wording::title(store.read(Project::title)));
        notice::offer(t!("project-deleted", name = name), t!("undo"), move || {
            library.set_deleted(id, false)
        });
        library.set_deleted(id, true);
    };
    let recent = move || {
        let others =
            library.projects().into_iter().filter(|(id, it)| *id != store.id() && !it.deleted);
        let entry = |(id, Listing { title, .. })| {
            view! { <button class="writers" dir="auto" on:click=move |_| library.open(id)>{wording::title(title)}</button> }
        };
        others.take(RECENT).map(entry).collect_view()
    };
    view! {
        <button on:click=move |_| library.start_blank()>{t!("project-new")}</button>
        <button on:click=move |_| is_renaming.set(true)>{t!("project-rename")}</button>
        <button on:click=move |_| library.duplicate()>{t!("project-duplicate")}</button>
        <button on:click=delete>{t!("project-delete")}</button>
        <button hidden=store.read(|it| it.archive().next().is_none()) on:click=move |_| desk.browsing_archive.set(true)>
            {t!("archive")}
        </button>
        <hr />
        {recent}
        <button on:click=move |_| library.managing.set(true)>{t!("projects-all")}</button>
        <button on:click=move |_| library.open_demo()>{t!("load-demo")}</button>
    }
}

#[component]
fn RenameForm(is_renaming: RwSignal<bool>) -> impl IntoView {
    let store = use_store();
    let name = RwSignal::new(store.read(Project::title));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = name.get();
        store.act(move |project| project.rename(&name));
        is_renaming.set(false);
    };
    view! {
        <form class="row" on:submit=submit>
            <input
                class="field wide writers"
                dir="auto"
                aria-label=t!("project-name")
                maxlength=limits::NAME_LENGTH
                bind:value=name
                on:focus:target=|event| event.target().select()
            />
            <button class="primary">{t!("save")}</button>
        </form>
    }
}
