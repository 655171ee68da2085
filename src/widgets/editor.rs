use super::{is_composing, is_plain_enter};
use leptos::html;
use leptos::prelude::*;
use mindmap_core::EditError;
use mindmap_core::limits::exceeds;
use web_sys::KeyboardEvent;

/// A field that opens in place and grows with its text. Enter finishes and Escape cancels.
#[component]
pub fn Editor(
    text: RwSignal<String>,
    label: String,
    limit: usize,
    /// Told whether to keep the text.
    #[prop(into)]
    on_close: Callback<bool>,
) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    field.on_load(|field| _ = field.focus());
    let on_key = move |event: KeyboardEvent| {
        event.stop_propagation();
        if is_plain_enter(&event) {
            event.prevent_default();
            if fits(&text.read_untracked(), limit) {
                on_close.run(true);
            }
        } else if event.key() == "Escape" && !is_composing(&event) {
            on_close.run(false);
        }
    };
    view! {
        <div class="growing editor" data-text=text>
            <textarea node_ref=field rows="1" dir="auto" enterkeyhint="done" aria-label=label bind:value=text on:keydown=on_key></textarea>
        </div>
    }
}

/// Whether `text` is within `limit`. If not, the writer is told, and the text should stay put.
pub fn fits(text: &str, limit: usize) -> bool {
    let is_too_long = exceeds(text, limit);
    if is_too_long {
        crate::notice::notify(crate::wording::edit_error(EditError::TooLong { limit }));
    }
    !is_too_long
}
