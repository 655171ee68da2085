//! One spell of dictation, after a notice the first time.

use crate::messages::language;
use crate::notice::notify;
use crate::platform::speech::{self, Heard};
use crate::platform::storage;
use crate::widgets::{Dialog, after_effects};
use leptos::prelude::*;
use mindmap_storage::Shelf;

const AGREED: &str = "mindmap.dictation";

#[component]
pub fn Dictation(
    is_on: RwSignal<bool>,
    text: RwSignal<String>,
    on_text: Callback<(String,)>,
) -> impl IntoView {
    let has_agreed = RwSignal::new(storage::local().get(AGREED).is_some());
    let is_asking = RwSignal::new(!has_agreed.get_untracked());
    let agree = move |_| {
        _ = storage::local().set(AGREED, "agreed");
        has_agreed.set(true);
        is_asking.set(false);
    };
    Effect::new(move || {
        if !is_asking.get() && !has_agreed.get() {
            // The dialog must close before it is removed, to hand the focus back.
            after_effects(move || _ = is_on.try_set(false));
        }
    });
    view! {
        <Dialog open=is_asking title=t!("dictation-title")>
            <p class="question">{t!("dictation-notice")}</p>
            <p class="question">{t!("dictation-review")}</p>
            <div class="row">
                <button class="primary" on:click=agree>{t!("dictation-agree")}</button>
                <button on:click=move |_| is_asking.set(false)>{t!("cancel")}</button>
            </div>
        </Dialog>
        {move || has_agreed.get().then(|| view! { <Listening is_on text on_text /> })}
    }
}

/// The microphone is open for as long as this is shown.
#[component]
fn Listening(
    is_on: RwSignal<bool>,
    text: RwSignal<String>,
    on_text: Callback<(String,)>,
) -> impl IntoView {
    let guess = RwSignal::new(String::new());
    let report = move |heard| match heard {
        Heard::Words(words) => {
            _ = text.try_get_untracked().map(|text| on_text.try_run((joined(text, &words),)));
        }
        Heard::Guess(words) => _ = guess.try_set(words),
        Heard::Failure(name) if name == "aborted" => {}
        Heard::Failure(name) => notify(explanation(&name)),
        // The end of an earlier spell must not stop the one after it.
        Heard::End if guess.is_disposed() => {}
        Heard::End => is_on.set(false),
    };
    let microphone = speech::open(report);
    if microphone.is_none() {
        notify(t!("dictation-failed"));
        is_on.set(false);
    }
    StoredValue::new_local(microphone);

    // Sending empties the composer, and the microphone should not stay open through the reply.
    Effect::new(move |was_empty: Option<bool>| {
        let is_empty = text.read().is_empty();
        if is_empty && was_empty == Some(false) {
            is_on.set(false);
        }
        is_empty
    });
    let shown = move || Some(guess.get()).filter(|words| !words.is_empty());
    view! { <p class="hint hearing" dir="auto">{move || shown().unwrap_or_else(|| t!("dictation-listening"))}</p> }
}

fn joined(text: String, words: &str) -> String {
    let is_unspaced = ["ja", "zh"].iter().any(|tag| language().starts_with(tag));
    let needs_space = !is_unspaced && text.ends_with(|last: char| !last.is_whitespace());
    text + if needs_space { " " } else { "" } + words.trim()
}

fn explanation(error: &str) -> String {
    t!(match error {
        "not-allowed" | "service-not-allowed" => "dictation-blocked",
        "audio-capture" => "dictation-no-microphone",
        "no-speech" => "dictation-no-speech",
        "network" => "dictation-network",
        "language-not-supported" => "dictation-language",
        _ => "dictation-failed",
    })
}
