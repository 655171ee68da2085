//! The model that answers, and how it is spoken to.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    pub name: String,
    pub transport: Transport,
    /// Left out for a model that does not reason, which would refuse it.
    pub effort: Option<String>,
    /// The tokens that a request and its reply may fill.
    pub context: usize,
}

impl Model {
    pub const DEFAULT_NAME: &str = "gpt-5.6-terra";
    /// Hosted models hold more, but every token is paid for.
    pub const DEFAULT_CONTEXT: usize = 48_000;
    pub const CONTEXTS: RangeInclusive<usize> = 8_192..=1_000_000;

    pub fn new(name: &str, transport: Transport) -> Self {
        let effort = (gpt_version(name) >= Some((5, 0))).then(|| "low".to_owned());
        Self { name: name.to_owned(), transport, effort, context: Self::DEFAULT_CONTEXT }
    }

    /// The most bytes that a request may have. A token of English is nearer four bytes than two
    /// and a half; the difference is left for the reply and for other scripts.
    pub fn budget(&self) -> usize {
        self.context.clamp(*Self::CONTEXTS.start(), *Self::CONTEXTS.end()) * 5 / 2
    }

    pub(crate) fn takes_breakpoints(&self) -> bool {
        gpt_version(&self.name) >= Some((5, 6))
    }
}

/// (5, 6) for "gpt-5.6-terra" and (4, 0) for "gpt-4o".
fn gpt_version(name: &str) -> Option<(u8, u8)> {
    let version =
        name.strip_prefix("gpt-")?.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    let (major, minor) = version.split_once('.').unwrap_or((version, "0"));
    Some((major.parse().ok()?, minor.parse().ok()?))
}
