//! `chat_json`: Chat Completions whose one JSON reply holds the calls and the answer.

use super::{Envelope, Item, text, to_json};
use crate::{Answer, Cause, Failure, Usage, prompts};
use mindmap_core::{Phase, Reply, ReplyPart};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

#[derive(Serialize)]
struct Body<'a> {
    model: &'a str,
    store: bool,
    stream: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasoning_effort: Option<&'a str>,
    prompt_cache_key: &'a str,
    response_format: Box<RawValue>,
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
    let (instructions, response_format) = if envelope.is_aside {
        (prompts::SIDE_CHAT_INSTRUCTIONS, prompts::side_chat_format())
    } else {
        (prompts::BRIEF_INSTRUCTIONS, prompts::reply_format(is_text_only))
    };
    let system = to_json(&json!({ "role": "system", "content": instructions }));
    // Many chat templates insist that the roles take turns.
    let sides = items.chunk_by(|first, second| is_models(first) == is_models(second));
    let body = Body {
        model: &envelope.model.name,
        store: false,
        stream: false,
        reasoning_effort: envelope.model.effort.as_deref(),
        prompt_cache_key: &envelope.cache_key,
        response_format,
        messages: [system].into_iter().chain(sides.map(message)).collect(),
    };
    to_json(&body).to_string()
}

fn is_models(item: &Item) -> bool {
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

pub(super) fn read(body: &[u8]) -> Result<Answer, Failure> {
    let completion: Value = serde_json::from_slice(body)
        .map_err(|error| if error.is_eof() { Cause::Cut } else { Cause::Unreadable })?;
    if !completion["error"].is_null() {
        return Err(Failure::of_error(&completion["error"]));
    }
    let choice = &completion["choices"][0];
    let message = &choice["message"];
    let parts = match (text(&choice["finish_reason"]), text(&message["refusal"])) {
        ("length", _) => Err(Cause::Incomplete),
        ("content_filter", _) => Err(Cause::Filtered),
        _ if !message.is_object() => Err(Cause::Unreadable),
        (_, "") => parts(text(&message["content"])).ok_or(Cause::Unreadable),
        (_, refusal) => Ok(vec![final_answer(refusal)]),
    }?;
    let usage = Usage::read(&completion["usage"], "prompt", "completion");
    Ok(Answer { reply: Reply(parts), usage, original: None })
}

/// A server that does not enforce the schema may fence the JSON, or answer in plain prose.
fn parts(content: &str) -> Option<Vec<ReplyPart>> {
    let Some(start) = content.find('{') else { return Some(vec![final_answer(content)]) };
    let written: Value = serde_json::from_str(content.get(start..=content.rfind('}')?)?).ok()?;
    let calls = written["calls"].as_array().into_iter().flatten().map(|call| ReplyPart::Call {
        tool: text(&call["tool"]).to_owned(),
        arguments: call["arguments"].to_string(),
    });
    Some(calls.chain([final_answer(written["reply"].as_str()?)]).collect())
}

/// The turn loop ends on a final answer whose calls all pass, and withholds one beside a refusal.
fn final_answer(text: &str) -> ReplyPart {
    ReplyPart::Text { text: text.to_owned(), phase: Some(Phase::FinalAnswer) }
}
