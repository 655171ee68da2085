//! Setting up an OpenAI-compatible server, and testing it.

use super::connection::{Connection, default_transport};
use super::endpoint::Endpoint;
use super::notices::SetbackView;
use super::wording::{self, Setback};
use crate::platform::http::Request;
use crate::platform::storage;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_coach::{Choice, Model, Run, Server, ServerProblem, Transport};
use mindmap_core::{Attachments, ConversationId, Project};
use std::time::Duration;

/// Kept apart from the choice, so that trying another coach does not lose it.
const LAST_SERVER: &str = "mindmap.server";
const LISTING_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Default, PartialEq)]
enum Trial {
    #[default]
    Untried,
    Running,
    Passed,
    Failed(Setback),
}

pub fn last_server() -> Server {
    let blank = || Server { transport: default_transport(), ..Server::default() };
    storage::local().read(LAST_SERVER).unwrap_or_else(blank)
}

#[component]
pub fn ServerForm(connection: Connection) -> impl IntoView {
    let server = Memo::new(move |_| match connection.choice() {
        Choice::Custom(server) => server,
        _ => Server::default(),
    });
    let (trial, listed) = (RwSignal::new(Trial::Untried), RwSignal::new(Vec::<String>::new()));
    let change = move |edit: &dyn Fn(&mut Server)| {
        let mut changed = server.get_untracked();
        edit(&mut changed);
        _ = storage::local().write(LAST_SERVER, &changed);
        connection.choose(Choice::Custom(changed));
        trial.set(Trial::Untried);
    };
    let preset = |(name, preset): (&'static str, Server)| {
        view! { <button class="small" on:click=move |_| change(&|it| it.clone_from(&preset))>{name}</button> }
    };
    let transport = |transport: Transport| {
        view! {
            <option value=transport.name() prop:selected=move || server.read().transport == transport>
                {t!(&format!("transport-{}", transport.name()))}
            </option>
        }
    };
    let test = move |_| {
        let tested = server.get_untracked();
        trial.set(Trial::Running);
        spawn_local(async move {
            let result = try_server(connection, &tested, listed).await;
            if server.try_get_untracked() == Some(tested) {
                trial.set(result.map_or_else(Trial::Failed, |()| Trial::Passed));
            }
        });
    };
    let verdict = move || match trial.get() {
        Trial::Untried => ().into_any(),
        Trial::Running => t!("trial-running").into_any(),
        Trial::Passed => t!("trial-passed").into_any(),
        Trial::Failed(setback) => view! { <SetbackView setback /> }.into_any(),
    };
    view! {
        <div class="row" role="group" aria-label=t!("server-presets")>{Server::presets().map(preset)}</div>
        <div class="server-form">
            <label for="server-address">{t!("server-address")}</label>
            <input id="server-address" class="field" type="url" dir="ltr" placeholder="http://localhost:8080/v1"
                prop:value=move || server.get().address
                on:input:target=move |event| change(&|it| it.address = event.target().value()) />
            <label for="server-model">{t!("server-model")}</label>
            <input id="server-model" class="field" list="server-models" dir="ltr" spellcheck="false"
                prop:value=move || server.get().model
                on:input:target=move |event| change(&|it| it.model = event.target().value()) />
            <label for="server-key">{t!("server-key")}</label>
            <input id="server-key" class="field" type="password" autocomplete="off" placeholder=t!("server-key-hint")
                disabled=move || server.read().base().is_err()
                prop:value=move || connection.key_for(&server.read()).unwrap_or_default()
                on:input:target=move |event| connection.set_key(&server.get_untracked(), &event.target().value()) />
            <label for="server-transport">{t!("server-transport")}</label>
            <select id="server-transport" on:change:target=move |event| {
                change(&|it| it.transport = Transport::from_name(&event.target().value()).unwrap_or_default());
            }>{Transport::ALL.map(transport)}</select>
            <label for="server-context">{t!("server-context")}</label>
            <input id="server-context" class="field" inputmode="numeric" placeholder=Model::DEFAULT_CONTEXT.to_string()
                prop:value=move || server.read().context.map(|it| it.to_string()).unwrap_or_default()
                on:input:target=move |event| change(&|it| it.context = digits(&event.target().value())) />
        </div>
        <datalist id="server-models">
            {move || listed.get().into_iter().map(|name| view! { <option value=name></option> }).collect_view()}
        </datalist>
        <div class="trial">
            <button on:click=test disabled=move || trial.get() == Trial::Running>{t!("trial")}</button>
            <div role="status">{verdict}</div>
        </div>
    }
}

/// A stray comma or space does not empty the field.
fn digits(typed: &str) -> Option<usize> {
    typed.replace(|it: char| !it.is_ascii_digit(), "").parse().ok()
}

/// Asks the server for its models, and then for a real turn, which holds none of the writer's work.
async fn try_server(
    connection: Connection,
    server: &Server,
    listed: RwSignal<Vec<String>>,
) -> Result<(), Setback> {
    let base = server.base().map_err(|flaw| Setback::new(wording::flaw(flaw)))?.to_owned();
    let bearer = untrack(|| connection.key_for(server));
    let address = &format!("{base}/models");
    let listing =
        Request { address, bearer: bearer.as_deref(), body: None, patience: LISTING_PATIENCE };
    // Not every server lists its models, so only the turn decides.
    let names = listing.fetch().await.ok().and_then(|(_, body)| Server::listed_models(&body));
    listed.try_set(names.clone().unwrap_or_default());
    let model = server.model().map_err(|flaw| match (flaw, names.unwrap_or_default().first()) {
        (ServerProblem::Model, Some(name)) => {
            Setback::new(t!("flaw-model-listed", model = name.as_str()))
        }
        _ => Setback::new(wording::flaw(flaw)),
    })?;

    let mut project = Project::default();
    let turn = project.say(ConversationId::MAIN, &t!("trial-message"), Attachments::default());
    let run = turn.and_then(|turn| Run::start(&mut project, turn, model.clone(), ""));
    let run = run.map_err(|error| Setback::new(crate::wording::edit_error(error)))?;
    let endpoint = Endpoint { base, bearer, model, is_own: true };
    let answer = endpoint.ask(run.request(), |_| (), |_| ()).await;
    answer.map(drop).map_err(|failure| wording::setback(&failure, &endpoint))
}
