//! Moving the selection by keyboard. Up and down follow the outline; left and right go out of and into a
//! parent, as its branches point, or else to the nearest card on that side.

use super::{Board, Pick};
use crate::Vec2;
use crate::geometry::cheapest;
use crate::scene::Side;
use mindmap_core::{CardId, Map};

/// How far to the side the arrow keys look for a card.
const SIGHT: f64 = 1600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(super) fn vector(self) -> Vec2 {
        match self {
            Self::Up => Vec2::new(0.0, -1.0),
            Self::Down => Vec2::new(0.0, 1.0),
            Self::Left => Vec2::new(-1.0, 0.0),
            Self::Right => Vec2::new(1.0, 0.0),
        }
    }
}

impl Board {
    pub(super) fn walk(&mut self, map: &Map, direction: Direction, extends: bool) {
        let is_placed = self.current().is_some() || self.pick.is_some();
        let next = match self.cursor {
            Some(id) if is_placed => self.neighbour(map, id, direction),
            Some(id) => Some(self.visible_card(id)),
            None => self.shown_tops(map).first().copied(),
        };
        if let Some(next) = next.filter(|&id| self.scene.is_shown(id)) {
            self.go_to(map, next, extends);
        }
    }

    pub(super) fn go_to(&mut self, map: &Map, id: CardId, extends: bool) {
        if self.pick.is_some_and(|pick| pick != Pick::More) {
            self.cursor = Some(id);
        } else {
            // A step back the way it came gives up the card that it leaves.
            let left = self.current().filter(|_| self.selection.iter().nth_back(1) == Some(&id));
            let is_kept = |&other: &CardId| extends && other != id && Some(other) != left;
            let kept = self.selection.iter().copied().filter(is_kept);
            self.select(map, kept.chain([id]).collect());
        }
        self.show_words(map, vec![id]);
    }

    /// Steps through the links of the card that the keyboard is at, and then back to the card.
    pub(super) fn next_link(&mut self, map: &Map) {
        let Some((id, card)) = self.cursor.and_then(|id| Some((id, map.card(id)?))) else { return };
        match card.links.iter().find(|&&link| Some(link) > self.link) {
            Some(&link) => self.show_link(map, link),
            None => self.show_card(map, id),
        }
    }

    /// The last card that shows among `cards` and inside them.
    pub(super) fn last_among(&self, map: &Map, cards: &[CardId]) -> Option<CardId> {
        let inner = |&id: &CardId| self.shown_children(map, id).last().copied();
        std::iter::successors(cards.last().copied(), inner).last()
    }

    /// The card that shows next in the outline, or with [`Direction::Up`] the one before.
    pub fn in_outline(&self, map: &Map, id: CardId, direction: Direction) -> Option<CardId> {
        let parent = map.card(id)?.parent;
        if direction == Direction::Up {
            return self.last_among(map, &map.children(parent)[..map.index_of(id)?]).or(parent);
        }
        self.shown_children(map, id).first().copied().or_else(|| {
            [id].into_iter().chain(map.ancestors(id)).find_map(|card| map.spot_after(card)?.before)
        })
    }

    fn neighbour(&self, map: &Map, id: CardId, direction: Direction) -> Option<CardId> {
        let id = self.visible_card(id);
        let card = map.card(id)?;
        let side = self.scene.tile(id)?.side;
        let pressed = match direction {
            Direction::Up | Direction::Down => return self.in_outline(map, id, direction),
            Direction::Left => Side::Left,
            Direction::Right => Side::Right,
        };
        let is_on_that_side =
            |&child: &CardId| self.scene.tile(child).is_some_and(|tile| tile.side == Some(pressed));
        let inner = card.children.iter().copied().find(is_on_that_side);
        let is_outwards = pressed == side.unwrap_or(Side::Right);
        let next = if is_outwards { card.children.first().copied() } else { card.parent };
        inner.or(next).or_else(|| self.beside(id, direction))
    }

    fn beside(&self, id: CardId, direction: Direction) -> Option<CardId> {
        let (anchor, way) = (self.scene.anchor(id)?, direction.vector());
        let root = self.scene.tile(id)?.root;
        let others = self.scene.blocks_within(anchor.head.inflated(SIGHT));
        let others = others.filter(|(_, tile)| tile.root != root);
        let offsets = others.map(|(id, tile)| (id, tile.rect.centre() - anchor.head.centre()));
        let ahead = offsets.filter(|(_, offset)| offset.dot(way) > anchor.head.width() / 2.0);
        cheapest(ahead, |(_, offset)| offset.x.abs() + 2.0 * offset.y.abs()).map(|(id, _)| id)
    }

    /// The card itself, or the collapsed one that hides it.
    pub fn visible_card(&self, id: CardId) -> CardId {
        self.scene.tile(id).and_then(|tile| tile.hidden_by).unwrap_or(id)
    }

    fn shown_children<'a>(&self, map: &'a Map, id: CardId) -> &'a [CardId] {
        if self.is_expanded(id) { map.children(Some(id)) } else { &[] }
    }
}
