//! Choosing a coach.

use super::connection::{Connection, Session};
use super::notices::SignIn;
use super::server_form::{ServerForm, last_server};
use super::use_coach;
use leptos::prelude::*;
use mindmap_coach::Choice;
use std::mem::discriminant;

#[component]
pub fn CoachSettings() -> impl IntoView {
    let connection = use_coach().connection;
    let is_hosted = Memo::new(move |_| connection.choice() == Choice::WritingTools);
    view! {
        <section class="coach-settings">
            <h3 id="coach-heading">{t!("coach-heading")}</h3>
            {(!cfg!(gated)).then(|| view! { <Choices connection /> })}
            {move || is_hosted.get().then(|| view! { <Account connection /> })}
        </section>
    }
}

#[component]
fn Choices(connection: Connection) -> impl IntoView {
    let option = |(key, choice): (&str, fn() -> Choice)| {
        let kind = discriminant(&choice());
        view! {
            <label class="coach-option">
                <input
                    type="radio"
                    name="coach"
                    prop:checked=move || discriminant(&connection.choice()) == kind
                    on:change=move |_| connection.choose(choice())
                />
                <span>{t!(key)}</span>
                <span class="hint">{t!(&format!("{key}-hint"))}</span>
            </label>
        }
    };
    let options: [(_, fn() -> Choice); 3] = [
        ("coach-practice", || Choice::Practice),
        ("coach-writing-tools", || Choice::WritingTools),
        ("coach-custom", || Choice::Custom(last_server())),
    ];
    let is_custom = Memo::new(move |_| matches!(connection.choice(), Choice::Custom(_)));
    view! {
        <div role="radiogroup" aria-labelledby="coach-heading">{options.map(option)}</div>
        {move || is_custom.get().then(|| view! { <ServerForm connection /> })}
    }
}

#[component]
fn Account(connection: Connection) -> impl IntoView {
    let is_signed_in = move || matches!(connection.session(), Session::SignedIn(_));
    let disconnect = move || view! { <button on:click=move |_| connection.disconnect()>{t!("disconnect")}</button> };
    view! {
        <div class="row">
            <span>{move || t!(if is_signed_in() { "account-connected" } else { "account-none" })}</span>
            <span class="push">
                <Show when=is_signed_in fallback=SignIn>{disconnect}</Show>
            </span>
        </div>
    }
}
