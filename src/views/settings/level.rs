//! Choosing the level.

use crate::runtime::{dispatch, model, peek};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::settings::{SettingsIntent, level_explanation, level_name};
use mindmap_core::Level;

#[component]
pub fn LevelPicker() -> impl IntoView {
    let current = model(App::level);
    let levels = model(App::levels);
    let choose = |event| {
        if let Some(level) = event_target_value(&event).parse().ok().and_then(Level::from_number) {
            dispatch(SettingsIntent::SetLevel(level));
        }
    };
    let option = move |level: Level| {
        view! {
            <option value=level.number() prop:selected=move || current.get() == level>
                {level_name(level)}
            </option>
        }
    };
    view! {
        <div class="level">
            <select
                aria-label=t!("level")
                title=move || level_explanation(current.get())
                disabled=model(|app| app.study().is_some())
                on:change=choose
            >
                {move || levels.get().into_iter().map(option).collect_view()}
            </select>
            <button
                class="quiet"
                aria-label=t!("levels-explain")
                on:click=|_| dispatch(NavigationIntent::OpenDialog(Dialog::Levels))
            >
                "?"
            </button>
        </div>
    }
}

pub fn level_explanations() -> AnyView {
    let entry = |level| {
        view! {
            <section>
                <h3>{level_name(level)}</h3>
                <p class="hint">{level_explanation(level)}</p>
            </section>
        }
    };
    view! {
        <p class="hint">{t!("levels-hint")}</p>
        {peek(App::levels).into_iter().map(entry).collect_view()}
    }
    .into_any()
}
