//! `propose_arrangement`: cards moved and put away, as the writer asked. It passes whole or not at all.

use super::{Context, Named, Refusal, cite, request};
use crate::arrangement::Trial;
use crate::{Arrangement, CardId, DropReason, End, Map, Move, Offer, OldCard, limits};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Arguments {
    request: String,
    #[serde(default)]
    moves: Vec<Wanted>,
    #[serde(default)]
    remove: Vec<String>,
}

#[derive(Deserialize)]
struct Wanted {
    card: String,
    inside: Option<String>,
    after: Option<String>,
}

pub(super) fn propose(context: &Context, arguments: &Arguments) -> Result<Offer, Refusal> {
    let project = context.project;
    let nesting = request::nesting(context, &arguments.request)?;
    let count = arguments.moves.len() + arguments.remove.len();
    if !(1..=limits::ARRANGEMENT_CHANGES).contains(&count) {
        return Err(Refusal::MoveCount);
    }
    let mut trial = Trial::new(project.map());
    let mut moves = Vec::new();
    for wanted in &arguments.moves {
        let read = wanted.read(context)?;
        trial.make(&read, |end| project.card_or_twin(end)).map_err(|reason| match reason {
            DropReason::Cycle => Refusal::Cycle,
            DropReason::TooDeep => Refusal::TooDeep,
            _ => Refusal::NotSibling(cite(wanted.after.as_deref().unwrap_or_default())),
        })?;
        moves.push(read);
    }
    let find = |name: &String| Named::find(context, name)?.id().ok_or(Refusal::RemovesPending);
    let unwanted = arguments.remove.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    let removed = OldCard::all_from(&trial.map, &trial.map.outermost(&unwanted));
    if removed.iter().any(|old| project.map().card(old.id).is_none()) {
        return Err(Refusal::RemovesPending);
    }
    if removed.is_empty() && order(&trial.map).eq(order(project.map())) {
        return Err(Refusal::StructureOnMap);
    }
    Ok(Offer::Arrangement(Box::new(Arrangement { nesting, moves, removed })))
}

fn order(map: &Map) -> impl Iterator<Item = (CardId, usize)> {
    map.outline().map(|(id, _, depth)| (id, depth))
}

impl Wanted {
    fn read(&self, context: &Context) -> Result<Move, Refusal> {
        let find = |name: Option<&str>| -> Result<Option<End>, Refusal> {
            Ok(Named::find_optional(context, name)?.map(|named| named.end))
        };
        Ok(Move {
            card: Named::find(context, &self.card)?.end,
            inside: find(self.inside.as_deref())?,
            after: find(self.after.as_deref())?,
        })
    }
}
