//! Questions about a scene: what is where, and which way a link runs.

use super::branches::BETWEEN_BRANCHES;
use super::{NEW_CARD, Scene, Tile};
use crate::geometry::cheapest;
use crate::route::{Endpoint, Request, STRAY};
use crate::typeset::label_size;
use crate::{Rect, Route, Vec2};
use mindmap_core::{CardId, Link, LinkId, Map, Spot};
use rustc_hash::FxHashSet;

/// A longer link goes straight, since no simple curve would clear all that lies between its cards.
const LONGEST_DETOUR: f64 = 1200.0;

/// Where dragged cards would go if they were dropped now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Landing {
    pub parent: CardId,
    pub before: Option<CardId>,
    /// The line between siblings that marks the place, if the parent shows any.
    pub line: Option<Rect>,
}

impl Landing {
    pub fn spot(self) -> Spot {
        Spot { parent: Some(self.parent), before: self.before, position: None }
    }
}

impl Scene {
    /// Absent for a card that does not show.
    pub fn rect(&self, id: CardId) -> Option<Rect> {
        self.cards.get(id.0)
    }

    /// The collapsed cards that show their children in this tab alone.
    pub fn revealed(&self) -> &FxHashSet<CardId> {
        &self.revealed
    }

    /// The rectangle around all the cards.
    pub fn bounds(&self) -> Option<Rect> {
        let roots = self.tiles.iter().filter(|&(&id, tile)| tile.root == Some(id));
        Rect::around(roots.map(|(_, tile)| tile.footprint.shifted(tile.rect.min)))
    }

    /// The room that a card takes with its branches. Absent for a card that does not show.
    pub fn footprint(&self, id: CardId) -> Option<Rect> {
        Some(self.own_footprint(id).shifted(self.rect(id)?.min))
    }

    /// Whether the card's children show as branches.
    pub fn has_branches(&self, id: CardId) -> bool {
        self.tiles.get(&id).is_some_and(Tile::has_branches)
    }

    pub fn isolated(&self) -> Option<CardId> {
        self.isolated
    }

    /// As [`Self::bounds`], of what an isolation leaves.
    pub(crate) fn shown_bounds(&self) -> Option<Rect> {
        self.isolated.map_or_else(|| self.bounds(), |id| self.footprint(id))
    }

    /// Whether the card is within the isolated one, if one is.
    pub(crate) fn is_shown(&self, id: CardId) -> bool {
        self.isolated.is_none() || self.tile(id).is_some_and(self.isolation())
    }

    fn isolation(&self) -> impl Fn(&Tile) -> bool {
        let top = self.isolated.and_then(|id| self.tile(id));
        move |tile| {
            top.is_none_or(|top| {
                tile.root == top.root && (top.order..=top.last_within).contains(&tile.order)
            })
        }
    }

    /// As [`Self::footprint`], from the card's own corner.
    pub(crate) fn own_footprint(&self, id: CardId) -> Rect {
        self.tiles.get(&id).map_or(Rect::default(), |tile| tile.footprint)
    }

    /// Absent for a link that is hidden whole.
    pub fn route(&self, map: &Map, id: LinkId) -> Option<Route> {
        let request = self.request(map, map.link(id)?)?;
        let (from, to) = (request.from.head, request.to.head);
        if (from.centre() - to.centre()).length() > LONGEST_DETOUR {
            return Some(request.direct());
        }
        let near = self.cards_within(from.union(to).inflated(STRAY / 2.0));
        Some(request.avoiding(&near.map(|(_, tile)| tile.head_rect()).collect::<Vec<_>>()))
    }

    pub(crate) fn tile(&self, id: CardId) -> Option<&Tile> {
        self.tiles.get(&id).filter(|tile| tile.root.is_some())
    }

    pub(crate) fn size(&self, id: CardId) -> Vec2 {
        self.tiles.get(&id).map_or(Vec2::ZERO, |tile| tile.size)
    }

    /// Absent unless the card was last drawn on the top level.
    pub(crate) fn root_rect(&self, id: CardId) -> Option<Rect> {
        self.tile(id).filter(|tile| tile.root == Some(id)).map(|tile| tile.rect)
    }

    /// The cards that are shown in `area`.
    pub(crate) fn cards_within(&self, area: Rect) -> impl Iterator<Item = (CardId, &Tile)> {
        let is_shown = self.isolation();
        self.tiles_within(area).filter(move |(_, tile)| is_shown(tile))
    }

    /// The cards in `area` that no other encloses, whether or not an isolation hides them.
    pub(crate) fn blocks_within(&self, area: Rect) -> impl Iterator<Item = (CardId, &Tile)> {
        self.tiles_within(area).filter(|(id, tile)| tile.enclosed_by.is_none() && *id != NEW_CARD)
    }

    fn tiles_within(&self, area: Rect) -> impl Iterator<Item = (CardId, &Tile)> {
        let ids = self.cards.within(area).into_iter().map(CardId);
        ids.filter_map(|id| Some((id, self.tiles.get(&id)?)))
    }

    /// The links that may pass through `area`.
    pub(crate) fn links_within(&self, area: Rect) -> impl Iterator<Item = LinkId> + use<> {
        self.links.within(area).into_iter().map(LinkId)
    }

    /// The innermost card at `point` that is `wanted`, or else the nearest within `reach`.
    pub(crate) fn card_at(
        &self,
        point: Vec2,
        reach: f64,
        wanted: impl Fn(CardId) -> bool,
    ) -> Option<CardId> {
        let near = self.cards_within(Rect::point(point).inflated(reach.max(0.01)));
        let nearest =
            cheapest(near.filter(|&(id, _)| id != NEW_CARD && wanted(id)), |(_, tile)| {
                Rect::point(point).way_into(tile.rect).length() * 100.0 - f64::from(tile.depth)
            });
        nearest.map(|(id, _)| id)
    }

    pub(crate) fn link_at(&self, map: &Map, point: Vec2, reach: f64) -> Option<LinkId> {
        let distance = |id| Some((id, self.route(map, id)?.curve.distance(point)));
        let near = self.links_within(Rect::point(point).inflated(reach)).filter_map(distance);
        cheapest(near.filter(|&(_, distance)| distance <= reach), |found| found.1).map(|(id, _)| id)
    }

    /// The middle of a card takes what is dropped inside it; a nested card's top and bottom
    /// edges, and the gaps around it, take it as a sibling.
    pub(crate) fn landing(
        &self,
        map: &Map,
        point: Vec2,
        is_dragged: impl Fn(CardId) -> bool,
    ) -> Option<Landing> {
        let is_free_branch =
            |id| !is_dragged(id) && self.tile(id).is_some_and(|tile| tile.side.is_some());
        let hit = self.card_at(point, 0.0, |id| !is_dragged(id));
        let hit = hit.or_else(|| self.card_at(point, BETWEEN_BRANCHES, is_free_branch))?;
        let tile = self.tile(hit)?;
        let is_on_edge = !tile.rect.padded(Vec2::new(0.0, -11.0)).contains(point);
        let parent = map.card(hit)?.parent.filter(|_| is_on_edge).unwrap_or(hit);
        let line =
            |rect: Rect, y| Rect::new(Vec2::new(rect.min.x, y), Vec2::new(rect.width(), 0.0));
        if self.has_branches(parent) {
            // The children may be on both sides, so only the one that was hit says where.
            let is_above = point.y < tile.rect.centre().y;
            let from_hit = map.children(Some(parent)).iter().copied().skip_while(|&id| id != hit);
            let before = from_hit.skip(usize::from(!is_above)).find(|&id| !is_dragged(id));
            let y = if is_above { tile.rect.min.y - 5.0 } else { tile.rect.max.y + 5.0 };
            return Some(Landing {
                parent,
                before,
                line: (parent != hit).then(|| line(tile.rect, y)),
            });
        }
        let is_on_head = parent == hit && tile.head_rect().contains(point);

        let shown =
            map.children(Some(parent)).iter().filter_map(|&id| Some((id, self.footprint(id)?)));
        let next = shown
            .clone()
            .find(|&(id, rect)| !is_on_head && !is_dragged(id) && rect.centre().y > point.y);
        let line = match next {
            Some((_, rect)) => Some(line(rect, rect.min.y - 4.0)),
            None => { shown }.next_back().map(|(_, rect)| line(rect, rect.max.y + 4.0)),
        };
        Some(Landing { parent, before: next.map(|(id, _)| id), line })
    }

    /// A link to a hidden card ends at the card that hides it.
    pub(crate) fn anchor(&self, id: CardId) -> Option<Endpoint> {
        let tile = self.tile(id).filter(|_| self.is_shown(id))?;
        let tile = tile.hidden_by.map_or(Some(tile), |collapsed| self.tile(collapsed))?;
        let outer = tile.enclosed_by.map_or(Some(tile), |outer| self.tile(outer))?;
        Some(Endpoint { card: tile.rect, head: tile.head_rect(), outer: outer.rect })
    }

    pub(crate) fn request(&self, map: &Map, link: &Link) -> Option<Request> {
        let (from, to) = (self.anchor(link.from)?, self.anchor(link.to)?);
        let is_two_way = map.link_between(link.to, link.from).is_some();
        (from.card != to.card).then(|| Request { from, to, label: label_size(link), is_two_way })
    }
}
