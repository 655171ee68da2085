//! The ways to connect an AI coach, each with where the writer's text would go.

use crate::platform::browser_model;
use crate::runtime::{dispatch, model, peek};
use crate::widgets::{
    dialog_button, intent_button, labelled_button, sign_in_problem, trial_status,
};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::coach::{ConnectIntent, ConnectWay, LocalModel};
use mindmap_app::navigation::Dialog;
use mindmap_coach::Provider;
use web_sys::SubmitEvent;

pub fn connect_dialog() -> AnyView {
    let tried = model(App::tried_way);
    let status = move |way| (move || (tried.get() == Some(way)).then(trial_status)).into_any();
    let browser = move || {
        let action = intent_button("connect-use", "", || ConnectIntent::UseBrowser);
        section("coach-browser", action, status(ConnectWay::Browser))
    };
    let search = intent_button("connect-search", "", || ConnectIntent::SearchThisComputer);
    let found = (local_models(), status(ConnectWay::ThisComputer)).into_any();
    let account = if peek(App::is_signed_in) { "connect-use" } else { "sign-in" };
    view! {
        {browser_model::exists().then(browser)}
        {section("connect-local", search, found)}
        {section(
            "coach-writing-tools",
            intent_button(account, "", || ConnectIntent::UseWritingTools),
            sign_in_problem(),
        )}
        <section class="connect-way">{key_form()}{status(ConnectWay::Key)}</section>
        <p class="hint">{dialog_button("connect-other", "link", Dialog::Settings)}</p>
    }
    .into_any()
}

fn section(message: &str, action: AnyView, outcome: AnyView) -> AnyView {
    view! {
        <section class="connect-way" aria-label=t!(message)>
            <h3>{t!(message)}</h3>
            <p class="hint">{t!(&format!("{message}-hint"))}</p>
            {action}
            {outcome}
        </section>
    }
    .into_any()
}

fn local_models() -> AnyView {
    let models = model(App::local_models);
    let choice = |found: LocalModel| {
        let label = format!("{} · {}", found.provider.name(), found.name);
        let choose = move || dispatch(ConnectIntent::UseLocalModel(found.clone()));
        labelled_button(label, "small", Box::new(choose))
    };
    let progress = move || {
        if models.read().is_searching { Some(t!("local-searching")) } else { models.get().advice }
    };
    view! {
        <div class="row">{move || models.get().found.into_iter().map(choice).collect_view()}</div>
        <p class="hint" role="status">
            {progress}
        </p>
    }
    .into_any()
}

fn key_form() -> AnyView {
    let provider = RwSignal::new(Provider::OpenAi);
    let secret = RwSignal::new(String::new());
    let choose = move |event| {
        let name = event_target_value(&event);
        provider.set(
            Provider::HOSTED
                .into_iter()
                .find(|each| each.name() == name)
                .unwrap_or(Provider::OpenAi),
        );
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch(ConnectIntent::UseKey(provider.get_untracked(), secret.get_untracked()));
    };
    view! {
        <h3>{t!("connect-key")}</h3>
        <p class="hint">
            {move || t!("text-goes-to", service = provider.get().name())}" "{t!("connect-key-hint")}
        </p>
        <form class="row" on:submit=submit>
            <select aria-label=t!("connect-provider") on:change=choose>
                {Provider::HOSTED.map(|provider| view! { <option>{provider.name()}</option> })}
            </select>
            <input
                class="field"
                type="password"
                autocomplete="off"
                required
                aria-label=t!("server-key")
                placeholder=t!("server-key")
                on:input=move |event| secret.set(event_target_value(&event))
            />
            <button>{t!("connect-submit")}</button>
        </form>
    }
    .into_any()
}
