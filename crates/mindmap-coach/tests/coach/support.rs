use mindmap_coach::{Answer, Failure, Head, Model, Reader, Run, RunStep, Transport};
use mindmap_core::{Attachments, ConversationId, Ending, Project, TurnId};
use serde_json::{Value, json};

pub fn model(transport: Transport) -> Model {
    Model::new(Model::DEFAULT_NAME, transport)
}

pub fn say(project: &mut Project, message: &str) -> TurnId {
    project.say(ConversationId::MAIN, message, Attachments::default()).unwrap()
}

pub fn message(text: &str) -> Value {
    let content = json!([{ "type": "output_text", "text": text }]);
    json!({ "type": "message", "id": "msg_1", "role": "assistant", "content": content })
}

pub fn call(id: &str, tool: &str, arguments: Value) -> Value {
    json!({ "type": "function_call", "id": format!("fc_{id}"), "call_id": id, "name": tool, "arguments": arguments.to_string() })
}

pub fn card(id: &str, words: &str) -> Value {
    call(id, "propose_card", json!({ "pieces": [words] }))
}

pub fn reasoning() -> Value {
    json!({ "type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed" })
}

pub fn event(data: &Value) -> String {
    format!("event: {}\ndata: {data}\n\n", data["type"].as_str().unwrap_or_default())
}

/// The events of a reply, all but the final one.
pub fn unfinished(items: &[Value]) -> String {
    let events = items.iter().flat_map(|item| {
        let text = item["content"][0]["text"].as_str().unwrap_or_default();
        let deltas =
            text.chars().map(|it| json!({ "type": "response.output_text.delta", "delta": it }));
        let edge =
            |edge: &str| json!({ "type": format!("response.output_item.{edge}"), "item": item });
        [edge("added")].into_iter().chain(deltas).chain([edge("done")])
    });
    events.map(|data| event(&data)).collect()
}

pub fn stream(items: &[Value]) -> String {
    let usage = json!({ "input_tokens": 9, "input_tokens_details": { "cached_tokens": 4 }, "output_tokens": 2 });
    unfinished(items)
        + &event(&json!({ "type": "response.completed", "response": { "usage": usage } }))
}

pub fn completion(content: &str) -> String {
    json!({ "choices": [{ "message": { "content": content }, "finish_reason": "stop" }] })
        .to_string()
}

/// The events of a completion, a character at a time, all but the final ones.
pub fn completion_pieces(content: &str) -> String {
    let piece = |character| json!({ "choices": [{ "delta": { "content": character } }] });
    content.chars().map(|character| format!("data: {}\n\n", piece(character))).collect()
}

/// A reply with these cards and this text, in either transport.
pub fn reply(transport: Transport, cards: &[&str], text: &str) -> String {
    match transport {
        Transport::ResponsesTools if cards.is_empty() => stream(&[reasoning(), message(text)]),
        Transport::ResponsesTools => {
            let calls =
                cards.iter().enumerate().map(|(index, it)| card(&format!("live{index}"), it));
            stream(&[reasoning()].into_iter().chain(calls).collect::<Vec<_>>())
        }
        Transport::ChatJson => {
            let call = |it| json!({ "tool": "propose_card", "arguments": { "pieces": [it] } });
            let calls: Vec<_> = cards.iter().map(call).collect();
            completion(&json!({ "calls": calls, "reply": text }).to_string())
        }
    }
}

pub fn read(transport: Transport, status: u16, body: &str) -> Result<Answer, Failure> {
    read_with_head(transport, Head::new(status, |_| None), body)
}

pub fn read_with_head(transport: Transport, head: Head, body: &str) -> Result<Answer, Failure> {
    let mut reader = Reader::new(transport, head);
    reader.feed(body.as_bytes());
    reader.finish()
}

pub struct Played {
    pub requests: Vec<String>,
    pub end: Result<Ending, Failure>,
}

impl Played {
    pub fn json(&self, index: usize) -> Value {
        serde_json::from_str(&self.requests[index]).unwrap()
    }
}

/// Runs a turn against a server that answers each request, by its number, with a status and body.
/// Every request is held to the laws of [`check_request`].
pub fn play_with(
    project: &mut Project,
    turn: TurnId,
    model: &Model,
    mut server: impl FnMut(usize, &mut Project) -> (u16, String),
) -> Played {
    let mut run = Run::start(project, turn, model.clone(), "project").unwrap();
    let mut requests = Vec::new();
    loop {
        check_request(run.request(), model);
        let (status, body) = server(requests.len(), project);
        requests.push(run.request().to_owned());
        match run.advance(project, read(model.transport, status, &body), "").unwrap() {
            RunStep::Send(next, _) => run = *next,
            RunStep::Ended(ending) => return Played { requests, end: Ok(ending) },
            RunStep::Failed(failure) => return Played { requests, end: Err(failure) },
        }
    }
}

pub fn play(project: &mut Project, turn: TurnId, model: &Model, bodies: &[String]) -> Played {
    play_with(project, turn, model, |index, _| (200, bodies[index].clone()))
}

/// It keeps to the budget, stores nothing, answers each call once, and lets roles take turns.
fn check_request(request: &str, model: &Model) {
    assert!(request.len() <= model.budget(), "{} bytes", request.len());
    let request: Value = serde_json::from_str(request).unwrap();
    let is_stored_by_default = model.transport == Transport::ResponsesTools;
    assert!(request["store"] == false || (request["store"].is_null() && !is_stored_by_default));
    let items = || request["input"].as_array().into_iter().flatten();
    let ids = |kind: &str| -> Vec<_> {
        items().filter(|it| it["type"] == kind).map(|it| it["call_id"].to_string()).collect()
    };
    assert_eq!(ids("function_call"), ids("function_call_output"));
    assert!(items().all(|it| it["role"] != "developer" && it["role"] != "system"));
    let messages = request["messages"].as_array().map_or(&[][..], Vec::as_slice);
    assert!(messages.windows(2).all(|pair| pair[0]["role"] != pair[1]["role"]));
}

/// The last state block of a request.
pub fn state(request: &Value) -> Value {
    let items = request["input"].as_array().or(request["messages"].as_array()).unwrap();
    let lines = items.iter().filter_map(|it| it["content"].as_str()).flat_map(str::lines);
    let block = lines.rev().find(|line| line.starts_with(r#"{"state""#)).unwrap();
    serde_json::from_str::<Value>(block).unwrap()["state"].take()
}
