//! Nesting: a parent stacks its children in order beneath its own words and grows to hold them, or
//! else spreads them as branches. Sizes are worked out from the leaves up, then places from the top.

use super::contour::Contour;
use super::{NEW_CARD, Scene, Side, Tile};
use crate::{Rect, Vec2};
use mindmap_core::{CardId, Layout, Map};
use std::borrow::Cow;

pub(crate) const NARROWEST: f64 = 104.0;
/// The most that a writer can stretch a card.
pub(crate) const WIDEST: f64 = 960.0;
/// Between a parent's edge and its children.
pub(crate) const INSET: f64 = 12.0;

const WHILE_TYPING: f64 = 200.0;
const BETWEEN_SIBLINGS: f64 = 8.0;

/// What a card's place in its tree tells it.
#[derive(Clone, Copy)]
struct Lineage {
    root: CardId,
    depth: u8,
    enclosed_by: Option<CardId>,
    order: u32,
}

impl Scene {
    /// Gives a top-level card and all that shows of it a size.
    pub(super) fn measure(&mut self, map: &Map, root: CardId) {
        self.measure_card(map, root, None);
    }

    /// Moves a measured top-level card's own corner to `at`.
    pub(crate) fn put(&mut self, map: &Map, root: CardId, at: Vec2) {
        self.place(map, root, at, Lineage { root, depth: 0, enclosed_by: None, order: 0 });
        if map.link_count() > 0 {
            self.index_links(map, root);
        }
    }

    /// Moves a measured top-level card so that the corner of its footprint is at `at`.
    pub(crate) fn put_footprint(&mut self, map: &Map, root: CardId, at: Vec2) {
        self.put(map, root, at - self.own_footprint(root).min);
    }

    fn index_links(&mut self, map: &Map, id: CardId) {
        let Some(card) = map.card(id) else { return };
        card.links.iter().for_each(|&link| self.index_link(map, link));
        card.children.iter().for_each(|&child| self.index_links(map, child));
    }

    /// The children that show.
    pub(super) fn contents<'a>(&self, map: &'a Map, id: CardId) -> Cow<'a, [CardId]> {
        let Some(card) = map.card(id).filter(|card| !card.collapsed || self.revealed.contains(&id))
        else {
            return Cow::default();
        };
        let mut children = Cow::from(&card.children);
        if let Some(typing) = self.typing.as_ref().filter(|typing| typing.spot.parent == Some(id)) {
            let index = children.iter().position(|&child| Some(child) == typing.spot.before);
            children.to_mut().insert(index.unwrap_or(card.children.len()), NEW_CARD);
        }
        children
    }

    /// Sizes a card that no parent stretches. If it has branches, returns their outline.
    pub(super) fn measure_card(
        &mut self,
        map: &Map,
        id: CardId,
        side: Option<Side>,
    ) -> Option<Contour> {
        let (wanted, _, contour) = self.widths(map, id, side);
        if contour.is_none() {
            self.fit(map, id, wanted);
        }
        contour
    }

    /// The width that a card wants, and the least that leaves room for its innermost child. A card
    /// with branches has no give, so it is sized at once and its outline comes third.
    fn widths(&mut self, map: &Map, id: CardId, side: Option<Side>) -> (f64, f64, Option<Contour>) {
        let (card, contents) = (map.card(id), self.contents(map, id));
        let typed = self.typing.as_ref().filter(|typing| typing.card == id);
        let narrowest = if typed.is_some() && card.is_none() { WHILE_TYPING } else { NARROWEST };
        let words = self.typesetter.words(map, id, typed.map(|typing| &typing.text));
        let dragged = self.resizing.filter(|&(card, _)| card == id).map(|(_, width)| width);
        let chosen = dragged.or_else(|| card?.width).map(|width| f64::from(width).min(WIDEST));

        let tile = self.tiles.entry(id).or_default();
        if tile.words != words || tile.natural == 0.0 {
            (tile.natural, tile.head_width) = (self.typesetter.width(&words), 0.0);
            tile.words = words;
        }
        (tile.side, tile.is_expanded) = (side, !contents.is_empty());
        tile.layout = match (card.and_then(|card| card.layout), side) {
            _ if contents.is_empty() => Layout::Inside,
            (Some(Layout::Inside), _) | (None, None) => Layout::Inside,
            (Some(layout), None) => layout,
            (_, Some(_)) => Layout::OneSide,
        };
        let (mut wanted, mut least) = (tile.natural.max(narrowest), NARROWEST);
        if tile.has_branches() {
            let contour = self.spread(map, id, chosen.unwrap_or(wanted).max(least));
            let width = self.own_footprint(id).width();
            return (width, width, Some(contour));
        }
        for &child in contents.iter() {
            let (child_wants, child_needs, _) = self.widths(map, child, None);
            wanted = wanted.max(child_wants + 2.0 * INSET);
            least = least.max(child_needs + 2.0 * INSET);
        }
        (chosen.unwrap_or(wanted).max(least), least, None)
    }

    /// Sizes a card that holds its children inside it to `width`.
    fn fit(&mut self, map: &Map, id: CardId, width: f64) {
        let tile = self.tiles.entry(id).or_default();
        if tile.has_branches() {
            return;
        }
        let mut height = tile.fit_head(&mut self.typesetter, width);
        if tile.is_expanded {
            for &child in self.contents(map, id).iter() {
                self.fit(map, child, width - 2.0 * INSET);
                let child = self.tiles.entry(child).or_default();
                child.offset = Vec2::new(INSET, height) - child.footprint.min;
                height += child.footprint.height() + BETWEEN_SIBLINGS;
            }
            height += INSET - BETWEEN_SIBLINGS;
        }
        let tile = self.tiles.entry(id).or_default();
        tile.size = Vec2::new(width, height);
        tile.footprint = Rect::new(Vec2::ZERO, tile.size);
    }

    /// Puts a card at `at`, and returns the order of the last card that shows within it.
    fn place(&mut self, map: &Map, id: CardId, at: Vec2, lineage: Lineage) -> u32 {
        let Lineage { root, depth, enclosed_by, order } = lineage;
        let tile = self.tiles.entry(id).or_default();
        let rect = Rect::new(if depth == 0 { at } else { at + tile.offset }, tile.size);
        (tile.rect, tile.root, tile.depth, tile.hidden_by) = (rect, Some(root), depth, None);
        (tile.enclosed_by, tile.order, tile.last_within) = (enclosed_by, order, order);
        let fan = tile.has_branches().then(|| tile.footprint.shifted(rect.min));
        let is_expanded = tile.is_expanded;
        self.index_card(id, Some(rect));
        self.fans.set(id.0, fan);
        if !is_expanded {
            self.hide_children(map, id, rect, lineage);
            return order;
        }
        let enclosed_by = enclosed_by.or(fan.is_none().then_some(id));
        let mut last = order;
        for &child in self.contents(map, id).iter() {
            let lineage = Lineage { root, depth: depth + 1, enclosed_by, order: last + 1 };
            last = self.place(map, child, rect.min, lineage);
        }
        self.tiles.entry(id).or_default().last_within = last;
        last
    }

    fn hide_children(&mut self, map: &Map, id: CardId, rect: Rect, lineage: Lineage) {
        for (hidden, ..) in map.subtrees(map.children(Some(id))) {
            let tile: &mut Tile = self.tiles.entry(hidden).or_default();
            let was_shown = tile.root.is_some() && tile.hidden_by.is_none();
            (tile.rect, tile.root, tile.order) = (rect, Some(lineage.root), lineage.order);
            (tile.hidden_by, tile.is_expanded) = (Some(id), false);
            (tile.layout, tile.side) = (Layout::Inside, None);
            if was_shown {
                self.index_card(hidden, None);
            }
        }
    }
}
