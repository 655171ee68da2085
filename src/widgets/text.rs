//! Labels, marks and errors.

use super::intent_button;
use crate::runtime::{dispatch, model};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::coach::{ConnectionIntent, ErrorMessage, Obstacle, SignIn, Trial};
use mindmap_app::{marks, wording};
use mindmap_canvas::Marks;
use mindmap_core::{Origin, Role, Span};

/// A provenance label. The writer's own work has none.
#[component]
pub fn Badge(origin: Origin) -> impl IntoView {
    wording::label(&origin).map(|label| {
        view! {
            <span class="badge" class:ai=origin.is_ai()>
                {label}
            </span>
        }
    })
}

/// For how many of a parent's children "Grouped by the coach" holds, if not for all.
pub fn grouped_share(marks: &Marks) -> Option<AnyView> {
    Some(view! { <span class="badge">{marks.grouped_share()?}</span> }.into_any())
}

/// What a card is in the argument.
pub fn role_label(role: Role) -> AnyView {
    view! {
        <span class="role" data-role=role.name()>
            {wording::role(role)}
        </span>
    }
    .into_any()
}

/// A link in a line of text. Arrows do not turn round by themselves where text runs right to left.
pub fn arrow(label: &str) -> AnyView {
    let head = || view! { <span class="arrow">"→"</span> };
    let labelled = (!label.is_empty()).then(|| {
        view! {
            " "
            <bdi>{label.to_owned()}</bdi>
            " "
            {head()}
        }
    });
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

pub fn error_message(ErrorMessage { reason, detail }: ErrorMessage) -> AnyView {
    let detail = (!detail.is_empty()).then(|| {
        view! {
            <details>
                <summary>{t!("failure-details")}</summary>
                <span dir="auto">{detail}</span>
            </details>
        }
    });
    view! {
        <div class="error-message">
            <p role="alert">{reason}</p>
            {detail}
        </div>
    }
    .into_any()
}

/// How the trial of a model is going.
pub fn trial_status() -> AnyView {
    let trial = model(App::trial);
    let status = move || match trial.get() {
        Trial::Untried => ().into_any(),
        Trial::Running(text) | Trial::Passed(text) => text.into_any(),
        Trial::Failed(message) => error_message(message),
    };
    view! {
        <div role="status" class="trial-status">
            {status}
        </div>
    }
    .into_any()
}

/// Why the last sign-in failed, for a dialog that covers the chat's notice.
pub fn sign_in_problem() -> AnyView {
    let problem = model(App::sign_in_problem);
    (move || problem.get().map(|reason| error_message(reason.into()))).into_any()
}

/// What keeps the writer from the coach, with the way past it.
pub fn obstacle(
    Obstacle { reason, offers_sign_in, can_dismiss, account_page }: Obstacle,
) -> AnyView {
    let change_account = |address: String| {
        view! {
            <a href=address target="_blank" rel="noopener noreferrer">
                {t!("change-account")}
            </a>
        }
    };
    let dismiss = || {
        view! {
            <button
                class="quiet small"
                aria-label=t!("close")
                on:click=|_| dispatch(ConnectionIntent::DismissDenial)
            >
                "✕"
            </button>
        }
    };
    view! {
        <div class="coach-notice urgent">
            <p>{reason}" "{account_page.map(change_account)}</p>
            {offers_sign_in.then(|| intent_button("sign-in", "primary", || SignIn))}
            {can_dismiss.then(dismiss)}
        </div>
    }
    .into_any()
}
