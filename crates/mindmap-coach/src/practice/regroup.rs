//! Replaces the cards beneath the selected one, from a list in the message or in those cards.

use super::clauses::{items, sentences};
use super::filter::has_content;
use crate::call;
use mindmap_core::tools::Tool;
use mindmap_core::{Card, Project, ReplyPart, Span, Text, Turn, TurnId, WriterRecord, limits};
use serde_json::{Value, json};

/// The card to regroup, with the call that does it if there is a way. Only a message that starts
/// with the button's `opening` asks for this: no guess from the writer's own words is safe.
pub(super) fn asked_for(
    project: &Project,
    (id, turn): (TurnId, &Turn),
    opening: &str,
) -> Option<(Text, Option<ReplyPart>)> {
    let request = opening.trim_end_matches(|character: char| !character.is_alphanumeric());
    let listed = turn.message.trim_start().strip_prefix(request)?;
    regroup(project, (id, turn), request, listed)
}

/// The regroup that the message might be asking for, in any words. A model judges whether it is.
pub(super) fn from_list(project: &Project, (id, turn): (TurnId, &Turn)) -> Option<ReplyPart> {
    let message = &*turn.message;
    // Without a colon, the list may be a sentence of its own after the request.
    let last = sentences(message).last().filter(|&last| last.start > 0);
    let last = last.filter(|&last| items(message, last).len() > 1);
    let (request, listed) = (message.split_once([':', '：']))
        .or(last.map(|last| message.split_at(last.start as usize)))
        .unwrap_or((message, ""));
    regroup(project, (id, turn), request, listed)?.1
}

fn regroup(
    project: &Project,
    (id, turn): (TurnId, &Turn),
    request: &str,
    listed: &str,
) -> Option<(Text, Option<ReplyPart>)> {
    let &[parent] = &turn.attachments.cards[..] else { return None };
    let card = project.map().card(parent)?;
    let listed: Vec<Value> =
        listed.lines().flat_map(parts).filter(|part| has_content(part)).map(added).collect();
    let children = if listed.is_empty() { split_children(project, id, card) } else { listed };
    let is_possible = children.len() <= limits::REGROUP_CHILDREN
        && children.iter().any(|child| child["keep"].is_null());
    let arguments =
        json!({ "parent": parent.to_string(), "request": request, "children": children });
    Some((card.text.clone(), is_possible.then(|| call(Tool::ProposeRegroup, &arguments))))
}

/// Each child that lists several things as those things, and the others as they are.
fn split_children(project: &Project, turn: TurnId, parent: &Card) -> Vec<Value> {
    let record = WriterRecord::new(project, turn);
    let mut children = Vec::new();
    for (id, card) in parent.children.iter().filter_map(|&id| Some((id, project.map().card(id)?))) {
        let parts = parts(&card.text);
        if parts.len() > 1 && parts.iter().all(|part| record.quote(part).is_ok()) {
            children.extend(parts.into_iter().map(added));
        } else {
            children.push(json!({ "keep": id.to_string() }));
        }
    }
    children
}

fn parts(list: &str) -> Vec<&str> {
    items(list, Span::from(0..list.len())).into_iter().map(|item| item.of(list)).collect()
}

fn added(words: &str) -> Value {
    json!({ "pieces": [words] })
}
