//! Following the project: new cards get a place, and cards that grow make room.

use super::gesture::Gesture;
use super::viewing::CameraGoal;
use super::{Board, Outcome};
use crate::place::{GAP, LINK_GAP};
use crate::scene::Followed;
use crate::{Rect, Vec2, tall_trees, tidy};
use mindmap_core::{CardId, Changes, Map, Point, Project, Spot};
use rustc_hash::FxHashSet;

/// Browsers lay out nothing reliably much beyond this, so an import from further away is tidied.
const FURTHEST: f64 = 4_000_000.0;
/// More new cards than this arrive without a highlight.
const MOST_HIGHLIGHTED: usize = 12;

impl Board {
    /// Takes in a change. After a new undo step, returns the positions to add to that step, with
    /// which nothing that it touched overlaps another card.
    pub fn arrange(&mut self, project: &Project, changes: &Changes) -> Vec<(CardId, Point)> {
        let map = project.map();
        if changes.cards.is_empty() && changes.links.is_empty() {
            return Vec::new();
        }
        if matches!(self.gesture, Gesture::Dragging { .. }) {
            self.abort(map);
        }
        let followed = self.follow(project, changes);
        self.drop_stale_references(map);
        self.reveal_change(map, changes, followed.added);
        if !changes.stepped {
            return Vec::new();
        }
        let unsaved = map.children(None).iter().filter_map(|&id| {
            let drawn = Point::from(self.scene.root_rect(id)?.min);
            (map.card(id)?.position != Some(drawn)).then_some((id, drawn))
        });
        unsaved.collect()
    }

    /// Takes the true heights of the heads of drawn cards, and returns whether any differed.
    pub fn correct(&mut self, map: &Map, heads: &[(CardId, f64)]) -> bool {
        let changed = self.scene.correct(map, heads);
        for &(root, has_grown) in &changed {
            if has_grown && self.editing.is_none() {
                self.scene.make_room(map, &[root]);
            }
        }
        self.is_stale |= !changed.is_empty();
        !changed.is_empty()
    }

    pub(super) fn open(&mut self, project: &Project) {
        let cards = project.map().cards().map(|(id, _)| id).collect();
        self.follow(project, &Changes { cards, outline: true, ..Changes::default() });
    }

    /// Gives tall trees branches first, since that changes how much room they take.
    pub(super) fn tidy(&mut self, map: &Map) {
        self.show_whole_map();
        match tall_trees(map, map.children(None)) {
            trees if trees.is_empty() => self.tidy_roots(map, false),
            trees => {
                self.make(move |project| project.set_layouts(&trees).map(|()| Outcome::Branched))
            }
        }
    }

    pub(super) fn tidy_roots(&mut self, map: &Map, continues_step: bool) {
        let roots = map.children(None);
        let corner = self.scene.bounds().unwrap_or_default().min;
        let rects = tidy::lay_out(&self.scene, map, roots, self.view().size());
        let spot = |(&id, rect): (&CardId, &Rect)| {
            (id, Spot::at((corner + rect.min - self.scene.own_footprint(id).min).into()))
        };
        let moves: Vec<_> = roots.iter().zip(&rects).map(spot).collect();
        let edit = move |project: &mut Project| project.move_cards(&moves);
        self.change(
            move |project| if continues_step { project.continue_step(edit) } else { edit(project) },
        );
        self.camera_goal = Rect::around(rects).map(|area| CameraGoal::Fitted(area.shifted(corner)));
    }

    fn follow(&mut self, project: &Project, changes: &Changes) -> Followed {
        let map = project.map();
        let mut followed = self.scene.follow(map, changes);
        if changes.stepped {
            self.place_arrivals(map, &mut followed);
        }
        let mut newcomers = Vec::new();
        for &id in &followed.waiting {
            let remembered = self.provisional.get(&id).copied().filter(|_| !changes.stepped);
            let standing =
                self.scene.root_rect(id).filter(|_| changes.stepped).map(|rect| rect.min);
            match standing.or(remembered) {
                Some(at) => {
                    self.scene.put(map, id, at);
                    followed.spread.push(id);
                }
                None => newcomers.push(id),
            }
        }
        if changes.stepped {
            self.scene.make_room(map, &followed.spread);
            self.release_hidden(map, &mut newcomers);
            newcomers.retain(|&id| !self.release(map, id));
        } else {
            // Stored positions leave no room for a card that is only revealed.
            self.scene.make_room_for_revealed(map);
        }
        self.place(project, &newcomers);
        if !changes.stepped {
            let placed = newcomers.iter().filter_map(|&id| Some((id, self.scene.rect(id)?.min)));
            self.provisional.extend(placed);
        }
        if changes.outline {
            self.ranks.resize(map.cards().next_back().map_or(0, |(id, _)| id.0 as usize + 1), 0);
            map.children(None)
                .iter()
                .zip(1..)
                .for_each(|(id, rank)| self.ranks[id.0 as usize] = rank);
        }
        self.is_stale = true;
        followed
    }

    /// Cards that come together with positions, pasted or imported, keep their arrangement but
    /// stand clear of what was there.
    fn place_arrivals(&mut self, map: &Map, followed: &mut Followed) {
        let is_added = |id: &CardId| followed.added.binary_search(id).is_ok();
        let arrivals: Vec<_> = followed.spread.iter().copied().filter(is_added).collect();
        let rects: Vec<_> = arrivals.iter().filter_map(|&id| self.scene.footprint(id)).collect();
        let Some(block) = Rect::around(rects.iter().copied()) else { return };
        let is_heap = rects.iter().map(|rect| rect.area()).sum::<f64>() > 2.0 * block.area();
        let is_lost = !Rect::default().inflated(FURTHEST).holds(block);
        if arrivals.len() == 1 && !is_lost {
            return;
        }
        arrivals.iter().for_each(|&id| self.scene.forget_place(map, id));
        if is_heap || is_lost {
            followed.spread.retain(|id| !is_added(id));
            followed.waiting.extend(arrivals);
        } else {
            self.put_block(map, &arrivals, &rects, block, GAP);
        }
    }

    /// Stacks the children of each deleted collapsed card in its place, in reading order, and takes
    /// them out of `waiting`.
    fn release_hidden(&mut self, map: &Map, waiting: &mut Vec<CardId>) {
        let hider = |id: CardId| self.scene.tile(id)?.hidden_by;
        let mut hidden = Vec::from_iter(waiting.extract_if(.., |id| hider(*id).is_some()));
        hidden.sort_by_cached_key(|&id| (hider(id), map.index_of(id)));
        let groups: Vec<_> = hidden.chunk_by(|&a, &b| hider(a) == hider(b)).collect();
        for group in groups {
            let mut corner = self.area_of(group).unwrap_or_default().min;
            let stack = |&id: &CardId| {
                let rect = Rect::new(corner, self.scene.own_footprint(id).size());
                corner.y = rect.max.y + GAP.y;
                rect
            };
            let rects: Vec<_> = group.iter().map(stack).collect();
            let column = Rect::around(rects.iter().copied()).unwrap_or_default();
            self.put_block(map, group, &rects, column, GAP);
        }
    }

    /// Puts a card that has left its parent where it was drawn, or as near as there is room.
    fn release(&mut self, map: &Map, id: CardId) -> bool {
        let Some(drawn) = self.scene.tile(id).map(|tile| tile.rect.min) else { return false };
        let wish = self.scene.own_footprint(id).shifted(drawn);
        let is_free = self.scene.blocks_within(wish.inflated(2.0)).next().is_none();
        if is_free {
            self.scene.put(map, id, drawn);
        } else {
            self.put_block(map, &[id], &[wish], wish, GAP);
        }
        true
    }

    /// Lays out new cards together, beneath what they relate to or else in view.
    fn place(&mut self, project: &Project, newcomers: &[CardId]) {
        let Some(&first) = newcomers.first() else { return };
        let map = project.map();
        let wanted: FxHashSet<_> = newcomers.iter().copied().collect();
        let roots: Vec<_> =
            map.children(None).iter().copied().filter(|id| wanted.contains(id)).collect();
        // A fixed shape, so that a project without positions looks the same on every screen.
        let rects = tidy::lay_out(&self.scene, map, &roots, Vec2::splat(1.0));
        let size = Rect::around(rects.iter().copied()).unwrap_or_default().size();

        let links = map.subtrees(&roots).flat_map(|(_, card, _)| &card.links);
        let linked = links.filter_map(|&id| map.link(id)).flat_map(|link| [link.from, link.to]);
        let mut relatives = linked.chain(project.related_card(first));
        let relative = relatives.find_map(|id| self.scene.footprint(self.scene.root_of(map, id)));
        let view = self.view();
        let (x, y) = match relative {
            Some(rect) => (rect.centre().x, rect.max.y + LINK_GAP.y),
            None if roots.len() == map.children(None).len() => (view.centre().x, view.min.y + 32.0),
            None => (view.centre().x, view.min.y + view.height() * 0.3),
        };
        let wish = Rect::new(Vec2::new(x - size.x / 2.0, y), size);
        self.put_block(map, &roots, &rects, wish, LINK_GAP);
    }

    /// Moves `rects` as one to the free place nearest to `wish`. In a crowd, one card squeezes
    /// in, and several go to the edge of the map.
    fn put_block(&mut self, map: &Map, roots: &[CardId], rects: &[Rect], wish: Rect, gap: Vec2) {
        let view = Some(self.view()).filter(|view| view.overlaps(wish));
        let free = [gap, GAP].into_iter().find_map(|gap| self.scene.free_place(wish, gap, view));
        let squeezes = free.is_none() && roots.len() == 1;
        let at = match free {
            Some(at) => at,
            None if squeezes => wish.min.round(),
            None => self.scene.place_outside(wish, gap),
        };
        let shift = at - Rect::around(rects.iter().copied()).unwrap_or_default().min;
        for (&id, rect) in roots.iter().zip(rects) {
            self.scene.put_footprint(map, id, rect.min + shift);
        }
        if squeezes {
            self.scene.make_room(map, roots);
        }
    }

    fn drop_stale_references(&mut self, map: &Map) {
        self.selection.retain(|&id| map.card(id).is_some());
        self.drop_hidden_selection();
        self.link = self.link.filter(|&id| map.link(id).is_some());
        let has_parent = |spot: &Spot| spot.parent.is_some_and(|id| map.card(id).is_some());
        self.vacancy = self.vacancy.filter(has_parent);
        self.cursor = self.cursor.filter(|&id| map.card(id).is_some());
        if self.selection.is_empty() && self.link.is_none() {
            self.pick = None;
        }
        self.reconcile_editor(map);
    }

    /// No command may act on a card that the writer cannot see is selected. A hidden card stays
    /// selected only along with the collapsed card that hides it.
    pub(super) fn drop_hidden_selection(&mut self) {
        let mut selection = std::mem::take(&mut self.selection);
        let selected: FxHashSet<_> = selection.iter().copied().collect();
        selection.retain(|&id| selected.contains(&self.visible_card(id)));
        self.selection = selection;
    }

    /// What the writer added or accepted comes into view, and so does an undo out of sight.
    fn reveal_change(&mut self, map: &Map, changes: &Changes, added: Vec<CardId>) {
        let links = changes.links.iter().filter_map(|&id| map.link(id));
        let ends = links.flat_map(|link| [link.from, link.to]);
        let touched: Vec<_> = changes.cards.iter().copied().chain(ends).collect();
        let seen = self.seen();
        let is_seen =
            |&id: &CardId| self.scene.tile(id).is_some_and(|tile| tile.rect.overlaps(seen));
        if changes.stepped && !added.is_empty() {
            self.just_added =
                if added.len() <= MOST_HIGHLIGHTED { added.clone() } else { Vec::new() };
            self.reveal(added);
        } else if changes.stepped && changes.chat
            || !changes.stepped && self.camera_goal.is_none() && !touched.iter().any(is_seen)
        {
            self.reveal(touched);
        }
    }
}
