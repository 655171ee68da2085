//! Nesting as branches: a parent's children stand beside it, each joined to it by a line.

use super::contour::Contour;
use super::{Scene, Tile};
use crate::{Curve, Rect, Vec2};
use mindmap_core::{CardId, Layout, Map};

/// From a parent to its children, which is the room for their lines.
const SPAN: f64 = 56.0;
pub(super) const BETWEEN_BRANCHES: f64 = 10.0;
/// A root's own branches share this much room between them, which their titles need from afar.
const BETWEEN_MAIN_BRANCHES: f64 = 160.0;
const WIDEST_GAP: f64 = 40.0;
/// Above and below each family, so that cousins stand further apart than siblings.
const FAMILY_MARGIN: f64 = 6.0;

/// The side of its parent that a branch is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    /// Along the x axis, away from the parent.
    pub fn sign(self) -> f64 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

impl Scene {
    /// The line from a branch's parent to it. Absent for any other card.
    pub fn branch(&self, parent: CardId, child: CardId) -> Option<Curve> {
        line(self.tile(parent)?, self.tile(child)?)
    }

    /// Each branch whose line may pass through `area`, with that line.
    pub(crate) fn branches_within(&self, map: &Map, area: Rect) -> Vec<(CardId, Curve)> {
        let mut branches = Vec::new();
        for id in self.fans.within(area).into_iter().map(CardId) {
            let Some(parent) = self.tile(id).filter(|_| self.is_shown(id)) else { continue };
            for &child in self.contents(map, id).iter() {
                let line = self.tile(child).and_then(|child| line(parent, child));
                let seen = line.filter(|line| line.hull().inflated(1.0).overlaps(area));
                branches.extend(seen.map(|line| (child, line)));
            }
        }
        branches
    }

    /// Sizes a card that is `width` wide and whose children are branches, and sets them out.
    pub(super) fn spread(&mut self, map: &Map, id: CardId, width: f64) -> Contour {
        let tile = self.tiles.entry(id).or_default();
        let size = Vec2::new(width, tile.fit_head(&mut self.typesetter, width));
        (tile.size, tile.footprint) = (size, Rect::new(Vec2::ZERO, size));
        let (side, layout) = (tile.side, tile.layout);
        let children = self.contents(map, id);
        // Halving by count, not by height, keeps each branch on its side as the others change.
        let first_half =
            if layout == Layout::BothSides { children.len().div_ceil(2) } else { children.len() };
        let (first, second) = children.split_at(first_half);
        self.fan_out(map, id, second, Side::Left);
        self.fan_out(map, id, first, side.unwrap_or(Side::Right))
    }

    /// Stands `children` on one side of their parent, which is level with the middle of them.
    fn fan_out(&mut self, map: &Map, parent: CardId, children: &[CardId], side: Side) -> Contour {
        let mut family = Contour::default();
        let gap = match self.tiles[&parent].side {
            None => (BETWEEN_MAIN_BRANCHES / children.len() as f64).round(),
            Some(_) => 0.0,
        };
        let gap = gap.clamp(BETWEEN_BRANCHES, WIDEST_GAP);
        let mut drops = Vec::with_capacity(children.len());
        for &child in children {
            let contour = self.measure_card(map, child, Some(side));
            let contour = contour.unwrap_or_else(|| Contour::of_card(self.size(child)));
            drops.push(family.push_beneath(contour, gap));
        }
        let Some(last) = children.len().checked_sub(1) else { return family };
        let middle = |index: usize| drops[index] + self.tiles[&children[index]].head / 2.0;
        let Tile { size, mut footprint, .. } = self.tiles[&parent];
        let top = ((size.y - middle(0) - middle(last)) / 2.0).round();
        for (&child, drop) in children.iter().zip(drops) {
            let tile = self.tiles.entry(child).or_default();
            let x = if side == Side::Right { size.x + SPAN } else { -SPAN - tile.size.x };
            (tile.offset, tile.gap) = (Vec2::new(x, top + drop), gap);
            footprint = footprint.union(tile.footprint.shifted(tile.offset));
        }
        self.tiles.entry(parent).or_default().footprint = footprint;
        family.hang_from(size, Vec2::new(size.x + SPAN, top), FAMILY_MARGIN);
        family
    }
}

fn line(parent: &Tile, child: &Tile) -> Option<Curve> {
    let outwards = Vec2::new(child.side?.sign(), 0.0);
    let edge = |head: Rect, facing: Vec2| head.centre() + facing * (head.width() / 2.0);
    let (start, end) =
        (edge(parent.head_rect(), outwards), edge(child.head_rect(), outwards * -1.0));
    let bend = outwards * (SPAN / 2.0);
    Some(Curve([start, start + bend, end - bend, end]))
}
