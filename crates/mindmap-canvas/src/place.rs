//! Finding room for a top-level card, and making it.

use crate::geometry::cheapest;
use crate::scene::{Scene, Tile};
use crate::{Rect, Vec2};
use mindmap_core::{CardId, Map};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Between cards that have nothing to do with each other.
pub(crate) const GAP: Vec2 = Vec2::splat(24.0);
/// Between cards that a labelled link may come to join.
pub(crate) const LINK_GAP: Vec2 = Vec2::new(88.0, 68.0);

/// Places tried before a search gives up.
const MAX_TRIES: usize = 200;

impl Scene {
    /// The nearest place to `wish` that is `gap` clear of the whole map.
    pub(crate) fn place_outside(&self, wish: Rect, gap: Vec2) -> Vec2 {
        let escapes = wish.padded(gap).escapes(self.bounds().unwrap_or(wish));
        (wish.min + cheapest(escapes, |escape| escape.length()).unwrap_or_default()).round()
    }

    /// The place nearest to `wish` that is `gap` clear of every card, and in `view` if it can be.
    /// Absent where cards crowd all around it.
    pub(crate) fn free_place(&self, wish: Rect, gap: Vec2, view: Option<Rect>) -> Option<Vec2> {
        let wish = Rect::new(wish.min.round(), wish.size());
        let cost = |rect: Rect| {
            let moved = rect.min - wish.min;
            // Reading goes down the page, so a place above costs more than one below.
            let distance = Vec2::new(moved.x, moved.y.max(-2.0 * moved.y)).length();
            (distance + view.map_or(0.0, |view| 4.0 * rect.way_into(view).length())) as i64
        };
        let mut tried = vec![wish];
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((_, index))) = queue.pop().filter(|_| tried.len() < MAX_TRIES) {
            let rect = tried[index];
            let Some((_, obstacle)) = self.blocks_within(rect.padded(gap)).next() else {
                return Some(rect.min);
            };
            for next in rect.padded(gap).escapes(obstacle.rect).map(|escape| rect.shifted(escape)) {
                if !tried.contains(&next) {
                    queue.push(Reverse((cost(next), tried.len())));
                    tried.push(next);
                }
            }
        }
        None
    }

    /// Pushes aside whatever overlaps the `roots`, and whatever that then overlaps. No card moves
    /// twice, so it ends. The first of the roots moves only to spare a whole tree of branches.
    pub(crate) fn make_room(&mut self, map: &Map, roots: &[CardId]) {
        let mut settled = FxHashSet::default();
        // Finding the map's bounds reads every card, so it is done at most once.
        let mut bounds = None::<Rect>;
        for &root in roots {
            if !settled.contains(&root) {
                self.step_clear_of_trees(map, root);
            }
            let mut pushing = VecDeque::from_iter(settled.insert(root).then_some((root, None)));
            while let Some((pusher, way)) = pushing.pop_front() {
                let Some(rect) = self.footprint(pusher) else { continue };
                for id in self.roots_touching(pusher, rect) {
                    let Some(other) = self.footprint(id).filter(|_| !settled.contains(&id)) else {
                        continue;
                    };
                    let escapes = other.padded(GAP).escapes(rect);
                    let shortest = || cheapest(0..escapes.len(), |&way| escapes[way].length());
                    let way = way.or_else(shortest).unwrap_or_default();
                    let clear = self.slide(other, way, &settled).unwrap_or_else(|| {
                        bounds = bounds.or_else(|| self.bounds());
                        other.shifted(other.padded(GAP).escapes(bounds.unwrap_or(other))[way])
                    });
                    bounds = bounds.map(|bounds| bounds.union(clear));
                    self.put_footprint(map, id, clear.min);
                    settled.insert(id);
                    pushing.push_back((id, Some(way)));
                }
            }
        }
    }

    /// The other top-level cards with a card that touches one of `root`'s. A tree of branches leaves
    /// much of its `footprint` free.
    fn roots_touching(&self, root: CardId, footprint: Rect) -> Vec<CardId> {
        let is_own = |(_, tile): (CardId, &Tile)| tile.root == Some(root);
        let others = self.blocks_within(footprint.inflated(2.0)).filter(|&block| !is_own(block));
        let touching =
            others.filter(|(_, tile)| self.blocks_within(tile.rect.inflated(2.0)).any(is_own));
        touching.filter_map(|(_, tile)| tile.root).collect()
    }

    fn step_clear_of_trees(&mut self, map: &Map, root: CardId) {
        let Some(rect) = self.rect(root).filter(|_| !self.has_branches(root)) else { return };
        if self.roots_touching(root, rect).into_iter().any(|other| self.has_branches(other)) {
            self.lift(map, root);
            let at = self.free_place(rect, GAP, None).unwrap_or(rect.min);
            self.put(map, root, at);
        }
    }

    /// Moves `rect` one of the ways of [`Rect::escapes`] until it is clear of the `settled` cards.
    fn slide(&self, mut rect: Rect, way: usize, settled: &FxHashSet<CardId>) -> Option<Rect> {
        for _ in 0..MAX_TRIES {
            let mut near = self.blocks_within(rect.inflated(2.0)).filter_map(|(_, tile)| tile.root);
            match near.find(|root| settled.contains(root)).and_then(|root| self.footprint(root)) {
                Some(obstacle) => rect = rect.shifted(rect.padded(GAP).escapes(obstacle)[way]),
                None => return Some(rect),
            }
        }
        None
    }
}
