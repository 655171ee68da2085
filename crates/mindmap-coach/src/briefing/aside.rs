//! A side chat's request: its clips and its own exchanges, and nothing else of the project.

use super::{Room, clips};
use crate::Model;
use crate::wire::{Envelope, Item};
use mindmap_core::{Level, Phase, SideChat};
use serde_json::{Value, json};

/// The JSON that asks `question`. It offers no tools, and never exceeds [`Model::budget`].
pub fn side_chat_request(model: Model, aside: &SideChat, question: &str, level: Level) -> String {
    let envelope = Envelope { model, cache_key: "aside".to_owned(), is_aside: true };
    let data = |value: Value| Item::Data { json: value.to_string(), is_lasting: false };
    let mut room = Room::new(envelope.model.budget()).without(envelope.body(&[], true).len());

    let (clips, _) = clips::shown(aside.clips.iter(), room.share(50).without_wrapping());
    let opening = data(json!({ "clips": clips, "level": level.number() }));
    room.take(envelope.cost(std::slice::from_ref(&opening)));
    let asked = data(json!({ "writer": room.without_wrapping().start_of(question) }));
    room.take(envelope.cost(std::slice::from_ref(&asked)));

    let mut items = vec![opening, asked];
    for (question, answer) in aside.exchanges().iter().rev() {
        let answer = Item::Said { text: answer.text.to_string(), phase: Some(Phase::FinalAnswer) };
        let exchange = [data(json!({ "writer": question })), answer];
        if !room.take(envelope.cost(&exchange)) {
            break;
        }
        items.splice(1..1, exchange);
    }
    envelope.body(&items, true)
}
