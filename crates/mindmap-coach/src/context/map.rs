//! The map: whole if it fits, or else the cards nearest to the selection and the latest work.

use super::ByteBudget;
use mindmap_core::{Anchor, Card, CardId, Link, Origin, Project};
use rustc_hash::FxHashSet;
use serde_json::{Value, json};
use std::collections::VecDeque;

/// So that one very long card does not keep out the short ones behind it.
const MISFITS_TRIED: usize = 8;

pub(super) struct Shown {
    /// In outline order.
    pub cards: Vec<Value>,
    pub links: Vec<Value>,
}

pub(super) fn show(project: &Project, selected: &[CardId], mut budget: ByteBudget) -> Shown {
    let map = project.map();
    let (mut shown, mut links) = (FxHashSet::default(), Vec::new());
    let mut near = VecDeque::from_iter(selected.iter().copied());
    let mut newest = map.cards().rev().map(|(id, _)| id);
    let mut misfits = 0;
    while misfits < MISFITS_TRIED
        && let Some(id) = near.pop_front().or_else(|| newest.next())
    {
        let Some(card) = map.card(id).filter(|_| !shown.contains(&id)) else { continue };
        if !budget.admit(&card_entry(project, id, card)) {
            misfits += 1;
            continue;
        }
        shown.insert(id);
        near.extend(card.parent.iter().chain(&card.children));
        for link in card.links.iter().filter_map(|&link| map.link(link)) {
            let other = if link.from == id { link.to } else { link.from };
            if shown.contains(&other) {
                links.extend(Some(link_entry(link)).filter(|entry| budget.admit(entry)));
            } else {
                near.push_back(other);
            }
        }
    }
    let cards = map.outline().filter(|(id, ..)| shown.contains(id));
    Shown { cards: cards.map(|(id, card, _)| card_entry(project, id, card)).collect(), links }
}

fn card_entry(project: &Project, id: CardId, card: &Card) -> Value {
    let mut entry = json!({ "id": id.to_string(), "text": card.text });
    if let Some(parent) = card.parent {
        entry["inside"] = parent.to_string().into();
    }
    if let Some(role) = card.role {
        entry["role"] = role.name().into();
    }
    if project.map().lacks_evidence(id) {
        entry["no_evidence"] = true.into();
    }
    if project.anchor(Anchor::Card(id)).is_some() {
        entry["written"] = true.into();
    }
    mark(&mut entry, "origin", &card.origin);
    mark(&mut entry, "nesting", &card.nesting);
    entry
}

fn link_entry(link: &Link) -> Value {
    let (from, to) = (link.from.to_string(), link.to.to_string());
    let mut entry = json!({ "from": from, "label": link.label, "to": to });
    mark(&mut entry, "origin", &link.origin);
    entry
}

fn mark(entry: &mut Value, key: &str, origin: &Origin) {
    if let Some(label) = origin.label {
        entry[key] = label.to_string().into();
    }
}
