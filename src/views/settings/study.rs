//! Joining and leaving a study.

use crate::runtime::{dispatch, model};
use crate::widgets::{intent_button, labelled_button};
use leptos::prelude::*;
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::study::StudyIntent;
use mindmap_core::Study;
use web_sys::SubmitEvent;

#[component]
pub fn StudyChip() -> impl IntoView {
    let label = model(|app| Some(t!("study-chip", participant = &*app.study()?.participant)));
    let open = || dispatch(NavigationIntent::OpenDialog(Dialog::Settings));
    move || label.get().map(|label| labelled_button(label, "study small", Box::new(open)))
}

#[component]
pub fn StudySettings() -> impl IntoView {
    let study = model(|app| app.study().cloned());
    let controls = move || study.get().map_or_else(join_form, joined);
    view! {
        <section>
            <h3>{t!("study")}</h3>
            {controls}
        </section>
    }
}

fn joined(Study { participant, level }: Study) -> AnyView {
    view! {
        <div class="row">
            <span>{t!("study-joined", participant = &*participant, level = level.number())}</span>
            {intent_button("study-leave", "push", || StudyIntent::Leave)}
        </div>
    }
    .into_any()
}

fn join_form() -> AnyView {
    let code = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch(StudyIntent::Join(code.get()));
    };
    view! {
        <p class="hint">{t!("study-hint")}</p>
        <form class="row" on:submit=submit>
            <input class="field" aria-label=t!("study-code") placeholder="P07-2" bind:value=code />
            <button>{t!("study-join")}</button>
        </form>
    }
    .into_any()
}
