//! Which coach the writer has chosen, and the settings of their own server. These hold no key, so
//! they may be stored anywhere.

use crate::{Model, Parameter, Provider, Transport, authority};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Choice {
    Practice,
    WritingTools,
    /// The model that some browsers have built in.
    Browser,
    Custom(Server),
}

impl Choice {
    /// Reads the kind and then the rest. Deriving this would add 6 kB to the first load.
    pub fn from_json(json: &str) -> Option<Self> {
        match serde_json::from_str::<Value>(json).ok()?["kind"].as_str()? {
            "practice" => Some(Self::Practice),
            "writing_tools" => Some(Self::WritingTools),
            "browser" => Some(Self::Browser),
            "custom" => serde_json::from_str(json).ok().map(Self::Custom),
            _ => None,
        }
    }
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
    /// The reasoning effort. Without it, the model's name decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<String>,
    /// What the model has been found to refuse.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<Parameter>,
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
    /// The address without a final slash, or the path of a request that was pasted along with it.
    pub fn base(&self) -> Result<&str, ServerProblem> {
        let address = self.address.trim().trim_end_matches('/');
        let without_path =
            Transport::ALL.iter().find_map(|transport| address.strip_suffix(transport.path()));
        let base = without_path.unwrap_or(address);
        let rest = base.strip_prefix("https://").or(base.strip_prefix("http://"));
        let is_plain = |rest: &str| !rest.starts_with('/') && !rest.contains([' ', '@', '?', '#']);
        rest.is_some_and(is_plain).then_some(base).ok_or(ServerProblem::Address)
    }

    pub fn provider(&self) -> Option<Provider> {
        Provider::at(self.base().ok()?)
    }

    /// The model, if all the settings can be used.
    pub fn model(&self) -> Result<Model, ServerProblem> {
        let provider = Provider::at(self.base()?);
        let context = self.context.unwrap_or(Model::DEFAULT_CONTEXT);
        let usual = match self.model.trim() {
            "" => return Err(ServerProblem::Model),
            _ if !Model::CONTEXTS.contains(&context) => return Err(ServerProblem::Context),
            name => Model::new(name, self.transport),
        };
        let effort = self.effort.clone().or(usual.effort);
        Ok(Model { context, provider, effort, refused: self.refused.clone(), ..usual })
    }

    /// The names in a reply to `GET /models`, without models that cannot hold a conversation.
    pub fn listed_models(body: &[u8]) -> Option<Vec<String>> {
        let list: Value = serde_json::from_slice(body).ok()?;
        let names = list["data"].as_array()?.iter().filter_map(|model| model["id"].as_str());
        Some(names.filter(|name| !name.contains("embed")).map(str::to_owned).collect())
    }

    /// Where Ollama tells the context of its running models. Other servers refuse a request that is
    /// too long; Ollama drops its start without a word.
    pub fn context_address(&self) -> Option<String> {
        let base = self.base().ok().filter(|_| self.provider() == Some(Provider::Ollama))?;
        Some(format!("{}://{}/api/ps", base.split_once(':')?.0, authority(base)))
    }

    /// This model's context, in a reply from [`Self::context_address`].
    pub fn reported_context(&self, body: &[u8]) -> Option<usize> {
        let running: Value = serde_json::from_slice(body).ok()?;
        let untagged = |name: &str| name.trim().trim_end_matches(":latest").to_lowercase();
        let is_this =
            |model: &&Value| model["name"].as_str().map(untagged) == Some(untagged(&self.model));
        running["models"].as_array()?.iter().find(is_this)?["context_length"]
            .as_u64()?
            .try_into()
            .ok()
    }
}
