//! Dictation. It adds to the composer's text, and has no way to send it.

mod dictation;

use crate::platform::speech;
use dictation::Dictation;
use leptos::prelude::*;

/// A button, where the browser offers dictation. `on_text` is given `text` with the new words.
#[component]
pub fn Dictate(
    text: RwSignal<String>,
    #[prop(into)] on_text: Callback<(String,)>,
) -> impl IntoView {
    let is_on = RwSignal::new(false);
    let dictation = move || {
        lazy_view!(extras, (is_on: RwSignal<bool>, text: RwSignal<String>, on_text: Callback<(String,)>) => {
            view! { <Dictation is_on text on_text /> }
        })
    };
    speech::is_offered().then(|| {
        view! {
            <button class="quiet dictate" aria-pressed=move || is_on.get().to_string() on:click=move |_| is_on.set(!is_on.get())>
                {t!("dictate")}
            </button>
            {move || is_on.get().then(dictation)}
        }
    })
}
