//! Small controls that several panes share.

mod dialog;
mod drawn;
mod editor;
mod file_button;
mod keys;
mod listening;
mod menu;

pub use dialog::Dialog;
pub use drawn::{after_effects, focus_when_drawn, is_focus_lost, scroll_to, when_drawn};
pub use editor::{Editor, fits};
pub use file_button::FileButton;
pub use keys::{is_composing, is_plain_enter, is_shortcut, is_typing, logical_key};
pub use listening::{on, on_resize};
pub use menu::Menu;

use crate::wording;
use leptos::prelude::*;
use mindmap_app::marks;
use mindmap_core::{Origin, Span};

/// A button named by a message. They all share one view type, which keeps the wasm small.
pub fn button(message: &str, class: &'static str, run: impl Fn() + 'static) -> AnyView {
    labelled_button(t!(message), class, Box::new(run))
}

pub fn labelled_button(label: String, class: &'static str, run: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" class=class on:click=move |_| run()>{label}</button> }.into_any()
}

/// A provenance label. The writer's own work has none.
#[component]
pub fn Badge(origin: Origin) -> impl IntoView {
    wording::label(&origin)
        .map(|label| view! { <span class="badge" class:ai=origin.is_ai()>{label}</span> })
}

/// A link in a line of text. Arrows do not turn round by themselves where text runs right to left.
pub fn arrow(label: &str) -> AnyView {
    let head = || view! { <span class="arrow">"→"</span> };
    let labelled =
        (!label.is_empty()).then(|| view! { " "<bdi>{label.to_owned()}</bdi>" "{head()} });
    (head(), labelled).into_any()
}

/// `text` with some of its words marked in amber.
pub fn marked(text: &str, marks: &[Span]) -> AnyView {
    let stretch = |(text, is_marked): (&str, bool)| match text.to_owned() {
        text if is_marked => view! { <mark>{text}</mark> }.into_any(),
        text => text.into_any(),
    };
    marks::stretches(text, marks).into_iter().map(stretch).collect_view().into_any()
}
