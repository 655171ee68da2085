//! What the writer did to the map and the draft between two turns, other than deciding on offers.

use mindmap_core::journal::{Action, Edit, Fact, MapEdit};
use mindmap_core::{CardId, Project, Status, TurnId, sort};
use serde_json::{Map, Value};

/// The most cards that are named for each kind of move.
const NAMED: usize = 10;

/// The ids of the cards by what was done to them, since `previous` was sent.
pub(super) fn since(project: &Project, previous: TurnId) -> Map<String, Value> {
    let opens_turn = |fact: &Fact| matches!(fact, Fact::Said { turn, .. } if *turn == previous);
    let entries = project.journal().iter().rev();
    let mut moves: Vec<(&str, CardId)> = Vec::new();
    let mut edits_draft = false;
    for entry in entries.take_while(|entry| !entry.facts.iter().any(opens_turn)) {
        edits_draft |= entry.edits_draft();
        for (verb, card) in entry.facts.iter().flat_map(own_edits).filter_map(describe) {
            // The model is told only of cards that it can see, and of those that are gone.
            if project.map().card(card).is_none() == (verb == "deleted") {
                moves.push((verb, card));
            }
        }
    }
    sort(&mut moves);
    moves.dedup();
    let named = moves.chunk_by(|one, next| one.0 == next.0).map(|same| {
        (same[0].0.to_owned(), same.iter().take(NAMED).map(|(_, id)| id.to_string()).collect())
    });
    named.chain(edits_draft.then(|| ("edited_draft".to_owned(), true.into()))).collect()
}

fn own_edits(fact: &Fact) -> &[Edit] {
    let (Fact::Step(edits) | Fact::Amend(edits) | Fact::Applied(Action::Step, edits)) = fact else {
        return &[];
    };
    let accepts = |edit: &Edit| matches!(edit, Edit::Decide(_, Status::Accepted(_)));
    if edits.iter().any(accepts) { &[] } else { edits }
}

fn describe(edit: &Edit) -> Option<(&'static str, CardId)> {
    let Edit::Map(edit) = edit else { return None };
    match *edit {
        MapEdit::Add(id, ..) => Some(("added", id)),
        MapEdit::Reword(id, ..) => Some(("reworded", id)),
        MapEdit::Place(id, _) => Some(("moved", id)),
        MapEdit::Remove(id) => Some(("deleted", id)),
        MapEdit::Link(_, ref link) => Some(("linked", link.from)),
        _ => None,
    }
}
