//! An arrangement moves what it names to where it says, and touches nothing else.

use super::offers::{Judge, strings};
use super::tokens::is_duplicate;
use mindmap_core::*;
use serde_json::Value;

/// Each card with its parent. Siblings stand in their order.
pub type Places = Vec<(CardRef, Option<CardRef>)>;

pub fn places(map: &Map) -> Places {
    map.outline().map(|(id, card, _)| (CardRef::Card(id), card.parent.map(CardRef::Card))).collect()
}

/// Where the moves lead, or which rule the first impossible one breaks.
pub fn after_moves(
    mut places: Places,
    moves: impl Iterator<Item = [Option<CardRef>; 3]>,
) -> Result<Places, &'static str> {
    for named @ [card, inside, after] in moves {
        for card in named.into_iter().flatten() {
            if places.iter().all(|place| place.0 != card) {
                places.push((card, None));
            }
        }
        if after.is_some_and(|after| Some(after) == card || !places.contains(&(after, inside))) {
            return Err("sibling");
        }
        if inside.is_some_and(|inside| is_within(&places, inside, card.unwrap())) {
            return Err("cycle");
        }
        places.retain(|place| Some(place.0) != card);
        let index = places.iter().position(|place| Some(place.0) == after);
        places.insert(index.map_or(0, |index| index + 1), (card.unwrap(), inside));
    }
    Ok(places)
}

fn is_within(places: &Places, card: CardRef, outer: CardRef) -> bool {
    let parent = |card: &CardRef| places.iter().find(|place| place.0 == *card)?.1;
    std::iter::successors(Some(card), parent).any(|above| above == outer)
}

/// The map after applying has the order that the moves ask for, without the removed cards.
pub fn check_applied(before: &Map, project: &Project, arrangement: &Arrangement) {
    let find = |end: Option<&End>| {
        Some(CardRef::Card(project.resolve(end?.card).or_else(|| {
            // It was moved, and then removed.
            let mut removed = arrangement.removed.iter();
            removed.find(|old| CardRef::Card(old.id) == end.unwrap().card).map(|old| old.id)
        })?))
    };
    let moves = arrangement.moves.iter();
    let moves = moves.map(|it| [Some(&it.card), it.inside.as_ref(), it.after.as_ref()].map(find));
    let mut expected = after_moves(places(before), moves).unwrap();
    expected.retain(|place| arrangement.removed.iter().all(|old| CardRef::Card(old.id) != place.0));
    let mut found = places(project.map());
    for places in [&mut expected, &mut found] {
        // A heading that is not itself moved goes last, whenever it is accepted.
        places.retain(|&(card, parent)| {
            parent.is_some() || self::places(before).iter().any(|it| it.0 == card)
        });
        places.sort_by_key(|place| place.1.map(|parent| parent.to_string()));
    }
    assert_eq!(found, expected);
}

impl Judge<'_> {
    pub fn check_arrangement(&self, arrangement: &Arrangement, arguments: &Value) {
        self.check_request(&arrangement.nesting);
        let places = self.try_moves(arguments).expect("the moves are possible");
        assert_eq!(arrangement.moves.len(), arguments["moves"].as_array().unwrap().len());
        let unwanted: Vec<_> = strings(&arguments["remove"])
            .into_iter()
            .map(|name| self.named(name).unwrap())
            .collect();
        for &(card, _) in &places {
            let is_shown = arrangement.removed.iter().any(|old| CardRef::Card(old.id) == card);
            assert_eq!(is_shown, unwanted.iter().any(|&outer| is_within(&places, card, outer)));
        }
    }

    /// The moves up to the first that names no card.
    pub fn try_moves(&self, arguments: &Value) -> Result<Places, &'static str> {
        let read = |wanted: &Value| {
            let names = ["card", "inside", "after"].map(|key| wanted[key].as_str());
            let cards = names.map(|name| self.named(name?));
            (names.iter().flatten().count() == cards.iter().flatten().count()).then_some(cards)
        };
        let moves = arguments["moves"].as_array().into_iter().flatten().map_while(read);
        after_moves(places(self.project.map()), moves)
    }

    /// The hostile model names an arrangement's cards by their ids.
    fn named(&self, name: &str) -> Option<CardRef> {
        let map = self.project.map();
        let Some(id) = ProposalId::parse(name) else {
            return CardId::parse(name).filter(|&id| map.card(id).is_some()).map(CardRef::Card);
        };
        let text = self.project.proposal(id).filter(|_| self.knows(id))?.offer.card_text()?;
        let twin = || map.cards().find(|(_, card)| is_duplicate(&card.text, text)).map(|it| it.0);
        let on_map = self.project.resolve(CardRef::Proposed(id)).or_else(twin);
        Some(on_map.map_or(CardRef::Proposed(id), CardRef::Card))
    }
}
