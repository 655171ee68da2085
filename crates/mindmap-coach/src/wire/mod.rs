//! The two wire formats. A request is a list of [`Item`]s, which each format writes in its own
//! way; a response in either is read to an [`Answer`].

mod chat;
mod chat_reply;
mod errors;
mod event_stream;
mod reader;
mod responses;
mod thinking;

pub use reader::{Head, Reader};

use crate::{Model, Transport};
use mindmap_core::tools::Tool;
use mindmap_core::{Phase, Reply, ReplyPart};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// One thing that a request says.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// JSON from the writer's side, which never speaks with the authority of instructions.
    /// What `is_lasting` recurs in later turns, so a prefix that ends with it is worth caching.
    Data {
        json: String,
        is_lasting: bool,
    },
    Said {
        text: String,
        phase: Option<Phase>,
    },
    Call {
        id: String,
        tool: String,
        arguments: String,
    },
    Result {
        id: String,
        json: String,
    },
    /// An output item of this turn, exactly as the model gave it.
    Verbatim(Box<RawValue>),
}

/// A complete reply.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub reply: Reply,
    pub usage: Usage,
    /// The numbers of the offers that a small model picked.
    pub(crate) picks: Vec<u64>,
    /// The reply in the model's own form, if it can be sent back that way.
    pub(crate) original: Option<Original>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Original {
    pub items: Vec<Box<RawValue>>,
    pub call_ids: Vec<String>,
}

/// Tokens, as the server counted them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub input: u64,
    /// The part of `input` that was read from a cache.
    pub cached: u64,
    pub output: u64,
}

impl Answer {
    /// All its text, for a side chat, where there are no calls to run.
    pub fn text(&self) -> String {
        let texts = self.reply.0.iter().filter_map(|part| match part {
            ReplyPart::Text { text, .. } => Some(text.as_str()),
            ReplyPart::Call { .. } => None,
        });
        texts.collect::<Vec<_>>().join("\n\n")
    }
}

impl Usage {
    /// The formats differ only in what they call the two directions.
    fn read(usage: &Value, input: &str, output: &str) -> Self {
        let count = |value: &Value| value.as_u64().unwrap_or_default();
        Self {
            input: count(&usage[format!("{input}_tokens")]),
            cached: count(&usage[format!("{input}_tokens_details")]["cached_tokens"]),
            output: count(&usage[format!("{output}_tokens")]),
        }
    }
}

/// All of a request but its items.
#[derive(Clone, Debug)]
pub(crate) struct Envelope {
    pub model: Model,
    pub cache_key: String,
    /// The tools that a model which picks among offers may call as well.
    pub tools_beside_picks: Vec<Tool>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    Turn,
    SideChat,
    Translation,
}

impl Purpose {
    /// The instructions of a request that has no tools, and is answered with text alone.
    fn plain_instructions(self) -> Option<&'static str> {
        match self {
            Self::Turn => None,
            Self::SideChat => Some(crate::prompts::SIDE_CHAT_INSTRUCTIONS),
            Self::Translation => Some(crate::prompts::TRANSLATION_INSTRUCTIONS),
        }
    }
}

impl Envelope {
    fn sent_cache_key(&self) -> Option<&str> {
        self.model.is_openais().then_some(&self.cache_key)
    }

    pub fn body(&self, items: &[Item], is_text_only: bool) -> String {
        match self.model.transport {
            Transport::ResponsesTools => responses::body(self, items, is_text_only),
            Transport::ChatJson => chat::body(self, items, is_text_only),
        }
    }

    /// The most bytes that the items add to a body.
    pub fn cost(&self, items: &[Item]) -> usize {
        let length = |item| match self.model.transport {
            Transport::ResponsesTools => responses::item(&self.model, item).get().len(),
            Transport::ChatJson => chat::message(std::slice::from_ref(item)).get().len(),
        };
        items.iter().map(|item| length(item) + ",".len()).sum()
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("no map here has keys other than strings")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
