//! Setting up an OpenAI-compatible server, and testing it.

use crate::runtime::{dispatch, model};
use crate::widgets::{labelled_button, trial_status};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::coach::{ServerIntent, Trial};
use mindmap_coach::{Model, Provider, Transport};
use web_sys::Event;

#[component]
pub fn ServerForm() -> impl IntoView {
    let form = model(App::server_form);
    let send = |intent: fn(String) -> ServerIntent| {
        move |event: Event| dispatch(intent(event_target_value(&event)))
    };
    let preset = |provider: Provider| {
        labelled_button(
            provider.name().to_owned(),
            "small",
            Box::new(move || dispatch(ServerIntent::UsePreset(provider))),
        )
    };
    let effort = |effort: &'static str| {
        view! {
            <option prop:selected=move || {
                form.read().server.effort.as_deref() == Some(effort)
            }>{effort}</option>
        }
    };
    let transport = |transport: Transport| {
        view! {
            <option
                value=transport.name()
                prop:selected=move || form.read().server.transport == transport
            >
                {t!(&format!("transport-{}", transport.name()))}
            </option>
        }
    };
    let choose_transport =
        |name: String| ServerIntent::SetTransport(Transport::from_name(&name).unwrap_or_default());
    let is_trying = model(|app| matches!(app.trial(), Trial::Running(_)));
    view! {
        <div class="row presets" role="group" aria-label=t!("server-presets")>
            {Provider::HOSTED.map(preset)}
            {Provider::LOCAL.map(preset)}
        </div>
        <div class="server-form">
            <label for="server-address">{t!("server-address")}</label>
            <input
                id="server-address"
                class="field"
                type="url"
                dir="ltr"
                placeholder="http://localhost:8080/v1"
                prop:value=move || form.get().server.address
                on:input=send(ServerIntent::SetAddress)
            />
            <label for="server-model">{t!("server-model")}</label>
            <input
                id="server-model"
                class="field"
                list="server-models"
                dir="ltr"
                spellcheck="false"
                prop:value=move || form.get().server.model
                on:input=send(ServerIntent::SetModel)
            />
            <label for="server-key">{t!("server-key")}</label>
            <input
                id="server-key"
                class="field"
                type="password"
                autocomplete="off"
                placeholder=t!("server-key-hint")
                disabled=move || form.read().server.base().is_err()
                prop:value=move || form.get().api_key
                on:input=send(ServerIntent::SetApiKey)
            />
            <label for="server-transport">{t!("server-transport")}</label>
            <select id="server-transport" on:change=send(choose_transport)>
                {Transport::ALL.map(transport)}
            </select>
            <label for="server-context">{t!("server-context")}</label>
            <input
                id="server-context"
                class="field"
                inputmode="numeric"
                placeholder=Model::DEFAULT_CONTEXT.to_string()
                prop:value=move || {
                    form.read().server.context.map(|tokens| tokens.to_string()).unwrap_or_default()
                }
                on:input=send(ServerIntent::SetContext)
            />
            <label for="server-effort">{t!("server-effort")}</label>
            <select id="server-effort" on:change=send(ServerIntent::SetEffort)>
                <option value="" prop:selected=move || form.read().server.effort.is_none()>
                    {t!("server-effort-automatic")}
                </option>
                {Model::EFFORTS.map(effort)}
            </select>
        </div>
        <p class="hint">{move || form.read().remarks.join(" ")}</p>
        <datalist id="server-models">
            {move || {
                form.get()
                    .listed_models
                    .into_iter()
                    .map(|name| view! { <option value=name></option> })
                    .collect_view()
            }}
        </datalist>
        <div class="trial">
            <button on:click=|_| dispatch(ServerIntent::Test) disabled=is_trying>
                {t!("trial")}
            </button>
            {trial_status()}
        </div>
    }
}
