//! Moving the selected cards among their siblings, however many they are.

use super::Direction;
use mindmap_core::{CardId, Map, Spot};
use rustc_hash::FxHashSet;

/// The moves that take `cards` one place up or down, or with [`Direction::Right`] into the sibling
/// before them. Adjacent cards move as a block, and a block that is at the end stays.
pub(super) fn moves(map: &Map, cards: &[CardId], direction: Direction) -> Vec<(CardId, Spot)> {
    let cards = map.outermost(cards);
    let chosen: FxHashSet<_> = cards.iter().copied().collect();
    let mut seen = FxHashSet::default();
    let parents = cards.iter().filter_map(|&id| Some(map.card(id)?.parent));
    let mut moves = Vec::new();
    for parent in parents.filter(|&parent| seen.insert(parent)) {
        let before = |next: Option<&CardId>| Spot { parent, before: next.copied(), position: None };
        let siblings = map.children(parent);
        let blocks = siblings.chunk_by(|a, b| chosen.contains(a) == chosen.contains(b));
        let mut passed = 0;
        for (upper, lower) in blocks.clone().zip(blocks.skip(1)) {
            passed += upper.len();
            let above = upper[upper.len() - 1];
            // A block moves by its neighbour passing it, which is one move however long it is.
            match (direction, chosen.contains(&lower[0])) {
                (Direction::Up, true) => {
                    moves.push((above, before(siblings.get(passed + lower.len()))))
                }
                (Direction::Down, false) => moves.push((lower[0], before(upper.first()))),
                (Direction::Right, true) => {
                    moves.extend(lower.iter().map(|&id| (id, Spot::inside(above))))
                }
                _ => {}
            }
        }
    }
    moves
}
