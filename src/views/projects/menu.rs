//! The project's title, and the menu under it.

use crate::runtime::{dispatch, model, peek};
use crate::widgets::{dialog_button, focus_when_drawn, intent_button};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::navigation::Dialog;
use mindmap_app::projects::{ProjectRow, ProjectsIntent};
use mindmap_core::limits;
use web_sys::SubmitEvent;

/// It is the page's title too.
pub fn title() -> Memo<String> {
    let title = model(App::project_title);
    Effect::new(move || document().set_title(&format!("{} · Mindmap", title.read())));
    title
}

pub fn menu(demo_button: fn() -> AnyView) -> AnyView {
    let recent = model(App::recent_projects);
    let entry = |ProjectRow { id, title, .. }| {
        view! {
            <button class="writers" dir="auto" on:click=move |_| dispatch(ProjectsIntent::Open(id))>
                {title}
            </button>
        }
    };
    let delete = |id| intent_button("project-delete", "", move || ProjectsIntent::Delete(id));
    view! {
        {intent_button("project-new", "", || ProjectsIntent::New)}
        {dialog_button("project-rename", "", Dialog::RenameProject)}
        {dialog_button("brief", "", Dialog::Brief)}
        {intent_button("project-duplicate", "", || ProjectsIntent::Duplicate)}
        {peek(App::project_id).map(delete)}
        {peek(App::has_archive).then(|| dialog_button("archive", "", Dialog::Archive))}
        <hr />
        {move || recent.get().into_iter().map(entry).collect_view()}
        {dialog_button("projects-all", "", Dialog::Projects)}
        {demo_button()}
    }
    .into_any()
}

pub fn rename_form() -> AnyView {
    let original = peek(App::project_title);
    let name = RwSignal::new(original.clone());
    focus_when_drawn("dialog input".into());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch(ProjectsIntent::Rename { original: original.clone(), typed: name.get() });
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
    .into_any()
}
