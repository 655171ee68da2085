use crate::runtime::open_files;
use leptos::prelude::*;
use mindmap_app::import_export::Destination;
use web_sys::{Event, HtmlInputElement};

/// A file input that looks like a button, named by a message.
pub fn file_button(message: &str, class: &'static str, destination: Destination) -> AnyView {
    let on_change = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = input.files() {
            open_files(files, destination, false);
        }
        // Cleared, so that choosing the same file again is a change too.
        input.set_value("");
    };
    // Beside the draft there is little room, and no need to say what it is for.
    let text = t!(if destination == Destination::Draft { "open-draft-short" } else { message });
    view! {
        <label class=format!(
            "button file {class}",
        )>
            {text}
            <input
                type="file"
                multiple
                aria-label=t!(message)
                accept=destination.extensions()
                on:change=on_change
            />
        </label>
    }
    .into_any()
}
