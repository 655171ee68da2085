//! The model that answers, and how it is spoken to.

use crate::Provider;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Transport {
    /// The Responses API, streamed, with function tools.
    #[default]
    ResponsesTools,
    /// Chat Completions with a schema of calls and reply, for models without reliable tool calls.
    ChatJson,
}

impl Transport {
    pub const ALL: [Self; 2] = [Self::ResponsesTools, Self::ChatJson];

    pub fn name(self) -> &'static str {
        match self {
            Self::ResponsesTools => "responses_tools",
            Self::ChatJson => "chat_json",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|transport| transport.name() == name)
    }

    /// Where requests go, below a server's address.
    pub fn path(self) -> &'static str {
        match self {
            Self::ResponsesTools => "/responses",
            Self::ChatJson => "/chat/completions",
        }
    }
}

/// A part of a request that helps, but that a model can answer without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parameter {
    Effort,
    Temperature,
    /// The schema of a `chat_json` reply. The instructions describe it too.
    Schema,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    pub name: String,
    pub transport: Transport,
    /// Left out for a model that does not reason, which would refuse it.
    pub effort: Option<String>,
    /// The tokens that a request and its reply may fill.
    pub context: usize,
    /// Who serves it, if that is known. Writing Tools passes requests on to OpenAI.
    pub provider: Option<Provider>,
    /// What it has refused, and is no longer sent.
    pub refused: Vec<Parameter>,
}

impl Model {
    pub const DEFAULT_NAME: &str = "gpt-5.6-terra";
    /// Hosted models hold more, but every token is paid for.
    pub const DEFAULT_CONTEXT: usize = 48_000;
    pub const CONTEXTS: RangeInclusive<usize> = 8_192..=1_000_000;
    pub const EFFORTS: [&str; 5] = ["none", "minimal", "low", "medium", "high"];

    /// One of OpenAI's models.
    pub fn new(name: &str, transport: Transport) -> Self {
        Self {
            name: name.to_owned(),
            transport,
            effort: (gpt_version(name) >= Some((5, 0))).then(|| "low".to_owned()),
            context: Self::DEFAULT_CONTEXT,
            provider: Some(Provider::OpenAi),
            refused: Vec::new(),
        }
    }

    /// The model that a browser has built in.
    pub fn in_browser() -> Self {
        let model = Self::new("built-in", Transport::ChatJson);
        Self { context: *Self::CONTEXTS.start(), provider: None, ..model }
    }

    /// The most bytes that a request may have. A token of English is nearer four bytes than two
    /// and a half; the difference is left for the reply and for other scripts.
    pub fn budget(&self) -> usize {
        self.context.clamp(*Self::CONTEXTS.start(), *Self::CONTEXTS.end()) * 5 / 2
    }

    pub(crate) fn is_sent(&self, parameter: Parameter) -> bool {
        let is_chat = self.transport == Transport::ChatJson;
        let is_wanted = match parameter {
            Parameter::Effort => self.effort.is_some(),
            // Hosted services choose well for their own models, and reasoning models refuse it.
            Parameter::Temperature => !self.is_hosted() && self.effort.is_none(),
            Parameter::Schema => is_chat,
        };
        is_wanted && !self.refused.contains(&parameter)
    }

    /// Whether it is taken to be a small model, which picks among offers and does not quote.
    pub(crate) fn picks_offers(&self) -> bool {
        self.transport == Transport::ChatJson && !self.is_hosted()
    }

    fn is_hosted(&self) -> bool {
        self.provider.is_some_and(|provider| Provider::HOSTED.contains(&provider))
    }

    pub(crate) fn sent_effort(&self) -> Option<&str> {
        self.effort.as_deref().filter(|_| self.is_sent(Parameter::Effort))
    }

    /// Local servers default to as much as 1.0, at which a small model misquotes.
    pub(crate) fn sent_temperature(&self) -> Option<f32> {
        self.is_sent(Parameter::Temperature).then_some(0.4)
    }

    /// Other servers refuse the fields that only OpenAI knows.
    pub(crate) fn is_openais(&self) -> bool {
        self.provider == Some(Provider::OpenAi)
    }

    pub(crate) fn takes_breakpoints(&self) -> bool {
        self.is_openais() && gpt_version(&self.name) >= Some((5, 6))
    }
}

/// (5, 6) for "gpt-5.6-terra" and (4, 0) for "gpt-4o".
fn gpt_version(name: &str) -> Option<(u8, u8)> {
    let version =
        name.strip_prefix("gpt-")?.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    let (major, minor) = version.split_once('.').unwrap_or((version, "0"));
    Some((major.parse().ok()?, minor.parse().ok()?))
}
