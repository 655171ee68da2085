//! Which coach the writer has chosen. It holds no key, so it may be stored anywhere.

use crate::{Model, Transport};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Choice {
    Practice,
    WritingTools,
    Custom(Server),
}

/// An OpenAI-compatible server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Server {
    pub address: String,
    pub model: String,
    pub transport: Transport,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<usize>,
}

/// What keeps a [`Server`] from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ServerProblem {
    #[error("the address must start with http:// or https:// and hold no password or query")]
    Address,
    #[error("the model has no name")]
    Model,
    #[error("the context must be {:?} tokens", Model::CONTEXTS)]
    Context,
}

impl Server {
    /// Well-known servers, each with its name.
    pub fn presets() -> [(&'static str, Self); 4] {
        let address = "https://api.openai.com/v1".into();
        [
            ("OpenAI", Self { address, model: Model::DEFAULT_NAME.into(), ..Self::default() }),
            ("Ollama", Self::local(11434, "")),
            // It serves the one model that it was started with, under any name.
            ("llama.cpp", Self::local(8080, "local")),
            ("LM Studio", Self::local(1234, "")),
        ]
    }

    fn local(port: u16, model: &str) -> Self {
        Self {
            address: format!("http://localhost:{port}/v1"),
            model: model.into(),
            transport: Transport::ChatJson,
            context: Some(*Model::CONTEXTS.start()),
        }
    }

    /// The address without a final slash, or the path of a request that was pasted along with it.
    pub fn base(&self) -> Result<&str, ServerProblem> {
        let address = self.address.trim().trim_end_matches('/');
        let without_path = Transport::ALL.iter().find_map(|it| address.strip_suffix(it.path()));
        let base = without_path.unwrap_or(address);
        let rest = base.strip_prefix("https://").or(base.strip_prefix("http://"));
        let is_plain = |rest: &str| !rest.starts_with('/') && !rest.contains([' ', '@', '?', '#']);
        rest.is_some_and(is_plain).then_some(base).ok_or(ServerProblem::Address)
    }

    pub fn model(&self) -> Result<Model, ServerProblem> {
        let context = self.context.unwrap_or(Model::DEFAULT_CONTEXT);
        match self.model.trim() {
            "" => Err(ServerProblem::Model),
            _ if !Model::CONTEXTS.contains(&context) => Err(ServerProblem::Context),
            name => Ok(Model { context, ..Model::new(name, self.transport) }),
        }
    }

    /// The names in a reply to `GET /models`.
    pub fn listed_models(body: &[u8]) -> Option<Vec<String>> {
        let list: serde_json::Value = serde_json::from_slice(body).ok()?;
        let names = list["data"].as_array()?.iter().filter_map(|model| model["id"].as_str());
        Some(names.map(str::to_owned).collect())
    }
}
