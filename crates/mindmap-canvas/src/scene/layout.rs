//! Nesting: a parent stacks its children in order beneath its own words, and grows to hold them.

use super::{NEW_CARD, Scene, Tile};
use crate::{Rect, Vec2};
use mindmap_core::{CardId, Map};
use std::borrow::Cow;

pub(crate) const NARROWEST: f64 = 104.0;
/// The most that a writer can stretch a card.
pub(crate) const WIDEST: f64 = 960.0;
/// Between a parent's edge and its children.
pub(crate) const INSET: f64 = 12.0;

const WHILE_TYPING: f64 = 200.0;
const BETWEEN_SIBLINGS: f64 = 8.0;

impl Scene {
    /// Gives a top-level card and all that shows inside it a size.
    pub(super) fn measure(&mut self, map: &Map, root: CardId) {
        let (wanted, _) = self.widths(map, root);
        self.fit(map, root, wanted);
    }

    /// Moves a measured top-level card to `at`.
    pub(crate) fn put(&mut self, map: &Map, root: CardId, at: Vec2) {
        self.stack(map, root, at, root, 0);
        self.index_links(map, root);
    }

    fn index_links(&mut self, map: &Map, id: CardId) {
        let Some(card) = map.card(id) else { return };
        card.links.iter().for_each(|&link| self.index_link(map, link));
        card.children.iter().for_each(|&child| self.index_links(map, child));
    }

    /// The children that show.
    fn contents<'a>(&self, map: &'a Map, id: CardId) -> Cow<'a, [CardId]> {
        let Some(card) = map.card(id).filter(|card| !card.folded || self.revealed.contains(&id))
        else {
            return Cow::default();
        };
        let mut children = Cow::from(&card.children);
        if let Some(typing) = self.typing.as_ref().filter(|it| it.spot.parent == Some(id)) {
            let index = children.iter().position(|&child| Some(child) == typing.spot.before);
            children.to_mut().insert(index.unwrap_or(card.children.len()), NEW_CARD);
        }
        children
    }

    /// The width that a card wants, and the least that leaves room for its innermost child.
    fn widths(&mut self, map: &Map, id: CardId) -> (f64, f64) {
        let (card, contents) = (map.card(id), self.contents(map, id));
        let typed = self.typing.as_ref().filter(|it| it.card == id).map(|it| it.text.clone());
        let narrowest = if typed.is_some() && card.is_none() { WHILE_TYPING } else { NARROWEST };
        let text = typed.or_else(|| card.map(|card| card.text.clone())).unwrap_or_default();
        let has_children = card.is_some_and(|card| !card.children.is_empty());
        let words = self.typesetter.words(text, card, has_children);

        let tile = self.tiles.entry(id).or_default();
        if tile.words != words || tile.natural == 0.0 {
            (tile.natural, tile.head_width) = (self.typesetter.width(&words), 0.0);
            tile.words = words;
        }
        let (mut wanted, mut least) = (tile.natural.max(narrowest), NARROWEST);
        for &child in contents.iter() {
            let (child_wants, child_needs) = self.widths(map, child);
            wanted = wanted.max(child_wants + 2.0 * INSET);
            least = least.max(child_needs + 2.0 * INSET);
        }
        let dragged = self.resizing.filter(|&(card, _)| card == id).map(|(_, width)| width);
        let chosen = dragged.or_else(|| card?.width).map(f64::from);
        (chosen.map_or(wanted, |width| width.min(WIDEST)).max(least), least)
    }

    /// Sizes a card to `width`, and returns its height.
    fn fit(&mut self, map: &Map, id: CardId, width: f64) -> f64 {
        let contents = self.contents(map, id);
        let inner = contents.iter().map(|&child| self.fit(map, child, width - 2.0 * INSET));
        let stacked: f64 = inner.map(|height| height + BETWEEN_SIBLINGS).sum();
        let tile = self.tiles.entry(id).or_default();
        if tile.head_width != width {
            (tile.head, tile.head_width) = (self.typesetter.height(&tile.words, width), width);
        }
        tile.is_expanded = !contents.is_empty();
        let below = if tile.is_expanded { stacked - BETWEEN_SIBLINGS + INSET } else { 0.0 };
        tile.size = Vec2::new(width, tile.head + below);
        tile.size.y
    }

    /// Puts a card at `at`, and returns its height.
    fn stack(&mut self, map: &Map, id: CardId, at: Vec2, root: CardId, depth: u8) -> f64 {
        let tile = self.tiles.entry(id).or_default();
        let rect = Rect::new(at, tile.size);
        (tile.rect, tile.root, tile.depth, tile.hidden_by) = (rect, Some(root), depth, None);
        let (mut next, is_expanded) = (at + Vec2::new(INSET, tile.head), tile.is_expanded);
        self.index_card(id, Some(rect));
        if is_expanded {
            for &child in self.contents(map, id).iter() {
                next.y += self.stack(map, child, next, root, depth + 1) + BETWEEN_SIBLINGS;
            }
        } else if !map.children(Some(id)).is_empty() {
            for (hidden, ..) in map.subtrees(map.children(Some(id))) {
                let tile = Tile { rect, root: Some(root), hidden_by: Some(id), ..Tile::default() };
                self.tiles.insert(hidden, tile);
                self.index_card(hidden, None);
            }
        }
        rect.height()
    }
}
