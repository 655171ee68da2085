//! Reads a `chat_json` reply, whole or as it streams.

use super::event_stream::EventStream;
use super::thinking::without_thinking;
use super::{errors, text};
use crate::{Answer, Cause, Failure, Usage};
use mindmap_core::{Phase, Reply, ReplyPart};
use serde_json::Value;

/// How many objects in a reply are looked at, which keeps a reply full of braces cheap to read.
const OBJECTS_TRIED: usize = 16;
/// Past this many bytes, the reply is shown only once it is whole.
const PREVIEW_BYTES: usize = 32_000;

/// The pieces of a completion, joined.
#[derive(Debug, Default)]
pub(super) struct Completion {
    events: EventStream,
    content: String,
    reasoning: String,
    refusal: String,
    finish_reason: Option<String>,
    usage: Usage,
    failure: Option<Failure>,
    /// The value of "reply" so far.
    pub preview: String,
    pub is_done: bool,
}

impl Completion {
    pub fn read_whole(completion: &Value) -> Result<Answer, Failure> {
        let mut whole = Self::default();
        whole.add(completion, "message");
        let has_message = completion["choices"][0]["message"].is_object();
        if has_message || whole.failure.is_some() {
            whole.answer()
        } else {
            Err(Cause::Unreadable.into())
        }
    }

    pub fn feed_events(&mut self, chunk: &[u8]) {
        for data in self.events.feed(chunk) {
            match serde_json::from_str(&data) {
                _ if self.is_done => {}
                Ok(piece) => self.add(&piece, "delta"),
                Err(_) => self.is_done = data.trim() == "[DONE]",
            }
        }
    }

    pub fn feed_content(&mut self, content: &str) {
        self.content += content;
        if self.content.len() <= PREVIEW_BYTES {
            self.preview = reply_so_far(without_thinking(&self.content)).unwrap_or_default();
        }
    }

    /// What a stream came to. No call runs unless the server said that it had finished.
    pub fn end_stream(self) -> Result<Answer, Failure> {
        if self.is_done || self.finish_reason.is_some() {
            self.answer()
        } else {
            Err(Cause::Cut.into())
        }
    }

    pub fn answer(self) -> Result<Answer, Failure> {
        let (parts, picks) = match (self.failure, self.finish_reason.as_deref()) {
            (Some(failure), _) => return Err(failure),
            (_, Some("length" | "model_length")) => Err(Cause::Incomplete),
            (_, Some("content_filter")) => Err(Cause::Filtered),
            _ if !self.refusal.is_empty() => Ok((vec![final_answer(&self.refusal)], Vec::new())),
            _ => parts(&self.content, &self.reasoning).ok_or(Cause::Unreadable),
        }?;
        Ok(Answer { reply: Reply(parts), picks, usage: self.usage, original: None })
    }

    /// Adds a whole completion or a piece of one. They differ only in the `key` of their message.
    fn add(&mut self, piece: &Value, key: &str) {
        let choice = &piece["choices"][0];
        if let Some(error) =
            [piece, choice].map(|part| &part["error"]).iter().find(|error| !error.is_null())
        {
            self.failure = Some(errors::of_error(error));
            self.is_done = true;
        }
        let message = &choice[key];
        match &message["content"] {
            // Mistral sends a list, in which thinking has no `text`.
            Value::Array(chunks) => {
                chunks.iter().for_each(|chunk| self.feed_content(text(&chunk["text"])))
            }
            content => self.feed_content(text(content)),
        }
        self.reasoning +=
            message["reasoning_content"].as_str().unwrap_or(text(&message["reasoning"]));
        self.refusal += text(&message["refusal"]);
        if let Some(reason) = choice["finish_reason"].as_str().filter(|reason| !reason.is_empty()) {
            self.finish_reason = Some(reason.to_owned());
        }
        if piece["usage"].is_object() {
            self.usage = Usage::read(&piece["usage"], "prompt", "completion");
        }
    }
}

/// The "reply" string of JSON that is still arriving, up to its last whole character.
fn reply_so_far(content: &str) -> Option<String> {
    /// A surrogate pair, escaped.
    const LONGEST_ESCAPE: usize = r"\ud83c\udf0d".len();
    let after_key = content.split_once("\"reply\"")?.1.trim_start();
    let string = after_key.strip_prefix(':')?.trim_start();
    (0..LONGEST_ESCAPE).find_map(|unfinished| {
        let closed = format!("{}\"", string.get(..string.len().checked_sub(unfinished)?)?);
        serde_json::Deserializer::from_str(&closed).into_iter().next()?.ok()
    })
}

/// A server that does not enforce the schema may think first, fence the JSON, or answer in prose.
/// Neither thinking nor broken JSON is ever shown. The picks come second.
fn parts(content: &str, reasoning: &str) -> Option<(Vec<ReplyPart>, Vec<u64>)> {
    let said = without_thinking(content);
    // A server that takes all of the output for thinking files the JSON there.
    let thinking = [content, reasoning];
    let places = if said.is_empty() { &thinking[..] } else { &[said] };
    let Some(written) = places.iter().find_map(|place| last_written_reply(place)) else {
        let is_json = object_starts(said).next() == Some(0)
            || ["\"calls\"", "\"picks\"", "\"reply\""].iter().any(|key| said.contains(key));
        return (!is_json).then(|| (vec![final_answer(said)], Vec::new()));
    };
    let calls = written["calls"].as_array().into_iter().flatten().map(|call| ReplyPart::Call {
        tool: text(&call["tool"]).to_owned(),
        arguments: call["arguments"].to_string(),
    });
    let picks = written["picks"].as_array().into_iter().flatten();
    let picks = picks.filter_map(|pick| pick.as_u64().or_else(|| text(pick).parse().ok()));
    Some((calls.chain([final_answer(text(&written["reply"]))]).collect(), picks.collect()))
}

/// The last JSON object in `content` that has a reply.
fn last_written_reply(content: &str) -> Option<Value> {
    let mut read_to = 0;
    let objects = object_starts(content).filter_map(|start| {
        let rest = content.get(start..).filter(|_| start >= read_to)?;
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
        let object = values.next()?.unwrap_or_default();
        read_to = start + values.byte_offset();
        Some(object)
    });
    objects.take(OBJECTS_TRIED).filter(|object| object["reply"].is_string()).last()
}

fn object_starts(content: &str) -> impl Iterator<Item = usize> {
    let braces = content.match_indices('{').map(|(start, _)| start);
    braces.filter(|start| content[start + 1..].trim_start().starts_with('"'))
}

/// The turn loop ends on a final answer whose calls all pass, and withholds one beside a refusal.
fn final_answer(text: &str) -> ReplyPart {
    ReplyPart::Text { text: text.to_owned(), phase: Some(Phase::FinalAnswer) }
}
