//! Redoes the level beneath the selected card, from a list in the message or in the cards.

use super::clauses::{asks_to_redo, items, list};
use crate::call;
use mindmap_core::text::sentences;
use mindmap_core::tools::Tool;
use mindmap_core::{Card, Project, ReplyPart, Span, Text, Turn, TurnId, WriterRecord, limits};
use serde_json::{Value, json};

/// The card that the writer wants redone, if any, with the call that does it if there is a way.
pub(super) fn asked_for(
    project: &Project,
    id: TurnId,
    turn: &Turn,
) -> Option<(Text, Option<ReplyPart>)> {
    let (&[parent], message) = (&turn.focus.cards[..], &turn.message) else { return None };
    let card = project.map().card(parent)?;
    let listed = sentences(message).find_map(|it| Some((it, list(message, it)?.1)));
    let (request, children) = match listed {
        Some((sentence, items)) => {
            (sentence, items.iter().map(|it| added(it.of(message))).collect())
        }
        None if asks_to_redo(message) => (sentences(message).next()?, split(project, id, card)),
        None => return None,
    };
    let is_possible = children.len() <= limits::REGROUP_CHILDREN
        && children.iter().any(|child| child["keep"].is_null());
    let arguments = json!({ "parent": parent.to_string(), "request": request.of(message), "children": children });
    Some((card.text.clone(), is_possible.then(|| call(Tool::ProposeRegroup, &arguments))))
}

/// Each child that lists several things as those things, and the others as they are.
fn split(project: &Project, turn: TurnId, parent: &Card) -> Vec<Value> {
    let record = WriterRecord::new(project, turn);
    let mut children = Vec::new();
    for (id, card) in parent.children.iter().filter_map(|&id| Some((id, project.map().card(id)?))) {
        let parts = items(&card.text, Span::from(0..card.text.len()));
        let parts: Vec<&str> = parts.iter().map(|part| part.of(&card.text)).collect();
        if parts.len() > 1 && parts.iter().all(|part| record.quote(part).is_ok()) {
            children.extend(parts.into_iter().map(added));
        } else {
            children.push(json!({ "keep": id.to_string() }));
        }
    }
    children
}

fn added(words: &str) -> Value {
    json!({ "pieces": [words] })
}
