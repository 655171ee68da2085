//! The map as the rows of a tree.

use crate::map::REVEALED;
use crate::{App, Topic};
use mindmap_canvas::{Marks, Subject};
use mindmap_core::{CardId, Map, Origin, Spot, Text};

/// Rows drawn at a time, so that a large map costs no more than a small one.
pub const PAGE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// Absent for a new card that is still being typed.
    pub card: Option<CardId>,
    pub depth: usize,
    /// Its place among its siblings, from 1, and how many those are.
    pub position: usize,
    pub siblings: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RowContent {
    pub text: Text,
    pub origin: Origin,
    pub marks: Marks,
    /// Absent for a card that holds none.
    pub is_expanded: Option<bool>,
    /// Each link's label, the text of the card that it leads to, and its origin.
    pub links: Vec<(Text, Text, Origin)>,
}

impl App {
    /// Every card that is not inside a collapsed one, in outline order.
    pub fn outline_rows(&self) -> Vec<Row> {
        self.watch(REVEALED);
        let map = self.watch_project(Topic::Map).map();
        let mut rows = Vec::with_capacity(map.card_count() + 1);
        let new_row = self.outline_editor().and_then(|editing| match editing.subject {
            Subject::New { parent, before, .. } => Some((parent, before)),
            _ => None,
        });
        self.push_rows(None, 0, new_row, &mut rows);
        rows
    }

    pub fn row_content(&self, id: CardId) -> Option<RowContent> {
        self.watch(REVEALED);
        let map = self.watch_project(Topic::Map).map();
        let card = map.card(id)?;
        let links = card.links.iter().filter_map(|&link| map.link(link));
        let leaving = links.filter(|link| link.from == id).filter_map(|link| {
            Some((link.label.clone(), map.card(link.to)?.text.clone(), link.origin.clone()))
        });
        Some(RowContent {
            text: card.text.clone(),
            origin: card.origin.clone(),
            marks: Marks::of(map, id),
            is_expanded: (!card.children.is_empty()).then(|| self.board().is_expanded(id)),
            links: leaving.collect(),
        })
    }

    /// `new_row` is the parent and the next sibling of the card that is being typed.
    fn push_rows(
        &self,
        parent: Option<CardId>,
        depth: usize,
        new_row: Option<(Option<CardId>, Option<CardId>)>,
        rows: &mut Vec<Row>,
    ) {
        let mut cards: Vec<_> =
            self.project().map().children(parent).iter().copied().map(Some).collect();
        if let Some((_, before)) = new_row.filter(|&(inside, _)| inside == parent) {
            cards
                .insert(cards.iter().position(|&card| card == before).unwrap_or(cards.len()), None);
        }
        for (index, &card) in cards.iter().enumerate() {
            rows.push(Row { card, depth, position: index + 1, siblings: cards.len() });
            if card.is_some_and(|card| self.board().is_expanded(card)) {
                self.push_rows(card, depth + 1, new_row, rows);
            }
        }
    }
}

/// The first row to draw: `first` if that shows the row at `index`, else one that centres it.
pub fn page_showing(index: usize, first: usize) -> usize {
    if (first..first + PAGE).contains(&index) { first } else { index.saturating_sub(PAGE / 2) }
}

/// What a drop on a row means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Before,
    Inside,
    /// Directly beneath the row, which for an open parent is before its first child.
    After,
}

impl Landing {
    /// `height` is how far down the row the pointer is, from 0 to 1.
    pub fn at(height: f64) -> Self {
        match height {
            ..0.3 => Self::Before,
            0.7.. => Self::After,
            _ => Self::Inside,
        }
    }

    pub(super) fn spot(self, map: &Map, row: CardId, is_expanded: bool) -> Option<Spot> {
        let card = map.card(row)?;
        match self {
            Self::Before => Some(Spot { parent: card.parent, before: Some(row), position: None }),
            Self::Inside => Some(Spot::inside(row)),
            Self::After if is_expanded => {
                Some(Spot { before: card.children.first().copied(), ..Spot::inside(row) })
            }
            Self::After => map.spot_after(row),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_moves_only_when_it_must() {
        assert_eq!(page_showing(PAGE - 1, 0), 0);
        assert_eq!(page_showing(PAGE, 0), PAGE / 2);
        assert_eq!(page_showing(3, 500), 0);
    }
}
