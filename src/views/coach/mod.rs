//! What the page says about the coach: who it is, the way in, and what stands in its way.

mod connect;
mod document;

pub use connect::connect_dialog;
pub use document::{WaitingDocument, document_question};

use crate::runtime::{dispatch, model};
use crate::widgets::{intent_button, obstacle};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::coach::{OpenConnectDialog, Screen, SignIn};
use mindmap_app::navigation::{Dialog, NavigationIntent};

#[component]
pub fn CoachBadge() -> impl IntoView {
    let badge = model(App::coach_badge);
    let name = move || badge.get().name;
    view! {
        <button
            class="coach-choice quiet"
            on:click=|_| dispatch(NavigationIntent::OpenDialog(Dialog::Settings))
        >
            <span class="badge coach-badge" class:ai=move || badge.read().is_ai title=name>
                {name}
            </span>
        </button>
    }
}

#[component]
pub fn CoachNotices() -> impl IntoView {
    let notices = model(App::coach_notices);
    let offers_ai = model(App::is_practising);
    let invitation = || {
        view! {
            <p class="hint invitation">
                {t!("practice-is-answering")}" "
                {intent_button("connect-ai", "link", || OpenConnectDialog)}
            </p>
        }
    };
    let remark = |text: String| view! { <p class="coach-notice">{text}</p> };
    view! {
        <div class="coach-notices" aria-live="polite">
            {move || notices.get().obstacle.map(obstacle)}
            {move || notices.get().remarks.into_iter().map(remark).collect_view()}
        </div>
        {move || offers_ai.get().then(invitation)}
    }
}

/// Stands in for the app until the writer has been let in.
#[component]
pub fn ConnectScreen(screen: Screen) -> impl IntoView {
    let body = match screen {
        Screen::Connect(denial) => view! {
            <p>{t!("connect-pitch")}</p>
            {denial
                .map(|reason| {
                    view! {
                        <p class="coach-notice urgent" role="alert">
                            {reason}
                        </p>
                    }
                })}
            {intent_button("sign-in", "primary", || SignIn)}
            <p class="hint">{t!("connect-launcher")}</p>
            <p class="hint">{t!("connect-privacy")}</p>
        }
        .into_any(),
        Screen::Connecting | Screen::App => {
            view! { <p role="status">{t!("connect-waiting")}</p> }.into_any()
        }
    };
    view! {
        <main class="connect">
            <h1>{t!("connect-title")}</h1>
            {body}
        </main>
    }
}
