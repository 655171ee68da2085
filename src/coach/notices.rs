//! What the page says about the coach: who it is, why it failed, and what stands in its way.

use super::connection::{Session, hosted_model};
use super::use_coach;
use super::wording::{self, Setback};
use crate::platform::sign_in;
use crate::store::use_store;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_coach::Choice;
use mindmap_core::TurnId;

/// Which coach is answering.
#[component]
pub fn CoachBadge() -> impl IntoView {
    let connection = use_coach().connection;
    let name = move || match connection.choice() {
        Choice::Practice => t!("coach-badge-practice"),
        Choice::Custom(server) if server.model().is_err() => t!("coach-badge-unset"),
        Choice::Custom(server) => t!("coach-badge-custom", model = server.model),
        Choice::WritingTools => {
            let model = connection.allowance.get().substitute.unwrap_or(hosted_model().name);
            t!("coach-badge-writing-tools", model = model)
        }
    };
    let is_ai = move || connection.choice() != Choice::Practice;
    view! { <span class="badge coach-badge" class:ai=is_ai title=name>{name}</span> }
}

/// Why a turn failed.
#[component]
pub fn Failure(turn: TurnId) -> impl IntoView {
    let (coach, key) = (use_coach(), (use_store().id(), turn));
    let setback = Memo::new(move |_| {
        let known = coach.setbacks.read().iter().find(|it| it.0 == key).map(|it| it.1.clone());
        known.unwrap_or_else(|| Setback::new(t!("failure-unknown")))
    });
    move || view! { <SetbackView setback=setback.get() /> }
}

#[component]
pub fn SetbackView(setback: Setback) -> impl IntoView {
    let detail = Some(setback.detail).filter(|detail| !detail.is_empty()).map(|detail| {
        view! { <details><summary>{t!("failure-details")}</summary><span dir="auto">{detail}</span></details> }
    });
    view! { <div class="setback"><p role="alert">{setback.reason}</p>{detail}</div> }
}

#[component]
pub fn SignIn() -> impl IntoView {
    let begin = |_| spawn_local(lazy_task!(coach, () => sign_in::begin()));
    view! { <button class="primary" on:click=begin>{t!("sign-in")}</button> }
}

/// What the writer should know before sending.
#[component]
pub fn CoachNotices() -> impl IntoView {
    let (coach, store) = (use_coach(), use_store());
    let connection = coach.connection;
    // What keeps the writer from the coach, and whether signing in would mend it.
    let obstacle = Memo::new(move |_| match (connection.choice(), connection.denial.get()) {
        (_, Some(denial)) => {
            Some((wording::denial(denial), !matches!(connection.session(), Session::SignedIn(_))))
        }
        _ if coach.can_send() => None,
        (Choice::Custom(_), _) => Some((t!("notice-unset"), false)),
        _ if connection.is_barred.get() => Some((t!("notice-barred"), false)),
        _ => Some((t!("notice-signed-out"), true)),
    });
    let urgent = move |(reason, offers_sign_in): (String, bool)| {
        let dismiss = move || {
            view! { <button class="quiet small" aria-label=t!("close") on:click=move |_| connection.denial.set(None)>"✕"</button> }
        };
        view! {
            <div class="coach-notice urgent">
                <p>{reason}</p>
                {offers_sign_in.then(SignIn)}
                {move || connection.denial.read().is_some().then(dismiss)}
            </div>
        }
    };
    let allowance = Memo::new(move |_| {
        wording::allowance(connection.allowance.get())
            .filter(|_| connection.choice() == Choice::WritingTools)
    });
    let unseen = Memo::new(move |_| {
        let (project, unseen) = coach.unseen.get()?;
        let is_shown = project == store.id() && connection.choice() != Choice::Practice;
        wording::unseen(unseen).filter(|_| is_shown)
    });
    let quiet = |text: Memo<Option<String>>| {
        move || text.get().map(|text| view! { <p class="coach-notice">{text}</p> })
    };
    view! {
        <div class="coach-notices" aria-live="polite">
            {move || obstacle.get().map(urgent)}
            {quiet(allowance)}
            {quiet(unseen)}
        </div>
    }
}
