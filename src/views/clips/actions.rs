//! The buttons that act on one clip or on a batch.

use crate::runtime::{model, read};
use crate::widgets::{self, intent_button};
use leptos::prelude::*;
use mindmap_app::clips::{ClipAction, ClipsIntent, Subject, SubjectModel};

pub fn action(subject: Subject, message: &str, class: &'static str, action: ClipAction) -> AnyView {
    intent_button(message, class, move || ClipsIntent::Act(subject, action))
}

/// The choices under More.
pub fn menu_choices(subject: Subject) -> Vec<AnyView> {
    let SubjectModel { is_pinned, is_in_project } = read(|app| app.clip_subject(subject));
    let pin = if is_pinned { "clip-unpin" } else { "clip-pin" };
    let show_in = if is_in_project { "clip-move-here" } else { "clip-move-project" };
    vec![
        action(subject, "ask-aside", "", ClipAction::AskAside),
        action(subject, "clip-branch", "", ClipAction::StartBranch),
        action(subject, "add-as-card", "", ClipAction::AddAsCards),
        action(subject, pin, "", ClipAction::Pin(!is_pinned)),
        action(subject, show_in, "", ClipAction::ShowInProject(!is_in_project)),
        action(subject, "clip-trash", "danger", ClipAction::Trash),
    ]
}

pub fn trash_buttons(subject: Subject) -> AnyView {
    (action(subject, "restore", "small", ClipAction::Restore), erase_button(subject, "clip-erase"))
        .into_any()
}

pub fn erase_button(subject: Subject, message: &'static str) -> AnyView {
    let is_asking = model(move |app| app.is_about_to_erase(subject));
    widgets::erase_button(
        move || t!(if is_asking.get() { "clip-erase-sure" } else { message }),
        move || ClipsIntent::Act(subject, ClipAction::Erase),
        || ClipsIntent::CancelErase,
    )
}
