//! Small controls that several panes share.

mod dialog;
mod file_button;
mod keys;
mod menu;

pub use dialog::Dialog;
pub use file_button::FileButton;
pub use keys::{is_composing, is_plain_enter, is_shortcut, is_typing};
pub use menu::Menu;

use crate::wording;
use leptos::prelude::*;
use mindmap_core::Origin;

/// A provenance label. The writer's own work has none.
#[component]
pub fn Badge(origin: Origin) -> impl IntoView {
    wording::label(&origin)
        .map(|label| view! { <span class="badge" class:ai=origin.is_ai()>{label}</span> })
}
