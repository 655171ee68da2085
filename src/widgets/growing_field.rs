use super::is_plain_enter;
use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

/// More than this always fills the field.
const SIZING_LENGTH: usize = 2000;

/// A field that grows with its text. Enter submits it, and Shift+Enter breaks the line.
#[component]
pub fn GrowingField(
    #[prop(into)] text: Signal<String>,
    element: NodeRef<Textarea>,
    label: String,
    #[prop(optional)] placeholder: Option<String>,
    /// What an on-screen keyboard calls Enter.
    #[prop(default = "send")]
    enter_hint: &'static str,
    on_input: Box<dyn Fn(Event) + Send>,
    on_enter: Box<dyn Fn() + Send>,
) -> impl IntoView {
    // A hidden copy gives the field its height. Laying out all of a long text twice would slow each key.
    let sizing_text = move || text.read().chars().take(SIZING_LENGTH).collect::<String>();
    let on_key = move |event: KeyboardEvent| {
        if is_plain_enter(&event) {
            event.prevent_default();
            event.stop_propagation();
            on_enter();
        }
    };
    view! {
        <div class="growing" data-text=sizing_text>
            <textarea
                node_ref=element
                rows="1"
                dir="auto"
                enterkeyhint=enter_hint
                aria-label=label
                placeholder=placeholder
                prop:value=text
                on:input=on_input
                on:keydown=on_key
            ></textarea>
        </div>
    }
}
