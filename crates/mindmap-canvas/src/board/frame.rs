//! What to draw. A frame holds only what differs from the one before: a pan or a zoom is one
//! transform, and a drag is that and a small overlay.

use super::gesture::{Drag, Gesture};
use super::picture::stroke;
use super::{
    Board, Editing, Host, Minimap, Offers, Overlay, Pick, Picture, Stroke, Subject, Title,
};
use crate::scene::NEW_CARD;
use crate::{Camera, Marks, Rect, Route, Sheet, Vec2, badge_origin, shown_label};
use mindmap_core::text::abridge;
use mindmap_core::{CardId, Layout, Link, LinkId, Map, Origin, Text, sort};
use rustc_hash::FxHashSet;

/// Below this zoom words are too small to read, and cards are only shapes in the picture.
const NEAR: f64 = 0.4;
/// So few cards cost nothing as elements, however small.
const FEW: usize = 40;
const FEWEST_FOR_LEVELS: usize = 12;
const PREVIEW_SIZE: Vec2 = Vec2::new(248.0, 60.0);

pub struct Frame {
    pub sheet: Sheet,
    /// From the sheet's pixels to the pane's.
    pub drift: Camera,
    /// How far the lifted cards have been dragged, in map pixels.
    pub carried: Vec2,
    pub overlay: Overlay,
    /// Only for a sheet that is not near.
    pub picture: Option<Picture>,
    pub stage: Option<Stage>,
    /// Absent while the map fits in the pane.
    pub minimap: Option<Minimap>,
}

/// The elements of the map.
pub struct Stage {
    /// In outline order.
    pub cards: Vec<(CardId, CardFace)>,
    pub links: Vec<(LinkId, LinkFace)>,
    pub strokes: Vec<Stroke>,
    pub branches: Vec<Stroke>,
    /// The lines among the lifted cards, where they were before the drag.
    pub carried_branches: Vec<Stroke>,
    pub titles: Vec<(CardId, Title)>,
    pub editor: Option<EditorFace>,
    /// The card that has the keyboard.
    pub current: Option<CardId>,
    /// The selected cards, where they are not elements, in the sheet's pixels.
    pub outlined: Vec<Rect>,
    pub pick: Option<Pick>,
    pub offers: Offers,
    /// The opening words of the card that is isolated.
    pub isolated: Option<String>,
    /// Whether the map is large and nested enough for collapsing it by level to be of use.
    pub has_levels: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardFace {
    pub rect: Rect,
    /// Whether it is inside another card, as a branch is not.
    pub is_enclosed: bool,
    /// Whether its children show inside it.
    pub encloses: bool,
    /// Whether it is the top of a tree of branches.
    pub is_root: bool,
    pub parent: Option<CardId>,
    pub text: Text,
    pub origin: Origin,
    pub marks: Marks,
    pub is_nested_by_ai: bool,
    pub children: usize,
    pub is_expanded: bool,
    pub is_selected: bool,
    pub is_lifted: bool,
    pub is_edited: bool,
    /// A [`Title`] stands in for it.
    pub is_titled: bool,
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkFace {
    pub at: Vec2,
    pub from: Text,
    pub label: Text,
    pub to: Text,
    pub origin: Origin,
    pub is_selected: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EditorFace {
    pub text: String,
    pub subject: Subject,
    /// A card's head, or a label's room.
    pub rect: Rect,
    pub is_ai: bool,
    pub is_parent: bool,
    pub has_role: bool,
    /// Whether it should have the keyboard.
    pub is_active: bool,
}

impl Board {
    /// Absent while the pane is hidden.
    pub fn frame(&mut self, map: &Map) -> Option<Frame> {
        if !self.is_shown {
            return None;
        }
        self.end_outgrown_isolation(map);
        self.move_camera_to_goal(map);
        let kept = self.sheet.filter(|sheet| sheet.serves(self.camera, self.size));
        let centred = Sheet::around(self.camera, self.size);
        if self.sheet.is_some_and(|sheet| sheet.area() != centred.area()) {
            self.draw_surroundings();
        }
        let mut sheet = kept.unwrap_or(centred);
        let is_stale = std::mem::take(&mut self.is_stale) || kept.is_none();
        let damage = self.scene.take_damage();
        if is_stale {
            let is_sparse = || self.scene.cards_within(sheet.area()).nth(FEW).is_none();
            sheet.is_near =
                sheet.camera.zoom >= NEAR || kept.is_none_or(|kept| kept.is_near) && is_sparse();
        }
        let is_new = self.sheet.replace(sheet) != Some(sheet);

        let (mut picture, mut stage) = (None, None);
        if is_stale {
            let damage = damage.filter(|damage| damage.overlaps(sheet.area()));
            if !sheet.is_near && (is_new || damage.is_some()) {
                picture = Some(self.far_picture(map, &sheet, damage.filter(|_| !is_new)));
            }
            if is_new || damage.is_some() {
                self.titles = self.place_titles(map, &sheet);
            }
            stage = Some(self.stage(map, &sheet));
            self.just_added.clear();
        }
        let minimap = self.minimap(map, damage);
        let (drift, overlay) = (sheet.drift(self.camera), self.overlay(map, &sheet));
        Some(Frame { sheet, drift, carried: self.carried(), overlay, picture, stage, minimap })
    }

    /// Until the camera moves or stops, frames leave out the minimap and the elements
    /// around the pane, so that a project's first cards show sooner.
    pub fn begin_first_paint(&mut self) {
        self.is_first_paint = true;
        self.repaint();
    }

    fn draw_surroundings(&mut self) {
        self.is_stale |= std::mem::take(&mut self.is_first_paint);
    }

    /// Call once the camera has stopped, so that a stretched sheet is drawn sharp again.
    pub fn camera_stopped(&mut self) {
        self.draw_surroundings();
        let Some(drift) = self.sheet.map(|sheet| sheet.drift(self.camera)) else { return };
        if drift.zoom == 1.0 {
            // On whole pixels the sheet is sharp as it is.
            self.camera = self.camera.panned(drift.offset.round() - drift.offset);
        } else {
            self.sheet = None;
        }
    }

    /// Makes the next frame hold a [`Stage`], even if nothing has changed.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Paints everything again, as when the colours have changed.
    pub fn repaint(&mut self) {
        (self.sheet, self.minimap_cache.sheet) = (None, None);
    }

    /// The opening words of the card at `at`, and a place in the pane to show them.
    pub fn preview(&self, map: &Map, at: Vec2) -> Option<(Vec2, Text)> {
        let id = self.titled_card_at(at).or_else(|| self.card_under(at))?;
        let head = self.camera.rect_to_screen(self.scene.tile(id)?.head_rect());
        let note = Rect::new(Vec2::new(head.min.x, head.max.y + 12.0), PREVIEW_SIZE);
        let corner = note.min + note.way_into(Rect::new(Vec2::ZERO, self.size));
        Some((corner.round(), abridge(&map.card(id)?.text, 140).into()))
    }

    pub(super) fn is_near(&self) -> bool {
        self.sheet.is_none_or(|sheet| sheet.is_near)
    }

    pub(super) fn is_lifted(&self, id: CardId) -> bool {
        matches!(
            &self.gesture,
            Gesture::Dragging { drag: Drag::Cards { lifted, .. }, .. } if lifted.contains(&id)
        )
    }

    pub(super) fn carried(&self) -> Vec2 {
        match self.gesture {
            Gesture::Dragging { pointer, start, drag: Drag::Cards { .. } } => {
                self.camera.to_map(pointer.at) - start
            }
            _ => Vec2::ZERO,
        }
    }

    /// The links that may cross `area` and are not being dragged.
    pub(super) fn resting_links(&self, map: &Map, area: Rect) -> impl Iterator<Item = LinkId> {
        let is_resting = |link: &Link| !self.is_lifted(link.from) && !self.is_lifted(link.to);
        self.scene.links_within(area).filter(move |&id| map.link(id).is_some_and(is_resting))
    }

    fn routes(&self, map: &Map, area: Rect) -> Vec<(LinkId, Route)> {
        let routes = self.resting_links(map, area);
        let routes = routes.filter_map(|id| Some((id, self.scene.route(map, id)?)));
        routes.filter(|(_, route)| route.curve.hull().union(route.label).overlaps(area)).collect()
    }

    fn stage(&self, map: &Map, sheet: &Sheet) -> Stage {
        let area = if self.is_first_paint { self.seen() } else { sheet.area() };
        let routes = if sheet.is_near { self.routes(map, area) } else { Vec::new() };
        let selected: FxHashSet<_> = self.selection.iter().copied().collect();
        let edited = self.editing.as_ref().and_then(|editing| editing.subject.card());
        let is_choosing = self.pick.is_some_and(|pick| pick != Pick::More);
        let current = if is_choosing { self.cursor } else { self.current() };
        let current = current.map(|id| self.visible_card(id));

        let mut cards: Vec<_> = [current, edited].into_iter().flatten().collect();
        let mut outlined = Vec::new();
        if sheet.is_near {
            cards.extend(self.scene.cards_within(area).map(|(id, _)| id));
            let carried_in = self.scene.cards_within(area.shifted(Vec2::ZERO - self.carried()));
            cards.extend(carried_in.map(|(id, _)| id).filter(|&id| self.is_lifted(id)));
        } else {
            let rects = self.selection.iter().filter_map(|&id| self.scene.rect(id));
            outlined.extend(rects.map(|rect| sheet.camera.rect_to_screen(rect)));
        }
        let face = |id| Some((id, self.card_face(map, id, selected.contains(&id), edited)?));

        let labelled = routes.iter().copied().filter(|(_, route)| route.label.overlaps(area));
        let labelled = labelled.filter(|&(id, _)| Some(id) != self.link);
        let selected_route = self.link.and_then(|id| Some((id, self.scene.route(map, id)?)));
        let mut links: Vec<_> = labelled.collect();
        if let Some((id, route)) = selected_route {
            links.insert(links.partition_point(|&(other, _)| other < id), (id, route));
        }
        let branches = |area, wanted: &dyn Fn(CardId) -> bool| match sheet.is_near {
            true => self.branch_strokes(map, sheet, area, wanted),
            false => Vec::new(),
        };
        let is_carried = |id| map.ancestors(id).next().is_some_and(|parent| self.is_lifted(parent));
        let is_titled = |&&(id, _): &&(CardId, Title)| {
            Some(id) != edited && !(sheet.is_near && self.is_lifted(id))
        };
        let title = |(id, title): &(CardId, Title)| {
            (*id, Title { is_selected: selected.contains(id), ..title.clone() })
        };
        Stage {
            cards: self.in_outline_order(map, cards).into_iter().filter_map(face).collect(),
            links: links
                .iter()
                .filter_map(|(id, route)| Some((*id, self.link_face(map, *id, route)?)))
                .collect(),
            strokes: routes
                .iter()
                .filter_map(|(id, route)| stroke(map, *id, route, sheet))
                .collect(),
            branches: branches(area, &|id| !self.is_lifted(id)),
            carried_branches: match self.is_idle() {
                true => Vec::new(),
                false => branches(area.shifted(Vec2::ZERO - self.carried()), &is_carried),
            },
            titles: self.titles.iter().filter(is_titled).map(title).collect(),
            editor: self.editor_face(map),
            current,
            outlined,
            pick: self.pick,
            offers: self.offers(map),
            isolated: self.scene.isolated().and_then(|id| Some(abridge(&map.card(id)?.text, 40))),
            has_levels: map.card_count() > map.children(None).len().max(FEWEST_FOR_LEVELS),
        }
    }

    fn in_outline_order(&self, map: &Map, cards: Vec<CardId>) -> Vec<CardId> {
        let key = |id: CardId| {
            let rank = self.ranks.get(self.scene.root_of(map, id).0 as usize).copied();
            let tile = self.scene.tile(id).filter(|tile| tile.hidden_by.is_none())?;
            Some(((i64::from(rank.unwrap_or(0)) << 32) + i64::from(tile.order), id.0 as usize))
        };
        let mut keys: Vec<_> = cards.into_iter().filter_map(key).collect();
        sort(&mut keys);
        keys.dedup();
        keys.into_iter().map(|(_, id)| CardId(id as u32)).collect()
    }

    fn card_face(
        &self,
        map: &Map,
        id: CardId,
        is_selected: bool,
        edited: Option<CardId>,
    ) -> Option<CardFace> {
        let tile = self.scene.tile(id)?;
        let typed = self.editing.as_ref().filter(|_| edited == Some(id));
        let mut face = CardFace {
            rect: tile.rect,
            is_enclosed: tile.enclosed_by.is_some(),
            encloses: tile.is_expanded && !tile.has_branches(),
            is_expanded: tile.is_expanded,
            is_selected: is_selected && edited != Some(NEW_CARD),
            is_lifted: self.is_lifted(id),
            is_edited: typed.is_some_and(|editing| editing.host == Host::Map),
            is_titled: typed.is_none()
                && !self.is_lifted(id)
                && self.titles.iter().any(|&(titled, _)| titled == id),
            is_new: self.just_added.contains(&id),
            ..CardFace::default()
        };
        if let Some(card) = map.card(id) {
            (face.parent, face.children) = (card.parent, card.children.len());
            (face.origin, face.marks) = (card.origin.clone(), Marks::of(map, id));
            face.is_nested_by_ai = card.nesting.is_ai();
            face.is_root =
                tile.depth == 0 && face.children > 0 && map.layout_of(id) != Layout::Inside;
            face.text = card.text.clone();
        }
        if let Some(typed) = typed {
            face.text = typed.text.as_str().into();
        }
        Some(face)
    }

    fn link_face(&self, map: &Map, id: LinkId, route: &Route) -> Option<LinkFace> {
        let link = map.link(id)?;
        Some(LinkFace {
            at: route.label.centre().round(),
            from: map.card(link.from)?.text.clone(),
            label: link.label.clone(),
            to: map.card(link.to)?.text.clone(),
            origin: badge_origin(shown_label(&link.origin)),
            is_selected: self.link == Some(id),
        })
    }

    fn editor_face(&self, map: &Map) -> Option<EditorFace> {
        let editing = self.editing.clone().filter(|editing| editing.host == Host::Map);
        let Editing { subject, text, .. } = editing?;
        let card = subject.card().and_then(|id| map.card(id));
        let rect = match subject {
            Subject::Label(id) => {
                let when_hidden = || Some(self.scene.anchor(map.link(id)?.from)?.head);
                let label =
                    self.scene.route(map, id).map(|route| route.label).or_else(when_hidden)?;
                Rect::centred(label.centre().round(), Vec2::new(180.0, 30.0))
            }
            _ => self.scene.tile(subject.card()?)?.head_rect(),
        };
        let is_ai = card.is_some_and(|card| card.origin.is_ai());
        let is_parent = card.is_some_and(|card| !card.children.is_empty());
        let (has_role, is_active) =
            (card.is_some_and(|card| card.role.is_some()), self.is_typing());
        Some(EditorFace { text, subject, rect, is_ai, is_parent, has_role, is_active })
    }
}
