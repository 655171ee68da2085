//! Talking to the coach, and speaking for the model.

use crate::world::Tab;
use mindmap_app::chat::{ComposerIntent, OfferPart};
use mindmap_app::{Effect, HttpRequest, Listener, ResponseEvent};
use mindmap_coach::Head;
use mindmap_core::{ProposalId, TurnId};
use serde_json::{Value, json};

pub fn text(words: &str) -> Value {
    let content = [json!({ "type": "output_text", "text": words })];
    json!({ "type": "message", "id": "m", "role": "assistant", "content": content })
}

pub fn call(tool: &str, arguments: Value) -> Value {
    let arguments = arguments.to_string();
    let id = format!("{tool}-{arguments}");
    json!({ "type": "function_call", "id": id, "call_id": id, "name": tool, "arguments": arguments })
}

pub fn card(words: &str) -> Value {
    call("propose_card", json!({ "pieces": [words] }))
}

impl Tab {
    /// Types a message and presses Send. Returns the conversation's last turn.
    pub fn say(&mut self, message: &str) -> TurnId {
        self.act(ComposerIntent::Type(message.into()));
        self.act(ComposerIntent::Send);
        *self.thread().turns.last().unwrap()
    }

    /// A whole turn, in which the model makes `calls` and then asks a question.
    pub fn converse(&mut self, message: &str, calls: &[Value]) -> TurnId {
        let turn = self.say(message);
        if !calls.is_empty() {
            self.reply(calls);
        }
        self.reply(&[text("What else?")]);
        turn
    }

    /// What a turn offers, in the order shown.
    pub fn proposals(&self, turn: TurnId) -> Vec<ProposalId> {
        let ids = |(OfferPart::Group(ids) | OfferPart::Mirror(ids))| ids;
        self.turn_offers(turn).into_iter().flat_map(ids).collect()
    }

    /// The oldest call to the model that has had no answer.
    pub fn take_call(&mut self) -> Option<(HttpRequest, Listener<ResponseEvent>)> {
        match self.effects.extract_if(.., |effect| matches!(effect, Effect::Stream(..))).next()? {
            Effect::Stream(_, request, listener) => Some((request, listener)),
            _ => None,
        }
    }

    /// Answers the oldest call with these output items. Returns the request's body.
    pub fn reply(&mut self, output: &[Value]) -> String {
        let response = json!({ "status": "completed", "output": output });
        let event = json!({ "type": "response.completed", "response": response });
        self.respond(200, &format!("data: {event}\n\n"))
    }

    /// Answers the oldest call with any response. Returns the request's body.
    pub fn respond(&mut self, status: u16, body: &str) -> String {
        let (request, listener) = self.take_call().expect("the model was called");
        let head = Head::new(status, |_| None);
        for event in
            [ResponseEvent::Head(head), ResponseEvent::Chunk(body.into()), ResponseEvent::End]
        {
            self.act(listener.with(event));
        }
        request.body.unwrap().1
    }
}
