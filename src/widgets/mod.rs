//! Controls and pieces of text that several views share.

mod card_clipboard;
mod drawn;
mod editor;
mod erase_button;
mod file_button;
mod growing_field;
mod keys;
mod listening;
mod menu;
mod press_guard;
mod quotation;
mod reply;
mod scroll;
mod text;
pub mod text_selection;
mod translation;

pub use card_clipboard::copy_and_paste_cards;
pub use drawn::{
    after_effects, focus_when_drawn, holds_focus, is_focus_lost, scroll_to, when_drawn,
};
pub use editor::Editor;
pub use erase_button::erase_button;
pub use file_button::file_button;
pub use growing_field::GrowingField;
pub use keys::{is_composing, is_plain_enter, is_shortcut, is_typing, logical_key};
pub use listening::{is_within, on, on_resize};
pub use menu::Menu;
pub use press_guard::guard_presses;
pub use quotation::quotation;
pub use reply::{ArrivingReply, Reply};
pub use scroll::Following;
pub use text::{
    Badge, arrow, error_message, grouped_share, marked, obstacle, role_label, sign_in_problem,
    trial_status,
};
pub use text_selection::select_button;
pub use translation::{Beneath, translation};

use crate::runtime::dispatch;
use leptos::prelude::*;
use mindmap_app::Intent;
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::target::Target;

/// A button named by a message. They all share one view type, which keeps the wasm small.
pub fn button(message: &str, class: &'static str, run: impl Fn() + 'static) -> AnyView {
    labelled_button(t!(message), class, Box::new(run))
}

/// A button that sends an intent.
pub fn intent_button<I: Intent>(
    message: &str,
    class: &'static str,
    intent: impl Fn() -> I + 'static,
) -> AnyView {
    button(message, class, move || dispatch(intent()))
}

pub fn dialog_button(message: &str, class: &'static str, dialog: Dialog) -> AnyView {
    intent_button(message, class, move || NavigationIntent::OpenDialog(dialog))
}

/// A link to a place in the project.
pub fn target_link(label: String, target: Target) -> AnyView {
    labelled_button(
        label,
        "link",
        Box::new(move || dispatch(NavigationIntent::Show(target.clone()))),
    )
}

pub fn labelled_button(label: String, class: &'static str, run: Box<dyn Fn()>) -> AnyView {
    view! {
        <button type="button" class=class on:click=move |_| run()>
            {label}
        </button>
    }
    .into_any()
}

pub fn is_touch_screen() -> bool {
    matches!(window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}
