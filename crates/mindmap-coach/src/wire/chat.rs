//! Requests over `chat_json`: Chat Completions whose one JSON reply holds the calls and the answer.

use super::{Envelope, Item, to_json};
use crate::{Parameter, Provider, prompts};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

#[derive(Serialize)]
struct Body<'a> {
    model: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    store: Option<bool>,
    stream: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stream_options: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasoning_effort: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt_cache_key: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    response_format: Option<Box<RawValue>>,
    messages: Vec<Box<RawValue>>,
}

/// An earlier reply, in the form that the model must write, down to the order of its keys.
#[derive(Default, Serialize)]
struct Written<'a> {
    calls: Vec<WrittenCall<'a>>,
    reply: String,
}

#[derive(Serialize)]
struct WrittenCall<'a> {
    tool: &'a str,
    arguments: Option<&'a RawValue>,
}

pub(super) fn body(envelope: &Envelope, items: &[Item], is_text_only: bool) -> String {
    let (instructions, response_format) = if let Some(plain) = envelope.purpose.plain_instructions()
    {
        (plain.to_owned(), prompts::plain_format())
    } else if envelope.model.picks_offers() {
        prompts::picking(&envelope.tools_beside_picks, is_text_only)
    } else {
        prompts::calling(is_text_only)
    };
    let system = to_json(&json!({ "role": "system", "content": instructions }));
    // Many chat templates insist that the roles take turns.
    let sides = items.chunk_by(|first, second| is_from_model(first) == is_from_model(second));
    let model = &envelope.model;
    // Groq does not stream a reply that has a schema. Mistral refuses to be asked for usage.
    let is_streamed = model.provider != Some(Provider::Groq);
    let asks_for_usage = is_streamed && model.provider != Some(Provider::Mistral);
    let body = Body {
        model: &model.name,
        store: model.is_openais().then_some(false),
        stream: is_streamed,
        stream_options: asks_for_usage.then(|| json!({ "include_usage": true })),
        reasoning_effort: model.sent_effort(),
        temperature: model.sent_temperature(),
        prompt_cache_key: envelope.sent_cache_key(),
        response_format: model.is_sent(Parameter::Schema).then_some(response_format),
        messages: [system].into_iter().chain(sides.map(message)).collect(),
    };
    to_json(&body).to_string()
}

fn is_from_model(item: &Item) -> bool {
    !matches!(item, Item::Data { .. } | Item::Result { .. })
}

/// One message from items that all come from one side.
pub(super) fn message(items: &[Item]) -> Box<RawValue> {
    let (mut written, mut lines) = (Written::default(), Vec::new());
    for item in items {
        match item {
            Item::Data { json, .. } | Item::Result { json, .. } => lines.push(json.as_str()),
            Item::Said { text, .. } => written.reply.clone_from(text),
            Item::Call { tool, arguments, .. } => {
                let arguments = serde_json::from_str(arguments).ok();
                written.calls.push(WrittenCall { tool, arguments });
            }
            Item::Verbatim(_) => {}
        }
    }
    if let Some(Item::Result { .. }) = items.last() {
        lines.push(prompts::AFTER_RESULTS);
    }
    to_json(&if lines.is_empty() {
        json!({ "role": "assistant", "content": to_json(&written).get() })
    } else {
        json!({ "role": "user", "content": lines.join("\n") })
    })
}
