//! Choosing a coach.

use super::server_form::ServerForm;
use crate::platform::browser_model;
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{intent_button, sign_in_problem};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::coach::{ConnectionIntent, ServerIntent, SignIn};
use mindmap_coach::Choice;

#[component]
pub fn CoachSettings() -> impl IntoView {
    let is_practice = model(|app| *app.coach_choice() == Choice::Practice);
    let is_hosted = model(|app| *app.coach_choice() == Choice::WritingTools);
    let is_browser = model(|app| *app.coach_choice() == Choice::Browser);
    let browser =
        move || option("coach-browser", is_browser, || dispatch(ConnectionIntent::UseBrowser));
    let is_own = model(|app| matches!(app.coach_choice(), Choice::Custom(_)));
    let choices = move || {
        view! {
            <div role="radiogroup" aria-labelledby="coach-heading">
                {option(
                    "coach-practice",
                    is_practice,
                    || dispatch(ConnectionIntent::UsePracticeCoach),
                )}
                {option(
                    "coach-writing-tools",
                    is_hosted,
                    || dispatch(ConnectionIntent::UseWritingTools),
                )}
                {(browser_model::exists() || is_browser.get_untracked()).then(browser)}
                {option("coach-custom", is_own, || dispatch(ServerIntent::UseOwnServer))}
            </div>
        }
    };
    view! {
        <section class="coach-settings">
            <h3 id="coach-heading">{t!("coach-heading")}</h3>
            {peek(App::can_choose_coach).then(choices)}
            {move || is_own.get().then(ServerForm)}
            {move || is_hosted.get().then(Account)}
        </section>
    }
}

fn option(message: &str, is_chosen: Memo<bool>, choose: fn()) -> AnyView {
    view! {
        <label class="coach-option">
            <input type="radio" name="coach" prop:checked=is_chosen on:change=move |_| choose() />
            <span>{t!(message)}</span>
            <span class="hint">{t!(&format!("{message}-hint"))}</span>
        </label>
    }
    .into_any()
}

#[component]
fn Account() -> impl IntoView {
    let is_signed_in = model(App::is_signed_in);
    let action = move || match is_signed_in.get() {
        true => intent_button("disconnect", "", || ConnectionIntent::Disconnect),
        false => intent_button("sign-in", "primary", || SignIn),
    };
    view! {
        <div class="row">
            <span>
                {move || t!(if is_signed_in.get() { "account-connected" } else { "account-none" })}
            </span>
            <span class="push">{action}</span>
        </div>
        {sign_in_problem()}
    }
}
