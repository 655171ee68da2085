//! The page's text selection.

use leptos::prelude::*;

pub fn select_button(message: &str, _selector: &'static str) -> AnyView {
    super::button(message, "link", || ())
}
