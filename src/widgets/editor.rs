use super::{is_composing, is_plain_enter};
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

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
        <div class="growing editor" data-text=text>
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
