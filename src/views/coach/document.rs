//! The question about the launcher's document, and the reminder that it is still waiting.

use crate::runtime::{dispatch, model, peek};
use crate::widgets::{after_effects, dialog_button, intent_button};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::coach::{DocumentIntent, DocumentOffer};
use mindmap_app::navigation::{Dialog, NavigationIntent};

pub fn document_question() -> AnyView {
    let Some(DocumentOffer { document, project, is_own_project }) = peek(App::document_offer)
    else {
        return ().into_any();
    };
    let new = ("document-new", DocumentIntent::StartProject);
    let (question, first, second) = if is_own_project {
        ("document-changed", ("document-update", DocumentIntent::UseAsDraft), new)
    } else {
        ("document-brought", new, ("document-use", DocumentIntent::UseAsDraft))
    };
    let primary = NodeRef::<html::Button>::new();
    primary.on_load(|button| after_effects(move || _ = button.focus()));
    view! {
        <p class="question" dir="auto">
            {t!(question, document = document, project = project)}
        </p>
        <div class="row">
            <button class="primary" node_ref=primary on:click=move |_| dispatch(first.1)>
                {t!(first.0)}
            </button>
            {intent_button(second.0, "", move || second.1)}
            {intent_button(
                "document-later",
                "quiet",
                || NavigationIntent::CloseDialog(Dialog::LaunchDocument),
            )}
        </div>
    }
    .into_any()
}

#[component]
pub fn WaitingDocument() -> impl IntoView {
    let offer = model(|app| {
        app.document_offer().filter(|_| app.open_dialog() != Some(Dialog::LaunchDocument))
    });
    let banner = |offer: DocumentOffer| {
        view! {
            <div class="banner" role="status">
                <span dir="auto">{t!("document-waiting", document = offer.document)}</span>
                {dialog_button("document-choose", "", Dialog::LaunchDocument)}
                {intent_button("document-discard", "", || DocumentIntent::Discard)}
            </div>
        }
    };
    move || offer.get().map(banner)
}
