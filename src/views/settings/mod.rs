//! The Settings dialog, and the controls in the header that belong with it.

mod coach;
mod level;
mod server_form;
mod study;

pub use level::{LevelPicker, level_explanations};
pub use study::StudyChip;

use crate::platform::locale::LANGUAGES;
use crate::runtime::{dispatch, model, peek};
use crate::widgets::dialog_button;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::navigation::Dialog;
use mindmap_app::settings::SettingsIntent;

pub fn settings() -> AnyView {
    view! {
        <coach::CoachSettings />
        <ProjectSettings />
        <LanguageSettings />
        <study::StudySettings />
    }
    .into_any()
}

#[component]
fn ProjectSettings() -> impl IntoView {
    view! {
        <section>
            <h3>{t!("this-project")}</h3>
            <label class="row">
                <input
                    type="checkbox"
                    prop:checked=model(App::adopts_suggestions)
                    on:change=|event| dispatch(
                        SettingsIntent::SetAdoption(event_target_checked(&event)),
                    )
                />
                {t!("adoption")}
            </label>
            <p class="hint">{t!("adoption-hint")}</p>
        </section>
    }
}

#[component]
fn LanguageSettings() -> impl IntoView {
    let chosen = peek(App::chosen_language);
    let option = |&(tag, name): &(&'static str, &'static str)| {
        view! {
            <option value=tag lang=tag selected=chosen.as_deref() == Some(tag)>
                {name}
            </option>
        }
    };
    view! {
        <section>
            <h3>{t!("language")}</h3>
            <select
                aria-label=t!("language")
                on:change=|event| dispatch(SettingsIntent::SetLanguage(event_target_value(&event)))
            >
                <option value="">{t!("language-browser")}</option>
                {LANGUAGES.iter().map(option).collect_view()}
            </select>
            <p class="hint">{t!("language-hint")}</p>
            <div class="row">{dialog_button("reading", "", Dialog::Reading)}</div>
        </section>
    }
}
