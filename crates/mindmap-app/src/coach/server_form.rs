//! The settings of the writer's own OpenAI-compatible server.

use super::trial::Candidate;
use crate::ports::read_json;
use crate::{App, Intent};
use mindmap_coach::{Choice, Provider, Server, Transport};

/// Kept apart from the choice, so that trying another coach does not lose it.
pub(super) const LAST_SERVER: &str = "mindmap.server";

#[derive(Clone, Default, PartialEq)]
pub struct ServerForm {
    pub server: Server,
    pub api_key: String,
    pub listed_models: Vec<String>,
    /// Where the text will go, and what to beware of.
    pub remarks: Vec<String>,
}

pub enum ServerIntent {
    /// Goes back to the server that was last set up.
    UseOwnServer,
    UsePreset(Provider),
    SetAddress(String),
    SetModel(String),
    SetTransport(Transport),
    SetContext(String),
    /// An empty one leaves it to the model's name.
    SetEffort(String),
    SetApiKey(String),
    Test,
}

impl Intent for ServerIntent {
    fn apply(self, app: &mut App) {
        let before = app.own_server();
        let mut server = before.clone();
        match self {
            Self::Test => {
                let api_key = app.api_key_for(&server);
                return app.start_trial(Candidate::Server { server, api_key });
            }
            Self::UseOwnServer => {}
            Self::UsePreset(provider) => server = provider.preset(),
            Self::SetAddress(address) => server.address = address,
            Self::SetModel(model) => server.model = model,
            Self::SetTransport(transport) => server.transport = transport,
            // A stray comma or space does not empty the field.
            Self::SetContext(typed) => {
                server.context = typed.replace(|c: char| !c.is_ascii_digit(), "").parse().ok();
            }
            Self::SetEffort(effort) => server.effort = (!effort.is_empty()).then_some(effort),
            Self::SetApiKey(secret) => app.set_api_key(&server, &secret),
        }
        if server != before {
            server.refused.clear();
        }
        app.choose_coach(Choice::Custom(server));
    }
}

impl App {
    pub fn server_form(&self) -> ServerForm {
        let server = self.own_server();
        let destination = server.base().ok().map(mindmap_coach::authority);
        let remarks = [
            destination.map(|host| t!("text-goes-to", service = host)),
            server.context_address().map(|_| t!("ollama-context-hint")),
        ];
        ServerForm {
            api_key: self.api_key_for(&server).unwrap_or_default(),
            listed_models: self.listed_models(&server),
            remarks: remarks.into_iter().flatten().collect(),
            server,
        }
    }

    fn own_server(&self) -> Server {
        let blank = || Server { transport: Transport::ChatJson, ..Server::default() };
        match self.coach_choice() {
            Choice::Custom(server) => server.clone(),
            _ => read_json(&*self.ports.local, LAST_SERVER).unwrap_or_else(blank),
        }
    }
}
