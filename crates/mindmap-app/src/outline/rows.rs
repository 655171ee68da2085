//! The map as the rows of a tree.

use mindmap_core::{CardId, Map, Spot};

/// Rows drawn at a time, so that a large map costs no more than a small one.
pub const PAGE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub card: CardId,
    pub depth: usize,
    /// Its place among its siblings, from 1, and how many those are.
    pub position: usize,
    pub siblings: usize,
}

/// Every card that is not inside a folded one, in outline order.
pub fn rows(map: &Map) -> Vec<Row> {
    let mut rows = Vec::with_capacity(map.card_count());
    push_rows(map, None, 0, &mut rows);
    rows
}

fn push_rows(map: &Map, parent: Option<CardId>, depth: usize, rows: &mut Vec<Row>) {
    let children = map.children(parent);
    for (index, &card) in children.iter().enumerate() {
        rows.push(Row { card, depth, position: index + 1, siblings: children.len() });
        if map.card(card).is_some_and(|card| !card.folded) {
            push_rows(map, Some(card), depth + 1, rows);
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

    pub fn spot(self, map: &Map, row: CardId) -> Option<Spot> {
        match self {
            Self::Before => {
                Some(Spot { parent: map.card(row)?.parent, before: Some(row), position: None })
            }
            Self::Inside => Some(Spot::inside(row)),
            Self::After => map.spot_after(row),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mindmap_core::Project;

    fn sketch(project: &Project) -> String {
        let row = |row: Row| {
            format!("{}{}", ">".repeat(row.depth), project.map().card(row.card).unwrap().text)
        };
        rows(project.map()).into_iter().map(row).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn drops_reorder_and_nest_and_folding_hides_rows() {
        let mut project = Project::default();
        let [a, b, c] =
            ["a", "b", "c"].map(|text| project.add_card(text, Spot::default()).unwrap());
        let mut drop = |card, height, row| {
            let spot = Landing::at(height).spot(project.map(), row).unwrap();
            project.move_cards(&[(card, spot)]).unwrap();
            sketch(&project)
        };
        assert_eq!(drop(c, 0.1, a), "c a b");
        assert_eq!(drop(c, 0.9, a), "a c b");
        assert_eq!(drop(b, 0.5, a), "a >b c");
        project.fold_cards(&[a], true).unwrap();
        assert_eq!(sketch(&project), "a c");
    }

    #[test]
    fn the_page_moves_only_when_it_must() {
        assert_eq!(page_showing(PAGE - 1, 0), 0);
        assert_eq!(page_showing(PAGE, 0), PAGE / 2);
        assert_eq!(page_showing(3, 500), 0);
    }
}
