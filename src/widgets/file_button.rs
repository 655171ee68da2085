use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

/// A file input that looks like a button. `name` is its accessible name, and holds `text`'s words.
#[component]
pub fn FileButton(
    name: String,
    #[prop(optional)] text: Option<String>,
    accept: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_file: Callback<File>,
) -> impl IntoView {
    let on_change = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let file = input.files().and_then(|files| files.get(0));
        // Cleared, so that choosing the same file again is a change too.
        input.set_value("");
        if let Some(file) = file {
            on_file.run(file);
        }
    };
    view! {
        <label class=format!("button file {class}")>
            {text.unwrap_or_else(|| name.clone())}
            <input type="file" aria-label=name accept=accept on:change=on_change />
        </label>
    }
}
