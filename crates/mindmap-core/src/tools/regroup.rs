//! `propose_regroup`: a new level beneath a card. It passes whole or not at all.

use super::{Context, Named, Refusal, card, cite, idea, novelty, request};
use crate::{CardId, Child, Offer, OldCard, Regroup, limits};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Arguments {
    parent: String,
    request: String,
    children: Vec<Wanted>,
}

#[derive(Deserialize)]
struct Wanted {
    pieces: Option<Vec<String>>,
    idea: Option<String>,
    keep: Option<String>,
}

pub(super) fn propose(context: &Context, arguments: &Arguments) -> Result<Offer, Refusal> {
    let map = context.project.map();
    let parent = Named::find(context, &arguments.parent)?;
    let nesting = request::nesting(context, &arguments.request)?;
    if !(1..=limits::REGROUP_CHILDREN).contains(&arguments.children.len()) {
        return Err(Refusal::ChildCount);
    }
    if parent.id().is_some_and(|id| !map.has_room_inside(id)) {
        return Err(Refusal::TooDeep);
    }
    let before = parent.id().map(|id| OldCard::all_beneath(map, id)).unwrap_or_default();

    // Which cards are replaced, and so may be repeated, is known only once all children are read.
    let read: Vec<_> =
        arguments.children.iter().map(|wanted| wanted.read(context, &before)).collect();
    let children = read.iter().flatten().cloned().collect();
    let regroup = Regroup { parent: parent.end.clone(), nesting, children, before };
    let mut failures = Vec::new();
    for (index, wanted) in arguments.children.iter().enumerate() {
        let checked = read[index].as_ref().map_err(Refusal::clone).and_then(|child| {
            if read[..index].iter().flatten().any(|earlier| is_same_card(child, earlier)) {
                return Err(Refusal::Repeated);
            }
            match child {
                Child::Added(offer) => novelty::check_child(context, offer, &regroup),
                Child::Kept(..) => Ok(()),
            }
        });
        failures.extend(checked.err().map(|refusal| (wanted.cite(), refusal)));
    }
    if !failures.is_empty() {
        return Err(Refusal::Children(failures));
    }
    if parent.id().is_some_and(|id| changes_nothing(&regroup, map.children(Some(id)))) {
        return Err(Refusal::StructureOnMap);
    }
    Ok(Offer::Regroup(Box::new(regroup)))
}

fn is_same_card(child: &Child, other: &Child) -> bool {
    match (child, other) {
        (Child::Kept(id, _), Child::Kept(other, _)) => id == other,
        _ => child.text().is_duplicate_of(&other.text()),
    }
}

fn changes_nothing(regroup: &Regroup, present: &[CardId]) -> bool {
    let stays =
        |(child, id): (&Child, &CardId)| matches!(child, Child::Kept(kept, _) if kept == id);
    regroup.children.len() == present.len() && regroup.children.iter().zip(present).all(stays)
}

impl Wanted {
    fn read(&self, context: &Context, beneath: &[OldCard]) -> Result<Child, Refusal> {
        // Models write an empty value as readily as null.
        let pieces = self.pieces.as_deref().filter(|pieces| !pieces.is_empty());
        let [idea, keep] =
            [&self.idea, &self.keep].map(|field| field.as_deref().filter(|text| !text.is_empty()));
        match (pieces, idea, keep) {
            (Some(pieces), None, None) => card::of_pieces(context, pieces).map(Child::Added),
            (None, Some(idea), None) => idea::of_text(context, idea, None).map(Child::Added),
            (None, None, Some(name)) => {
                let id = Named::find(context, name)?.id();
                let kept = beneath.iter().find(|old| Some(old.id) == id);
                kept.map(|old| Child::Kept(old.id, old.text.clone())).ok_or(Refusal::NotBeneath)
            }
            _ => Err(Refusal::ChildShape),
        }
    }

    fn cite(&self) -> String {
        let given = self.pieces.iter().flatten().chain(&self.idea).chain(&self.keep);
        cite(given.cloned().collect::<Vec<_>>().join(" ").trim())
    }
}
