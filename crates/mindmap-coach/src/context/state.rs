//! The state block: how things stand as the turn starts. What is empty is left out.

use super::{ByteBudget, Unseen, map, own_moves};
use crate::wire::Item;
use mindmap_core::text::abridge;
use mindmap_core::{Project, Proposal, ProposalId, Status, Turn, TurnId};
use serde_json::{Map, Value, json};

/// The keys, the level and the counts, which are always sent.
const FIXED_BYTES: usize = 750;
/// Enough of a proposal to know it by.
const OFFER_LENGTH: usize = 200;
/// An offer that the writer has passed over for more messages than this is no longer mentioned.
const PENDING_MESSAGES: usize = 5;

pub(super) fn item(
    project: &Project,
    (id, turn): (TurnId, &Turn),
    budget: ByteBudget,
    unseen: &mut Unseen,
) -> Item {
    let mut block =
        Block { budget: budget.without(FIXED_BYTES), fields: Map::new(), hidden: Map::new() };
    let map = project.map();
    block.put("level", turn.level.number().into());
    block.put("preference", json!(turn.preference));
    block.put("attempts_left", turn.attempts_left().into());

    let undelivered = project.undelivered(turn.conversation).into_iter().rev();
    block.list("decisions", undelivered.filter_map(|(id, _)| decision(project, id)));
    if let Some(passage) = &turn.attachments.passage {
        let shown = Value::from(block.budget.share(30).start_of(passage));
        block.budget.admit(&shown);
        block.put("selected_passage", shown);
        if let Some(source) = project.source_of(passage) {
            let name = Value::from(&*source.name);
            block.budget.admit(&name);
            block.put("passage_is_from_source", name);
        }
    }
    let selected = turn.attachments.cards.iter().filter_map(|&id| {
        let card = map.card(id)?;
        let children: Value = card.children.iter().map(ToString::to_string).collect();
        Some(json!({ "id": id.to_string(), "text": abridge(&card.text, OFFER_LENGTH), "children": children }))
    });
    block.list("selected_cards", selected);
    let own_moves = turn.previous.map(|previous| own_moves::since(project, previous));
    let own_moves = own_moves.filter(|moves| !moves.is_empty()).map(Value::from);
    if let Some(own_moves) = own_moves.filter(|moves| block.budget.admit(moves)) {
        block.put("own_moves", own_moves);
    }
    let pending: Vec<_> = project.pending(turn.conversation).collect();
    let live = pending.into_iter().rev().filter(|(_, proposal)| !is_stale(project, proposal, turn));
    block.list("pending", live.map(|(id, _)| offer(project, id)));
    let notes = project.open_notes().into_iter().map(|(_, note, passage)| {
        json!({ "on": abridge(passage.of(project.draft()), OFFER_LENGTH), "note": note.text.text })
    });
    block.list("notes", notes);
    // What was declined in another branch is still refused, but its words stay there.
    let own = project.lineage(Some(id)).flat_map(|(_, turn)| turn.proposals());
    let own = own.filter_map(|id| Some((id, project.proposal(id)?)));
    block.list(
        "declined",
        own.filter(|(_, proposal)| matches!(proposal.status, Status::Rejected(_)))
            .map(|(id, _)| offer(project, id)),
    );

    let shown = map::show(project, &turn.attachments.cards, block.budget);
    unseen.cards = map.card_count() - shown.cards.len();
    block.hide("cards", unseen.cards);
    block.hide("links", map.link_count() - shown.links.len());
    block.hide("earlier_messages", unseen.messages);
    block.hide("draft_words", unseen.draft_words);
    block.hide("words_at_end_of_message", unseen.message_words);
    block.put("cards", shown.cards.into());
    block.put("links", shown.links.into());
    if !block.hidden.is_empty() {
        block.fields.insert("hidden".into(), block.hidden.into());
    }
    Item::Data { json: json!({ "state": block.fields }).to_string(), is_lasting: false }
}

/// Whether the writer has moved on from a pending offer, or has made its card themselves.
fn is_stale(project: &Project, proposal: &Proposal, now: &Turn) -> bool {
    let card = proposal.offer.card_text();
    project.turn(proposal.turn).is_none_or(|made| made.number + PENDING_MESSAGES < now.number)
        || card.is_some_and(|text| project.map().card_reading(text).is_some())
}

/// What the writer did with a proposal.
pub(super) fn decision(project: &Project, id: ProposalId) -> Option<Value> {
    let proposal = project.proposal(id)?;
    let mut entry = offer(project, id);
    entry["now"] = Value::from(match proposal.status {
        Status::Pending => "pending again: the writer undid their decision".to_owned(),
        Status::Accepted(Some(card)) => format!("accepted as {card}"),
        Status::Accepted(None) => "accepted".to_owned(),
        Status::Rejected(_) => "rejected".to_owned(),
        Status::Dropped(reason) => format!("dropped: {reason}"),
    });
    Some(entry)
}

fn offer(project: &Project, id: ProposalId) -> Value {
    let shown = project.current_offer(id).map(|offer| offer.to_string()).unwrap_or_default();
    json!({ "id": id.to_string(), "offer": abridge(&shown, OFFER_LENGTH) })
}

struct Block {
    budget: ByteBudget,
    fields: Map<String, Value>,
    /// How many of each kind of thing were left out.
    hidden: Map<String, Value>,
}

impl Block {
    fn put(&mut self, key: &str, value: Value) {
        if value.as_array().is_none_or(|entries| !entries.is_empty()) {
            self.fields.insert(key.into(), value);
        }
    }

    /// Lists entries in up to a third of the room that is left, so that the map always has some.
    fn list(&mut self, key: &str, entries: impl Iterator<Item = Value>) {
        let mut share = self.budget.share(33);
        let (shown, hidden): (Vec<_>, Vec<_>) =
            entries.partition(|entry| share.admit(entry) && self.budget.admit(entry));
        self.hide(key, hidden.len());
        self.put(key, shown.into());
    }

    fn hide(&mut self, key: &str, count: usize) {
        if count > 0 {
            self.hidden.insert(key.into(), count.into());
        }
    }
}
