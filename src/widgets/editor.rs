use super::{GrowingField, is_composing};
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// A field that opens in place. The app holds the text.
#[component]
pub fn Editor(
    #[prop(into)] text: Signal<String>,
    label: String,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(into)] on_enter: Callback<()>,
    #[prop(into)] on_escape: Callback<()>,
) -> impl IntoView {
    let element = NodeRef::<html::Textarea>::new();
    element.on_load(|field| _ = field.focus());
    let on_key = move |event: KeyboardEvent| {
        event.stop_propagation();
        if event.key() == "Escape" && !is_composing(&event) {
            on_escape.run(());
        }
    };
    view! {
        <div class="editor" on:keydown=on_key>
            <GrowingField
                text
                element
                label
                enter_hint="done"
                on_input=Box::new(move |event| _ = on_input.try_run((event_target_value(&event),)))
                on_enter=Box::new(move || on_enter.run(()))
            />
        </div>
    }
}
