//! The Dictate button, what is being heard, and the notice before the first use.

use crate::platform::speech;
use crate::runtime::{dispatch, model, peek};
use crate::widgets::intent_button;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::dictation::{DictationIntent, Heard};
use mindmap_app::navigation::{Dialog, NavigationIntent};

/// Nothing, where the browser has no dictation. `listening` draws [`listening`].
pub fn button(listening: fn() -> AnyView) -> AnyView {
    let recording = model(App::recording);
    let button = || {
        view! {
            <button
                class="quiet dictate"
                aria-pressed=move || recording.read().is_some().to_string()
                on:click=|_| dispatch(DictationIntent::Toggle)
            >
                {t!("dictate")}
            </button>
            <For
                each=move || recording.get()
                key=|&recording| recording
                children=move |_| listening()
            />
        }
    };
    speech::is_offered().then(button).into_any()
}

/// The microphone is open for as long as this is shown.
pub fn listening() -> AnyView {
    let Some(recording) = peek(App::recording) else { return ().into_any() };
    let report = move |heard| dispatch(DictationIntent::Hear(recording, heard));
    let microphone = speech::open(report);
    if microphone.is_none() {
        report(Heard::Failure(String::new()));
        report(Heard::End);
    }
    StoredValue::new_local(microphone);
    view! {
        <p class="hint hearing" dir="auto">
            {model(App::dictation_status)}
        </p>
    }
    .into_any()
}

pub fn consent() -> AnyView {
    view! {
        <p class="question">{t!("dictation-notice")}</p>
        <p class="question">{t!("dictation-review")}</p>
        <div class="row">
            {intent_button("dictation-agree", "primary", || DictationIntent::Agree)}
            {intent_button(
                "cancel",
                "",
                || NavigationIntent::CloseDialog(Dialog::DictationConsent),
            )}
        </div>
    }
    .into_any()
}
