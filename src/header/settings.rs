use super::language::LanguageSettings;
use crate::coach::CoachSettings;
use crate::store::{Topic, use_store};
use crate::study::{StudySettings, use_study};
use crate::widgets::Dialog;
use leptos::prelude::*;
use mindmap_core::Project;

#[component]
pub fn SettingsButtons(is_open: RwSignal<bool>) -> impl IntoView {
    let study = use_study();
    let study_chip = move || {
        let label = t!("study-chip", participant = study.get()?.participant);
        Some(
            view! { <button class="study small" on:click=move |_| is_open.set(true)>{label}</button> },
        )
    };
    view! {
        {study_chip}
        <button class="quiet" on:click=move |_| is_open.set(true)>{t!("settings")}</button>
    }
}

#[component]
pub fn SettingsDialog(is_open: RwSignal<bool>) -> impl IntoView {
    view! { <Dialog open=is_open title=t!("settings")>{lazy_view!(extras, () => Sections())}</Dialog> }
}

#[component]
fn Sections() -> impl IntoView {
    let store = use_store();
    let set_adoption = move |event| {
        let adopts = event_target_checked(&event);
        store.act(move |project| project.set_adoption(adopts));
    };
    view! {
        <CoachSettings />
        <section>
            <h3>{t!("this-project")}</h3>
            <label class="row">
                <input
                    type="checkbox"
                    prop:checked=move || store.watch(Topic::Settings, Project::adopts_suggestions)
                    on:change=set_adoption
                />
                {t!("adoption")}
            </label>
            <p class="hint">{t!("adoption-hint")}</p>
        </section>
        <LanguageSettings />
        <StudySettings />
    }
}
