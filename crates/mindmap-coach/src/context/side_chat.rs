//! A side chat's request: its clips and its own exchanges, and nothing else of the project.

use super::{ByteBudget, clips};
use crate::Model;
use crate::wire::{Envelope, Item, Purpose};
use mindmap_core::{Level, Phase, SideChat};
use serde_json::{Value, json};

/// The JSON that asks `question`. It offers no tools, and never exceeds [`Model::budget`].
pub fn side_chat_request(
    model: Model,
    side_chat: &SideChat,
    question: &str,
    level: Level,
) -> String {
    let envelope = Envelope {
        model,
        tools_beside_picks: Vec::new(),
        cache_key: "aside".to_owned(),
        purpose: Purpose::SideChat,
    };
    let data = |value: Value| Item::Data { json: value.to_string(), is_lasting: false };
    let mut budget =
        ByteBudget::new(envelope.model.budget()).without(envelope.body(&[], true).len());

    let (clips, _) = clips::shown(side_chat.clips.iter(), budget.share(50).without_wrapping());
    let opening = data(json!({ "clips": clips, "level": level.number() }));
    budget.take(envelope.cost(std::slice::from_ref(&opening)));
    let asked = data(json!({ "writer": budget.without_wrapping().start_of(question) }));
    budget.take(envelope.cost(std::slice::from_ref(&asked)));

    let mut items = vec![opening, asked];
    for (question, answer) in side_chat.exchanges().iter().rev() {
        let answer = Item::Said { text: answer.text.to_string(), phase: Some(Phase::FinalAnswer) };
        let exchange = [data(json!({ "writer": question })), answer];
        if !budget.take(envelope.cost(&exchange)) {
            break;
        }
        items.splice(1..1, exchange);
    }
    envelope.body(&items, true)
}
