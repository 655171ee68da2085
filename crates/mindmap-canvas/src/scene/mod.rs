//! Where every card and link is. The scene follows a [`Map`] change by change, and lays out again
//! only the top-level cards that a change touched.

mod branches;
mod contour;
mod layout;
mod query;
mod still;

pub(crate) use branches::Side;
pub(crate) use layout::{NARROWEST, WIDEST};
pub(crate) use query::Landing;

use crate::grid::Grid;
use crate::route::STRAY;
use crate::typeset::{Typesetter, Words};
use crate::{Measure, Rect, Vec2};
use mindmap_core::{CardId, Changes, Layout, LinkId, Map, Spot, Text};
use rustc_hash::{FxHashMap, FxHashSet};

/// Stands for a new card until it has words and joins the map, whose own ids count from 1.
pub(crate) const NEW_CARD: CardId = CardId(0);

/// A card's shape and place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tile {
    /// For a card inside a collapsed one, the collapsed card's.
    pub rect: Rect,
    /// The height of its own words, above its children.
    pub head: f64,
    pub depth: u8,
    /// Whether its children show.
    pub is_expanded: bool,
    /// The collapsed card that hides it.
    pub hidden_by: Option<CardId>,
    /// The outermost card that holds it inside. A top-level card has none, nor have its branches.
    pub enclosed_by: Option<CardId>,
    /// Present if it is a branch.
    pub side: Option<Side>,
    /// For a branch, the least room between it and its siblings.
    pub gap: f64,
    /// Its place in the outline, among the cards of its top-level card that show.
    pub order: u32,
    /// Its top-level card. Absent until it has been put somewhere.
    pub root: Option<CardId>,
    /// The room that it takes with its branches, from its own top left corner.
    pub footprint: Rect,
    /// The order of the last card that shows within it.
    last_within: u32,
    /// How the children that show are laid out.
    layout: Layout,
    /// From its parent's corner to its own.
    offset: Vec2,
    size: Vec2,
    words: Words,
    /// The width that its own words want.
    natural: f64,
    /// The width for which `head` holds.
    head_width: f64,
}

impl Tile {
    pub fn head_rect(&self) -> Rect {
        self.rect.with_height(self.head)
    }

    pub fn has_branches(&self) -> bool {
        self.layout != Layout::Inside
    }

    /// The height of its words at `width`.
    fn fit_head(&mut self, typesetter: &mut Typesetter, width: f64) -> f64 {
        if self.head_width != width {
            (self.head, self.head_width) = (typesetter.height(&self.words, width), width);
        }
        self.head
    }
}

/// Words in the card editor, which the card grows to hold.
#[derive(Clone)]
pub(crate) struct Typing {
    pub card: CardId,
    pub text: Text,
    /// Where [`NEW_CARD`] stands.
    pub spot: Spot,
}

/// What [`Scene::follow`] found.
#[derive(Default)]
pub(crate) struct Followed {
    pub added: Vec<CardId>,
    /// Top-level cards that are new, have moved or have grown.
    pub spread: Vec<CardId>,
    /// Top-level cards that have a size, and wait to be [`Scene::put`] somewhere.
    pub waiting: Vec<CardId>,
}

pub struct Scene {
    pub(crate) typesetter: Typesetter,
    tiles: FxHashMap<CardId, Tile>,
    /// The cards that show.
    cards: Grid,
    /// The area that each link's route stays within.
    links: Grid,
    /// The footprint of each card that has branches.
    fans: Grid,
    /// The one card that is shown, with what it holds. The rest keep their places unseen.
    isolated: Option<CardId>,
    /// Collapsed cards that show their children in this tab alone, so that Find costs no undo step.
    revealed: FxHashSet<CardId>,
    typing: Option<Typing>,
    resizing: Option<(CardId, u16)>,
    damage: Option<Rect>,
}

impl Scene {
    pub(crate) fn new(measure: Box<dyn Measure>) -> Self {
        Self {
            typesetter: Typesetter::new(measure),
            tiles: FxHashMap::default(),
            cards: Grid::default(),
            links: Grid::default(),
            fans: Grid::default(),
            isolated: None,
            revealed: FxHashSet::default(),
            typing: None,
            resizing: None,
            damage: None,
        }
    }

    pub(crate) fn follow(&mut self, map: &Map, changes: &Changes) -> Followed {
        let mut followed = Followed::default();
        let mut roots = Vec::new();
        let more = map.card_count().saturating_sub(self.tiles.len());
        self.tiles.reserve(more);
        self.cards.reserve(more);
        self.revealed.retain(|&id| map.card(id).is_some_and(|card| card.collapsed));
        for &id in &changes.cards {
            if map.card(id).is_none() {
                self.remove(id);
                continue;
            }
            if !self.tiles.contains_key(&id) {
                followed.added.push(id);
            }
            roots.push(self.root_of(map, id));
        }
        roots.sort_unstable();
        roots.dedup();
        for root in roots {
            let before = self.root_rect(root);
            self.measure(map, root);
            let stored = map.card(root).and_then(|card| card.position).map(Vec2::from);
            let Some(at) = stored else {
                self.lift(map, root);
                followed.waiting.push(root);
                continue;
            };
            self.put(map, root, at);
            let rect = Rect::new(at, self.size(root));
            if self.has_branches(root) || !before.is_some_and(|before| before.holds(rect)) {
                followed.spread.push(root);
            }
        }
        changes.links.iter().for_each(|&id| self.index_link(map, id));
        followed
    }

    /// Takes drawn cards' true heights. Returns each top-level card that this changed, and
    /// whether it grew.
    pub(crate) fn correct(&mut self, map: &Map, heads: &[(CardId, f64)]) -> Vec<(CardId, bool)> {
        let mut roots = Vec::new();
        for &(id, head) in heads {
            if let Some(tile) =
                self.tiles.get_mut(&id).filter(|tile| (tile.head - head).abs() > 0.5)
            {
                tile.head = head;
                roots.push(self.root_of(map, id));
            }
        }
        // Drawn cards come in outline order, so a large parent is laid out only once.
        roots.dedup();
        let refresh = |root| {
            let height = self.size(root).y;
            self.refresh(map, root);
            (root, self.has_branches(root) || self.size(root).y > height)
        };
        roots.into_iter().map(refresh).collect()
    }

    pub(crate) fn set_typing(&mut self, map: &Map, typing: Option<Typing>) {
        let before = std::mem::replace(&mut self.typing, typing.clone());
        if typing.as_ref().is_none_or(|typing| typing.card != NEW_CARD) {
            self.remove(NEW_CARD);
        }
        for Typing { card, spot, .. } in [before, typing.clone()].into_iter().flatten() {
            self.refresh(map, spot.parent.unwrap_or(card));
        }
        if let Some(Typing { spot: Spot { position: Some(at), .. }, .. }) = typing {
            self.measure(map, NEW_CARD);
            self.put(map, NEW_CARD, at.into());
        }
    }

    pub(crate) fn set_resizing(&mut self, map: &Map, resizing: Option<(CardId, u16)>) {
        if let Some((id, _)) = std::mem::replace(&mut self.resizing, resizing).or(resizing) {
            self.refresh(map, id);
        }
    }

    /// Shows the children of whichever of `cards` are collapsed, in this tab alone.
    pub(crate) fn reveal(&mut self, map: &Map, cards: impl Iterator<Item = CardId>) {
        for id in cards.filter(|&id| map.card(id).is_some_and(|card| card.collapsed)) {
            if self.revealed.insert(id) {
                self.refresh(map, id);
                self.make_room(map, &[self.root_of(map, id)]);
            }
        }
    }

    pub(crate) fn make_room_for_revealed(&mut self, map: &Map) {
        let mut roots: Vec<_> = self.revealed.iter().map(|&id| self.root_of(map, id)).collect();
        roots.sort_unstable();
        self.make_room(map, &roots);
    }

    /// Takes back [`Self::reveal`].
    pub(crate) fn unreveal(&mut self, map: &Map, id: CardId) {
        if self.revealed.remove(&id) {
            self.refresh(map, id);
        }
    }

    pub(crate) fn isolate(&mut self, card: Option<CardId>) {
        if std::mem::replace(&mut self.isolated, card) != card {
            self.add_damage(self.bounds().map(|bounds| bounds.inflated(STRAY)));
        }
    }

    /// Counts a card and its links as changed.
    pub(crate) fn redraw(&mut self, map: &Map, id: CardId) {
        self.add_damage(self.rect(id));
        for link in map.card(id).map_or(&[][..], |card| &card.links) {
            self.add_damage(self.links.get(link.0));
        }
    }

    /// The area that has changed since the last call.
    pub(crate) fn take_damage(&mut self) -> Option<Rect> {
        self.damage.take()
    }

    pub(crate) fn root_of(&self, map: &Map, id: CardId) -> CardId {
        let new_parent = self.typing.as_ref().and_then(|typing| typing.spot.parent);
        let id = new_parent.filter(|_| id == NEW_CARD).unwrap_or(id);
        map.ancestors(id).last().unwrap_or(id)
    }

    /// Lays out a card's top-level card again, where it stands.
    fn refresh(&mut self, map: &Map, id: CardId) {
        let root = self.root_of(map, id);
        if let Some(rect) = self.root_rect(root) {
            self.measure(map, root);
            self.put(map, root, rect.min);
        }
    }

    /// Takes a top-level card out of the way of others, remembering where it was.
    pub(crate) fn lift(&mut self, map: &Map, root: CardId) {
        map.subtrees(&[root]).for_each(|(id, ..)| self.index_card(id, None));
    }

    /// Leaves a top-level card as if it had only been measured.
    pub(crate) fn forget_place(&mut self, map: &Map, root: CardId) {
        self.lift(map, root);
        self.tiles.entry(root).or_default().root = None;
    }

    fn remove(&mut self, id: CardId) {
        self.tiles.remove(&id);
        self.index_card(id, None);
    }

    fn add_damage(&mut self, area: Option<Rect>) {
        if let Some(area) = area {
            self.damage = Some(self.damage.map_or(area, |damage| damage.union(area)));
        }
    }

    fn index_card(&mut self, id: CardId, rect: Option<Rect>) {
        let before = self.cards.set(id.0, rect);
        if rect.is_none() {
            self.fans.set(id.0, None);
        }
        self.add_damage(before);
        self.add_damage(rect);
    }

    fn index_link(&mut self, map: &Map, id: LinkId) {
        let ends = map.link(id).and_then(|link| self.tile(link.from).zip(self.tile(link.to)));
        let reach = ends.map(|(from, to)| from.rect.union(to.rect).inflated(STRAY));
        let before = self.links.set(id.0, reach);
        self.add_damage(before);
        self.add_damage(reach);
    }
}
