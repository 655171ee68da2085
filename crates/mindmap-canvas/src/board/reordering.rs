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
        let before = |id| Spot { parent, before: Some(id), position: None };
        let blocks = map.children(parent).chunk_by(|a, b| chosen.contains(a) == chosen.contains(b));
        for (upper, lower) in blocks.clone().zip(blocks.skip(1)) {
            let last_above = upper[upper.len() - 1];
            let spot = match (direction, chosen.contains(&lower[0])) {
                (Direction::Up, true) => before(last_above),
                (Direction::Right, true) => Spot::inside(last_above),
                (Direction::Down, false) => {
                    moves.push((lower[0], before(upper[0])));
                    continue;
                }
                _ => continue,
            };
            moves.extend(lower.iter().map(|&id| (id, spot)));
        }
    }
    moves
}
