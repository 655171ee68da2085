//! The Responses API: stateless requests, and streamed replies with function calls.

use super::event_stream::EventStream;
use super::thinking::{ArrivingText, without_thinking};
use super::{Envelope, Item, Original, errors, text, to_json};
use crate::{Answer, Cause, Failure, Model, Usage, prompts};
use mindmap_core::{Phase, Reply, ReplyPart, limits};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// What varies comes last, so that even the bytes of one request begin the next.
#[derive(Serialize)]
struct Body<'a> {
    model: &'a str,
    store: bool,
    stream: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasoning: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    include: Option<[&'a str; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt_cache_key: Option<&'a str>,
    instructions: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tools: Option<Vec<Box<RawValue>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parallel_tool_calls: Option<bool>,
    input: Vec<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_choice: Option<&'a str>,
}

pub(super) fn body(envelope: &Envelope, items: &[Item], is_text_only: bool) -> String {
    let model = &envelope.model;
    let plain = envelope.purpose.plain_instructions();
    let has_tools = plain.is_none();
    let body = Body {
        model: &model.name,
        store: false,
        stream: true,
        reasoning: model.sent_effort().map(|effort| json!({ "effort": effort })),
        include: model.sent_effort().map(|_| ["reasoning.encrypted_content"]),
        temperature: model.sent_temperature(),
        prompt_cache_key: envelope.sent_cache_key(),
        instructions: plain.unwrap_or(prompts::INSTRUCTIONS),
        tools: has_tools.then(prompts::functions),
        parallel_tool_calls: has_tools.then_some(true),
        input: items.iter().map(|each| item(model, each)).collect(),
        tool_choice: has_tools.then_some(if is_text_only { "none" } else { "auto" }),
    };
    to_json(&body).to_string()
}

pub(super) fn item(model: &Model, item: &Item) -> Box<RawValue> {
    to_json(&match item {
        Item::Verbatim(original) => return original.clone(),
        // Every writer message keeps its breakpoint: the server writes the latest, and can match
        // what an earlier request wrote only at a breakpoint that this request still has.
        Item::Data { json, is_lasting: true } if model.takes_breakpoints() => {
            let mut part = json!({ "type": "input_text", "text": json });
            part["prompt_cache_breakpoint"] = json!({ "mode": "explicit" });
            json!({ "role": "user", "content": [part] })
        }
        Item::Data { json, .. } => json!({ "role": "user", "content": json }),
        Item::Said { text, phase } => {
            let mut message = json!({ "type": "message", "role": "assistant", "content": text });
            if let Some(phase) = phase {
                message["phase"] = json!(phase);
            }
            message
        }
        Item::Call { id, tool, arguments } => {
            json!({ "type": "function_call", "call_id": id, "name": tool, "arguments": arguments })
        }
        Item::Result { id, json } => {
            json!({ "type": "function_call_output", "call_id": id, "output": json })
        }
    })
}

#[derive(Debug, Default)]
pub(super) struct Stream {
    events: EventStream,
    /// The text of the messages so far, with any thinking.
    text: ArrivingText,
    items: Vec<Box<RawValue>>,
    /// Set by the final event. No tool runs without it.
    pub end: Option<Result<Answer, Failure>>,
}

/// The parts of an event that are kept byte for byte.
#[derive(Default, Deserialize)]
struct RawEvent {
    item: Option<Box<RawValue>>,
    response: Option<Output>,
}

#[derive(Deserialize)]
struct Output {
    output: Vec<Box<RawValue>>,
}

impl Stream {
    pub fn text(&self) -> &str {
        self.text.reply()
    }

    pub fn feed(&mut self, chunk: &[u8]) {
        for data in self.events.feed(chunk) {
            if self.end.is_none() {
                self.end = self.read_event(&data);
            }
        }
    }

    fn read_event(&mut self, data: &str) -> Option<Result<Answer, Failure>> {
        let event: Value = serde_json::from_str(data).ok()?;
        let raw = || serde_json::from_str::<RawEvent>(data).unwrap_or_default();
        let response = &event["response"];
        match text(&event["type"]) {
            _ if !event["error"].is_null() => {
                return Some(Err(errors::of_error(&event["error"])));
            }
            "error" => return Some(Err(errors::of_error(&event))),
            "response.failed" => return Some(Err(errors::of_error(&response["error"]))),
            "response.incomplete" => return Some(Err(incomplete(response))),
            "response.completed" if response["status"] == "incomplete" => {
                return Some(Err(incomplete(response)));
            }
            "response.completed" => {
                let mut items = std::mem::take(&mut self.items);
                if let Some(whole) = raw().response.filter(|whole| whole.output.len() > items.len())
                {
                    items = whole.output;
                }
                return Some(Ok(answer(items, Usage::read(&response["usage"], "input", "output"))));
            }
            "response.output_item.done" => self.items.extend(raw().item),
            "response.output_item.added" if event["item"]["type"] == "message" => {
                self.text.push(if self.text.is_empty() { "" } else { "\n\n" });
            }
            "response.output_text.delta" | "response.refusal.delta" => {
                self.text.push(text(&event["delta"]));
            }
            _ => {}
        }
        None
    }
}

/// Reads the response of a server that does not stream.
pub(super) fn read_whole(response: &Value) -> Result<Answer, Failure> {
    let output = response["output"].as_array().ok_or(Cause::Unreadable)?;
    if response["status"] == "incomplete" {
        return Err(incomplete(response));
    }
    let items = output.iter().map(to_json).collect();
    Ok(answer(items, Usage::read(&response["usage"], "input", "output")))
}

fn incomplete(response: &Value) -> Failure {
    let is_filtered = response["incomplete_details"]["reason"] == "content_filter";
    if is_filtered { Cause::Filtered } else { Cause::Incomplete }.into()
}

fn answer(items: Vec<Box<RawValue>>, usage: Usage) -> Answer {
    let (mut parts, mut original, mut is_replayable) = (Vec::new(), Original::default(), true);
    for raw in items {
        let item: Value = serde_json::from_str(raw.get()).unwrap_or_default();
        match text(&item["type"]) {
            "message" => parts.push(message(&item)),
            "function_call" if item["status"] == "incomplete" => is_replayable = false,
            "function_call" => {
                let id = text(&item["call_id"]).to_owned();
                is_replayable &= !id.is_empty() && !original.call_ids.contains(&id);
                original.call_ids.push(id);
                let (tool, arguments) =
                    (text(&item["name"]).into(), text(&item["arguments"]).into());
                parts.push(ReplyPart::Call { tool, arguments });
            }
            // Nothing is stored, so the server could not look up reasoning that came without this.
            "reasoning" => is_replayable &= item["encrypted_content"].is_string(),
            _ => {}
        }
        original.items.push(raw);
        if parts.len() > limits::REPLY_PARTS {
            is_replayable = false;
            break;
        }
    }
    Answer {
        reply: Reply(parts),
        usage,
        picks: Vec::new(),
        original: is_replayable.then_some(original),
    }
}

fn message(item: &Value) -> ReplyPart {
    let content = item["content"].as_array().into_iter().flatten();
    let words = content.filter_map(|part| part["text"].as_str().or(part["refusal"].as_str()));
    let text = without_thinking(&words.collect::<String>()).to_owned();
    ReplyPart::Text { text, phase: Phase::deserialize(&item["phase"]).ok() }
}
