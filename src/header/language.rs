use crate::messages::{self, LANGUAGES};
use leptos::prelude::*;

#[component]
pub fn LanguageSettings() -> impl IntoView {
    let chosen = messages::chosen();
    let option = |&(tag, name): &(&'static str, &'static str)| {
        view! { <option value=tag lang=tag selected=chosen.as_deref() == Some(tag)>{name}</option> }
    };
    view! {
        <section>
            <h3>{t!("language")}</h3>
            <select aria-label=t!("language") on:change=|event| messages::choose(&event_target_value(&event))>
                <option value="">{t!("language-browser")}</option>
                {LANGUAGES.iter().map(option).collect_view()}
            </select>
            <p class="hint">{t!("language-hint")}</p>
        </section>
    }
}
