use super::{is_composing, is_plain_enter};
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// More than this always fills a growing field.
const SIZING_LENGTH: usize = 2000;

/// The hidden copy of a growing field's text, which gives the field its height. Laying out all of
/// a long text twice would slow each key.
pub fn sizing_text(text: &str) -> String {
    text.chars().take(SIZING_LENGTH).collect()
}

/// A field that opens in place and grows with its text. The app holds the text.
#[component]
pub fn Editor(
    #[prop(into)] text: Signal<String>,
    label: String,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(into)] on_enter: Callback<()>,
    #[prop(into)] on_escape: Callback<()>,
) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    field.on_load(|field| _ = field.focus());
    let on_key = move |event: KeyboardEvent| {
        event.stop_propagation();
        if is_plain_enter(&event) {
            event.prevent_default();
            on_enter.run(());
        } else if event.key() == "Escape" && !is_composing(&event) {
            on_escape.run(());
        }
    };
    view! {
        <div class="growing editor" data-text=move || sizing_text(&text.read())>
            <textarea
                node_ref=field
                rows="1"
                dir="auto"
                enterkeyhint="done"
                aria-label=label
                prop:value=text
                on:input=move |event| _ = on_input.try_run((event_target_value(&event),))
                on:keydown=on_key
            ></textarea>
        </div>
    }
}
