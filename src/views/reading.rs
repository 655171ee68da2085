//! The dialog that turns on Read in my language, and says where the text will go.

use crate::runtime::{dispatch, model, peek};
use crate::widgets::intent_button;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::translation::{LANGUAGES, ReadingIntent};

pub fn reading() -> AnyView {
    let offer = model(App::reading_offer);
    let chosen = peek(App::reading_language);
    let option = |&(tag, name): &(&'static str, &'static str)| {
        view! {
            <option value=tag lang=tag selected=tag == chosen>
                {name}
            </option>
        }
    };
    view! {
        <p class="question">{t!("reading-explanation")}</p>
        <label class="row">
            {t!("reading-language")}
            <select on:change=|event| dispatch(
                ReadingIntent::SetLanguage(event_target_value(&event)),
            )>{LANGUAGES.iter().map(option).collect_view()}</select>
        </label>
        <p class="question">{move || offer.read().destination.join(" ")}</p>
        <div class="row">
            <button
                class="primary"
                disabled=move || !offer.read().is_possible
                on:click=|_| dispatch(ReadingIntent::Start)
            >
                {t!("reading-start")}
            </button>
            {peek(App::is_reading)
                .then(|| intent_button("reading-stop", "", || ReadingIntent::Stop))}
        </div>
    }
    .into_any()
}
