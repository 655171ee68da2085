//! Giving a large tree a shape that can be read: branches, and only so many levels.

use mindmap_core::{CardId, Fragment, Layout, Map};

/// A tree that is taller than this, as [`height`] counts, cannot be read as one stack.
const TALLEST_STACK: usize = 10;
/// A root with this many children has branches on both sides.
const FEWEST_FOR_BOTH_SIDES: usize = 4;
/// An arrival that is taller than this is collapsed, to about half as much.
const MOST_AT_ONCE: usize = 40;

/// For cards that come from another program. A tall tree takes branches, unless it has a place among
/// others to keep, and a large one is collapsed to the deepest level that can be taken in at once.
pub fn shape_for_reading(fragment: &mut Fragment) {
    let cards = &mut fragment.cards;
    let mut sizes: Vec<_> = cards.iter().map(|card| height(&card.text)).collect();
    let (total, mut children) = (sizes.iter().sum::<usize>(), vec![0; cards.len()]);
    for (index, card) in cards.iter().enumerate().rev() {
        if let Some(parent) = card.parent.filter(|&parent| parent < index) {
            sizes[parent] += sizes[index];
            children[parent] += 1;
        }
    }
    let is_one_tree = sizes.first() == Some(&total);
    if !is_one_tree && cards.iter().any(|card| card.position.is_some()) {
        return;
    }
    let (mut depths, mut per_depth) = (Vec::with_capacity(cards.len()), Vec::new());
    for card in cards.iter() {
        let depth = card.parent.and_then(|parent| depths.get(parent)).map_or(0, |depth| depth + 1);
        per_depth.resize(per_depth.len().max(depth + 1), 0);
        per_depth[depth] += height(&card.text);
        depths.push(depth);
    }
    let shown_to = |depth: &usize| per_depth[..=*depth].iter().sum::<usize>();
    let deepest = (0..per_depth.len()).rfind(|depth| shown_to(depth) <= MOST_AT_ONCE / 2);
    // The branches of a few roots always show, however long the roots are.
    let has_few_roots = depths.iter().filter(|&&depth| depth == 0).count() <= MOST_AT_ONCE / 2;
    let last_shown = deepest.unwrap_or(0).max(usize::from(has_few_roots));
    let collapses = total > MOST_AT_ONCE;
    for (index, card) in cards.iter_mut().enumerate() {
        if card.parent.is_none()
            && card.layout.is_none()
            && children[index] > 0
            && sizes[index] > TALLEST_STACK
        {
            card.layout = Some(branches_for(children[index]));
        }
        card.collapsed |= collapses && children[index] > 0 && depths[index] >= last_shown;
    }
}

/// Those of the top-level `cards` that are too tall, and that the writer has chosen no layout for,
/// each with the layout that suits it.
pub fn tall_trees(map: &Map, cards: &[CardId]) -> Vec<(CardId, Layout)> {
    let branching = cards.iter().filter_map(|&id| {
        let card = map.card(id).filter(|card| card.parent.is_none() && card.layout.is_none())?;
        let heights =
            map.subtrees(&[id]).take(TALLEST_STACK + 1).map(|(_, card, _)| height(&card.text));
        let is_tall = !card.children.is_empty() && heights.sum::<usize>() > TALLEST_STACK;
        is_tall.then(|| (id, branches_for(card.children.len())))
    });
    branching.collect()
}

/// About how many cards of a few words a card with this text is as tall as.
fn height(text: &str) -> usize {
    1 + (text.len() / 30 + text.matches('\n').count()) / 3
}

fn branches_for(children: usize) -> Layout {
    if children >= FEWEST_FOR_BOTH_SIDES { Layout::BothSides } else { Layout::OneSide }
}
