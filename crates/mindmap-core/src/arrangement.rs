//! An offer to move cards and put some away. It adds no words.

use crate::map::{MapEdit, Place};
use crate::{CardId, CardRef, Changes, DropReason, EditError, End, Map, OldCard, Origin, Text};
use rustc_hash::FxHashSet;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    /// The mark that a card gets for being put inside another. It quotes the writer's request.
    pub nesting: Origin,
    /// Made in this order.
    pub moves: Vec<Move>,
    /// The cards for the archive, each followed by what it still holds after the moves.
    pub removed: Vec<OldCard>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub card: End,
    /// Absent for the top level.
    pub inside: Option<End>,
    /// The sibling that it follows. Absent for first.
    pub after: Option<End>,
}

/// The outline before and after, as far as the cards that an arrangement names and those above them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub before: Vec<PreviewRow>,
    pub after: Vec<PreviewRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PreviewRow {
    pub text: Text,
    pub depth: usize,
    pub change: RowChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowChange {
    Same,
    Moved,
    Added,
    Removed,
}

impl Arrangement {
    /// Every card that its moves name.
    pub fn ends(&self) -> impl Iterator<Item = &End> {
        self.moves.iter().flat_map(Move::ends)
    }

    pub(crate) fn ends_mut(&mut self) -> impl Iterator<Item = &mut End> {
        let moves = self.moves.iter_mut();
        moves.flat_map(|Move { card, inside, after }| [card].into_iter().chain(inside).chain(after))
    }

    /// The removed cards that are not inside another of them.
    pub(crate) fn removed_tops(&self) -> Vec<CardId> {
        self.removed.iter().filter(|old| old.depth == 0).map(|old| old.id).collect()
    }
}

impl Move {
    fn ends(&self) -> impl Iterator<Item = &End> {
        [&self.card].into_iter().chain(&self.inside).chain(&self.after)
    }

    /// The edit that makes the move on `map`, where `find` says which card each end is.
    pub(crate) fn edit(
        &self,
        map: &Map,
        nesting: &Origin,
        find: impl Fn(CardRef) -> Option<CardId>,
    ) -> Result<MapEdit, DropReason> {
        let find = |end: &End| find(end.card).ok_or(DropReason::CardGone);
        let id = find(&self.card)?;
        let card = map.card(id).ok_or(DropReason::CardGone)?;
        let parent = self.inside.as_ref().map(find).transpose()?;
        let mut siblings = map.children(parent).iter().filter(|&&sibling| sibling != id);
        let index = match self.after.as_ref().map(find).transpose()? {
            Some(after) => {
                1 + siblings
                    .position(|&sibling| sibling == after)
                    .ok_or(DropReason::SubtreeChanged)?
            }
            None => 0,
        };
        let nesting = if card.parent == parent { &card.nesting } else { nesting };
        let place = Place { parent, index: Some(index), position: card.position, nesting: None };
        Ok(MapEdit::Place(id, place.nested_by(nesting.clone())))
    }
}

/// A copy of the map on which an arrangement's moves are tried.
pub(crate) struct Trial {
    pub map: Map,
    /// The id here of each card that was named. A pending card has one only here.
    ids: Vec<(CardRef, CardId)>,
}

impl Trial {
    pub fn new(map: &Map) -> Self {
        Self { map: map.clone(), ids: Vec::new() }
    }

    /// `on_map` finds the cards that are not pending.
    pub fn make(
        &mut self,
        wanted: &Move,
        on_map: impl Fn(&End) -> Option<CardId>,
    ) -> Result<(), DropReason> {
        for end in wanted.ends() {
            if self.id(end.card).is_none() {
                let id = on_map(end).unwrap_or_else(|| self.map.next_card_id());
                if self.map.card(id).is_none() {
                    self.apply(MapEdit::Add(
                        id,
                        end.text.clone(),
                        Origin::default(),
                        Place::default(),
                    ))?;
                }
                self.ids.push((end.card, id));
            }
        }
        self.apply(wanted.edit(&self.map, &Origin::default(), |card| self.id(card))?)
    }

    pub fn id(&self, card: CardRef) -> Option<CardId> {
        self.ids.iter().find(|&&(named, _)| named == card).map(|&(_, id)| id)
    }

    /// How the moves made so far, and the removals of `arrangement`, change the `original` map.
    pub fn preview(&self, original: &Map, arrangement: &Arrangement) -> Preview {
        let moved: FxHashSet<CardId> =
            arrangement.moves.iter().filter_map(|made| self.id(made.card.card)).collect();
        let removed: FxHashSet<CardId> = arrangement.removed.iter().map(|old| old.id).collect();
        let named = self.ids.iter().map(|&(_, id)| id).chain(removed.iter().copied());
        let shown: FxHashSet<CardId> = named
            .flat_map(|id| {
                [id].into_iter().chain(original.ancestors(id)).chain(self.map.ancestors(id))
            })
            .collect();
        let change = |id| match original.card(id) {
            None => RowChange::Added,
            Some(_) if removed.contains(&id) => RowChange::Removed,
            Some(_) if moved.contains(&id) => RowChange::Moved,
            Some(_) => RowChange::Same,
        };
        let rows = |map: &Map| -> Vec<PreviewRow> {
            let cards = map.outline().filter(|(id, ..)| shown.contains(id));
            let row = |(id, card, depth): (_, &crate::Card, _)| PreviewRow {
                text: card.text.clone(),
                depth,
                change: change(id),
            };
            cards.map(row).collect()
        };
        let mut after = rows(&self.map);
        after.retain(|row| row.change != RowChange::Removed);
        Preview { before: rows(original), after }
    }

    fn apply(&mut self, edit: MapEdit) -> Result<(), DropReason> {
        match self.map.apply(edit, &mut Changes::default()) {
            Ok(_) => Ok(()),
            Err(EditError::Cycle) => Err(DropReason::Cycle),
            Err(EditError::TooDeep) => Err(DropReason::TooDeep),
            Err(_) => Err(DropReason::CardGone),
        }
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for Move { card, inside, after } in &self.moves {
            write!(formatter, "\"{}\" ", card.text)?;
            match after {
                Some(after) => write!(formatter, "after \"{}\"", after.text),
                None => write!(formatter, "first"),
            }?;
            match inside {
                Some(inside) => write!(formatter, " inside \"{}\"; ", inside.text),
                None => write!(formatter, " on the top level; "),
            }?;
        }
        write!(formatter, "cards removed: {}", self.removed.len())
    }
}
