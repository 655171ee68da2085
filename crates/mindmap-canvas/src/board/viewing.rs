//! Moving the camera.

use super::Board;
use crate::{Camera, Rect, Vec2};
use mindmap_core::{CardId, LinkId, Map};

/// Below this zoom, a card that the writer is led to or types in is brought up to full size.
const READABLE: f64 = 0.5;
/// How far the camera will pull back to keep the whole map in sight as it grows.
const OVERVIEW: f64 = 0.75;
/// Words within this of the pane slide in at its edge. After a longer jump they are in the middle.
const STEP: f64 = 200.0;
const ZOOM_STOPS: [f64; 14] =
    [0.01, 0.02, 0.05, 0.1, 0.15, 0.25, 0.35, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0];

pub(super) enum Look {
    Everything,
    /// Everything, but only if no card is in view.
    Something,
    Fitted(Rect),
    /// These, with as little movement as it takes.
    Cards(Vec<CardId>),
    /// The words of these, large enough to read.
    Words(Vec<CardId>),
}

impl Board {
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// A pane that is hidden has no size.
    pub fn resize(&mut self, pane: Vec2) {
        self.is_shown = pane.x > 0.0 && pane.y > 0.0;
        if self.is_shown && pane != self.pane {
            (self.pane, self.sheet) = (pane, None);
            // A phone's keyboard has just taken half the screen.
            if let Some(editing) = &self.editing {
                self.look = editing.subject.card().map(|id| Look::Words(vec![id]));
            }
        }
    }

    pub fn pan(&mut self, map: &Map, by: Vec2) {
        self.camera = self.camera.panned(by);
        self.track(map);
    }

    pub fn zoom(&mut self, map: &Map, factor: f64, pivot: Vec2) {
        self.camera = self.camera.zoomed(self.camera.zoom * factor, pivot);
        self.track(map);
    }

    /// Selects a card and brings it into view, even from inside a folded one.
    pub fn show_card(&mut self, map: &Map, id: CardId) {
        self.select(map, vec![id]);
        self.show_words(map, vec![id]);
    }

    pub fn show_link(&mut self, map: &Map, id: LinkId) {
        if let Some(link) = map.link(id) {
            self.select_link(id);
            self.show_words(map, vec![link.from, link.to]);
        }
    }

    /// The part of the map that is in the pane.
    pub fn seen(&self) -> Rect {
        self.camera.rect_to_map(Rect::new(Vec2::ZERO, self.pane))
    }

    /// The part of the map that is in the pane and clear of the toolbars.
    pub(super) fn view(&self) -> Rect {
        self.camera.rect_to_map(self.window())
    }

    pub(super) fn show_words(&mut self, map: &Map, cards: Vec<CardId>) {
        self.scene.open(map, cards.iter().flat_map(|&id| map.ancestors(id)));
        (self.look, self.is_stale) = (Some(Look::Words(cards)), true);
    }

    pub(super) fn look_at(&mut self, mut cards: Vec<CardId>) {
        match self.look.take() {
            // Cards accepted while the pane is hidden all wait to be seen.
            Some(Look::Cards(earlier)) => cards.extend(earlier),
            Some(fit @ (Look::Everything | Look::Fitted(_))) => return self.look = Some(fit),
            _ => {}
        }
        self.look = Some(Look::Cards(cards));
    }

    pub(super) fn set_zoom(&mut self, zoom: f64) {
        self.camera = self.camera.zoomed(zoom, self.pane / 2.0);
        self.sheet = None;
    }

    pub(super) fn step_zoom(&mut self, inwards: bool) {
        let (zoom, mut stops) = (self.camera.zoom, ZOOM_STOPS.into_iter());
        let next = match inwards {
            true => stops.find(|&stop| stop > zoom * 1.05),
            false => stops.rfind(|&stop| stop < zoom / 1.05),
        };
        self.set_zoom(next.unwrap_or(zoom));
    }

    pub(super) fn area_of(&self, cards: &[CardId]) -> Option<Rect> {
        Rect::around(cards.iter().filter_map(|&id| Some(self.scene.tile(id)?.rect)))
    }

    pub(super) fn take_look(&mut self, map: &Map) {
        let camera = self.look.take().and_then(|look| self.camera_for(map, look));
        if let Some(camera) = camera.filter(|&camera| camera != self.camera) {
            (self.camera, self.sheet) = (camera, None);
        }
    }

    fn camera_for(&self, map: &Map, look: Look) -> Option<Camera> {
        let (camera, window) = (self.camera, self.window());
        let fitting = |area| Camera::fitting(area, window, 1.0);
        match look {
            Look::Something if self.scene.cards_within(self.seen()).next().is_some() => None,
            Look::Everything | Look::Something => self.extent(map).map(fitting),
            Look::Fitted(area) => Some(fitting(area)),
            Look::Cards(cards) => {
                let area = self.with_loops(map, *cards.last()?, self.area_of(&cards)?);
                if self.view().holds(area) {
                    return None;
                }
                let overview = camera.revealing(self.extent(map)?, window);
                let is_close = overview.zoom >= OVERVIEW.max(camera.zoom * OVERVIEW);
                Some(if is_close { overview } else { camera.revealing(area, window) })
            }
            Look::Words(cards) => {
                let heads = cards.iter().filter_map(|&id| Some(self.scene.anchor(id)?.head));
                let area = Rect::around(heads)?;
                Some(if camera.zoom < READABLE {
                    fitting(area)
                } else if self.seen().inflated(STEP).overlaps(area) {
                    camera.revealing(area, window)
                } else {
                    Camera::fitting(area, window, camera.zoom)
                })
            }
        }
    }

    /// Adds to `area` the card's links within its own top-level card, which swing out beside it.
    fn with_loops(&self, map: &Map, id: CardId, mut area: Rect) -> Rect {
        for &link in map.card(id).map_or(&[][..], |card| &card.links) {
            let request = map.link(link).and_then(|link| self.scene.request(map, link));
            if request.is_some_and(|it| it.from.outer == it.to.outer)
                && let Some(route) = self.scene.route(map, link)
            {
                area = area.union(route.label);
            }
        }
        area
    }

    /// The cards, and on a map small enough for it to matter, the labels that swing out beside them.
    fn extent(&self, map: &Map) -> Option<Rect> {
        let links = map.links().take_while(|_| map.link_count() <= 60);
        let labels = links.filter_map(|(id, _)| Some(self.scene.route(map, id)?.label));
        Rect::around(labels.chain(self.scene.bounds()))
    }

    fn window(&self) -> Rect {
        let (top, bottom) = (68.0, if self.pane.x < 560.0 { 150.0 } else { 112.0 });
        // In a short pane the toolbars may cover a card, but something must show.
        let share = (self.pane.y / 2.0 / (top + bottom)).min(1.0);
        let side = (self.pane.x / 24.0).min(24.0);
        Rect { min: Vec2::new(side, top * share), max: self.pane - Vec2::new(side, bottom * share) }
    }
}
