//! The bar across the top.

mod archive;
mod language;
mod level;
mod projects;
mod settings;

use crate::coach::CoachBadge;
use crate::exchange::{CopyMap, ExportMenu, ImportMap};
use crate::store::{Saving, use_store};
use archive::Archive;
use leptos::prelude::*;
use level::LevelPicker;
use projects::ProjectMenu;
use settings::{SettingsButtons, SettingsDialog};

#[component]
pub fn Header() -> impl IntoView {
    let store = use_store();
    let (is_unfolded, is_setting) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <header class="header" class:unfolded=is_unfolded>
            <h1>"Mindmap"</h1>
            <ProjectMenu />
            <span class="hint saved">{move || (store.saving() == Saving::Saved).then(|| t!("saved"))}</span>
            <button class="coach-choice quiet" on:click=move |_| is_setting.set(true)><CoachBadge /></button>
            <button
                class="quiet more"
                aria-expanded=move || is_unfolded.get().to_string()
                on:click=move |_| is_unfolded.update(|it| *it = !*it)
            >
                {t!("more")}
            </button>
            <div class="tools">
                <LevelPicker />
                <CopyMap />
                <ImportMap />
                <ExportMenu />
                <SettingsButtons is_open=is_setting />
            </div>
            <SettingsDialog is_open=is_setting />
            <Archive />
        </header>
    }
}
