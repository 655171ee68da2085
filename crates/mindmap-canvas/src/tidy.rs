//! Lays out top-level cards afresh. Linked cards form a cluster whose links point down the page;
//! clusters, and the cards in a row, keep the order of the outline wherever links allow.

use crate::geometry::cheapest;
use crate::place::{GAP, LINK_GAP};
use crate::scene::Scene;
use crate::typeset::label_size;
use crate::{Rect, Vec2};
use mindmap_core::{CardId, Map, sort};
use rustc_hash::FxHashMap;

const BETWEEN_NEIGHBOURS: f64 = 48.0;
const BETWEEN_CLUSTERS: Vec2 = Vec2::new(GAP.x * 2.0, GAP.y * 2.0);
/// What a link between two cards of one parent swings out beside it, besides its label's width.
const LOOP_SWING: f64 = 64.0;
/// In a square pane, a row may always be this wide before it wraps.
const ROW_WIDTH: f64 = 1300.0;

#[derive(Default)]
struct Item {
    rect: Rect,
    /// The items that link to it, and that it links to.
    sources: Vec<usize>,
    targets: Vec<usize>,
    /// The height of the tallest label on a link to it.
    label: f64,
    rank: Option<usize>,
    ranked_sources: usize,
}

/// Where each of `roots` goes, from a top left corner at zero, in about the shape of `window`.
/// A rectangle includes the room that the links within its card need beside it.
pub(crate) fn lay_out(scene: &Scene, map: &Map, roots: &[CardId], window: Vec2) -> Vec<Rect> {
    let aspect = window.x / window.y;
    let mut items = items(scene, map, roots);
    let clusters = clusters(&items);
    let bounds: Vec<_> =
        clusters.iter().map(|cluster| lay_out_cluster(&mut items, cluster, aspect)).collect();
    let corners = pack_to_fit(&bounds, aspect);
    for ((cluster, bounds), corner) in clusters.iter().zip(bounds).zip(corners) {
        for &index in cluster {
            items[index].rect = items[index].rect.shifted(corner - bounds.min);
        }
    }
    items.into_iter().map(|item| item.rect).collect()
}

/// A link to a nested card counts as one to its top-level card.
fn items(scene: &Scene, map: &Map, roots: &[CardId]) -> Vec<Item> {
    let indices: FxHashMap<CardId, usize> = roots.iter().copied().zip(0..).collect();
    let size = |root| scene.own_footprint(root).size();
    let sized = |&root| Item { rect: Rect::new(Vec2::ZERO, size(root)), ..Item::default() };
    let mut items: Vec<_> = roots.iter().map(sized).collect();
    for (from, &root) in roots.iter().enumerate() {
        for (id, card, _) in map.subtrees(&[root]) {
            for link in card.links.iter().filter_map(|&link| map.link(link)) {
                let to = indices.get(&scene.root_of(map, link.to));
                let Some(&to) = to.filter(|_| link.from == id) else { continue };
                if to == from {
                    let width = size(root).x + LOOP_SWING + label_size(link).x;
                    items[from].rect.max.x = items[from].rect.max.x.max(width);
                } else {
                    items[from].targets.push(to);
                    items[to].sources.push(from);
                    items[to].label = items[to].label.max(label_size(link).y);
                }
            }
        }
    }
    items
}

/// The items that links join, each cluster in order.
fn clusters(items: &[Item]) -> Vec<Vec<usize>> {
    let (mut clusters, mut memberships) = (Vec::<Vec<usize>>::new(), vec![None; items.len()]);
    for first in 0..items.len() {
        let (cluster, mut waiting) = (memberships[first].unwrap_or(clusters.len()), vec![first]);
        while let Some(index) = waiting.pop() {
            if memberships[index].replace(cluster).is_none() {
                waiting.extend(items[index].sources.iter().chain(&items[index].targets));
            }
        }
        clusters.resize_with(clusters.len().max(cluster + 1), Vec::new);
        clusters[cluster].push(first);
    }
    clusters
}

/// Sorts a cluster into rows, each card below those that link to it. A circle of links is broken
/// at its earliest card.
fn rows(items: &mut [Item], cluster: &[usize]) -> Vec<Vec<usize>> {
    let mut ready: Vec<_> =
        cluster.iter().copied().filter(|&index| items[index].sources.is_empty()).collect();
    let mut in_order = cluster.iter().copied();
    while let Some(index) = ready.pop().or_else(|| in_order.next()) {
        if items[index].rank.is_some() {
            continue;
        }
        let above = items[index].sources.iter().filter_map(|&source| items[source].rank);
        items[index].rank = Some(above.max().map_or(0, |rank| rank + 1));
        for target in items[index].targets.clone() {
            items[target].ranked_sources += 1;
            if items[target].ranked_sources == items[target].sources.len() {
                ready.push(target);
            }
        }
    }
    let mut rows = Vec::new();
    for &index in cluster {
        let item = &items[index];
        // A card that nothing leads to waits just above what it leads to.
        let below = item.targets.iter().filter_map(|&target| items[target].rank).min();
        let lowered = below.filter(|_| item.sources.is_empty()).map(|rank| rank.saturating_sub(1));
        let rank = lowered.or(item.rank).unwrap_or_default();
        rows.resize_with(rows.len().max(rank + 1), Vec::new);
        rows[rank].push(index);
    }
    rows
}

fn lay_out_cluster(items: &mut [Item], cluster: &[usize], aspect: f64) -> Rect {
    let area: f64 =
        cluster.iter().map(|&index| items[index].rect.padded(LINK_GAP / 2.0).area()).sum();
    let widest = (ROW_WIDTH * aspect.min(1.0)).max((area * aspect).sqrt() * 1.5);
    let rows = rows(items, cluster);
    let downwards = (0..rows.len()).map(|row| (row, true));
    let upwards = (0..rows.len()).rev().map(|row| (row, false));
    let mut top = 0.0;
    for (row, is_downwards) in downwards.clone().chain(upwards).chain(downwards) {
        let wish = |index: usize| {
            let item = &items[index];
            let pulls = if is_downwards { &item.sources } else { &item.targets };
            let sum: f64 = pulls.iter().map(|&other| items[other].rect.centre().x).sum();
            if pulls.is_empty() { item.rect.centre().x } else { sum / pulls.len() as f64 }
        };
        let mut wishes: Vec<_> =
            rows[row].iter().map(|&index| (wish(index) as i64, index)).collect();
        sort(&mut wishes);
        // Only the last pass decides heights, and it starts at the first row.
        top = place_row(items, &wishes, if row == 0 { 0.0 } else { top }, widest);
    }
    Rect::around(cluster.iter().map(|&index| items[index].rect)).unwrap_or_default()
}

/// Lines up a row beneath `top`, wrapping it past `widest`, and returns its bottom.
fn place_row(items: &mut [Item], mut wishes: &[(i64, usize)], mut top: f64, widest: f64) -> f64 {
    while !wishes.is_empty() {
        let mut width = 0.0;
        let fitting = wishes.iter().take_while(|&&(_, index)| {
            width += items[index].rect.width() + BETWEEN_NEIGHBOURS;
            width <= widest
        });
        let (line, rest) = wishes.split_at(fitting.count().max(1));
        let label = line.iter().map(|&(_, index)| items[index].label).fold(0.0, f64::max);
        let y = top + LINK_GAP.y.max(label + 64.0);
        for (&(_, index), x) in line.iter().zip(spread(items, line)) {
            items[index].rect = Rect::new(Vec2::new(x, y).round(), items[index].rect.size());
            top = top.max(items[index].rect.max.y);
        }
        wishes = rest;
    }
    top
}

/// The left edges that keep the line in order, apart, and as near to its wishes as can be.
fn spread(items: &[Item], line: &[(i64, usize)]) -> Vec<f64> {
    // Cards that crowd each other move as one run, to the mean of where each wants it to start.
    let mut runs: Vec<(f64, f64)> = Vec::new();
    let mut offsets = vec![0.0];
    for (place, &(wish, index)) in line.iter().enumerate() {
        let width = items[index].rect.width();
        let (mut sum, mut count) = (wish as f64 - width / 2.0 - offsets[place], 1.0);
        while let Some(before) = runs.pop_if(|before| before.0 / before.1 > sum / count) {
            (sum, count) = (sum + before.0, count + before.1);
        }
        runs.push((sum, count));
        offsets.push(offsets[place] + width + BETWEEN_NEIGHBOURS);
    }
    let starts = runs.iter().flat_map(|&(sum, count)| vec![sum / count; count as usize]);
    starts.zip(offsets).map(|(start, offset)| start + offset).collect()
}

/// Of several packings, the one that a pane of this `aspect` shows largest.
fn pack_to_fit(blocks: &[Rect], aspect: f64) -> Vec<Vec2> {
    let sizes: Vec<_> = blocks.iter().map(|block| block.size() + BETWEEN_CLUSTERS).collect();
    let area: f64 = sizes.iter().map(|size| size.x * size.y).sum();
    let packings =
        [1.25, 1.0, 0.8, 1.6, 2.0].map(|slack| pack(&sizes, (area * aspect).sqrt() * slack));
    let pane_width = |corners: &Vec<Vec2>| {
        let ends = corners.iter().zip(&sizes).map(|(&corner, &size)| corner + size);
        ends.map(|end| end.x.max(end.y * aspect)).fold(0.0, f64::max)
    };
    cheapest(packings, pane_width).unwrap_or_default()
}

/// Top left corners for blocks in reading order: on shelves, with short ones stacked in columns.
fn pack(sizes: &[Vec2], width: f64) -> Vec<Vec2> {
    let widest = sizes.iter().map(|size| size.x).fold(width, f64::max);
    let (mut shelf, mut column) = (Rect::default(), Rect::default());
    let place = |size: Vec2| {
        let beneath = Rect::new(Vec2::new(column.min.x, column.max.y), size);
        let beside = Rect::new(Vec2::new(shelf.max.x, shelf.min.y), size);
        let rect = if beneath.max.y <= shelf.max.y && beneath.max.x <= widest {
            beneath
        } else if beside.max.x <= widest {
            beside
        } else {
            shelf = Rect::point(Vec2::new(0.0, shelf.max.y));
            Rect::new(shelf.min, size)
        };
        (shelf, column) = (shelf.union(rect), rect);
        rect.min
    };
    sizes.iter().copied().map(place).collect()
}
