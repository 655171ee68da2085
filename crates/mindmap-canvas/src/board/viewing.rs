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

/// Between the cards that the camera shows and the bars.
const BAR_MARGIN: f64 = 8.0;
/// Kept free at the bottom of a tall pane, so that selecting a card seldom moves the map.
const ACTIONS_ROOM: f64 = 112.0;
const TALL_PANE: f64 = 480.0;
/// However much the bars cover, the camera aims at a strip at least this high.
const LEAST_WINDOW: f64 = 48.0;

/// What the toolbars cover, in the pane's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bars {
    /// The heights that are covered along the top and along the bottom.
    pub top: f64,
    pub bottom: f64,
    /// The bar of commands for the selection, while it shows.
    pub actions: Option<Rect>,
}

impl Default for Bars {
    fn default() -> Self {
        Self { top: 60.0, bottom: 60.0, actions: None }
    }
}

/// What the camera is to show.
pub(super) enum CameraGoal {
    Everything,
    /// Everything, but only if no card is in view.
    AnyCard,
    Fitted(Rect),
    /// These, with as little movement as it takes.
    Cards(Vec<CardId>),
    /// The words of these, large enough to read.
    Words(Vec<CardId>),
    /// This card, with its corner at the same point of the pane.
    Still(CardId, Vec2),
}

impl Board {
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Absent while the camera waits for the pane to show before it moves.
    pub fn settled_camera(&self) -> Option<Camera> {
        self.camera_goal.is_none().then_some(self.camera_before_isolation.unwrap_or(self.camera))
    }

    /// A pane that is hidden has no size.
    pub fn resize(&mut self, pane: Vec2) {
        self.is_shown = pane.x > 0.0 && pane.y > 0.0;
        if self.is_shown && pane != self.size {
            self.size = pane;
            self.sheet = None;
            // A phone's keyboard has just taken half the screen.
            if let Some(editing) = &self.editing {
                self.camera_goal = editing.subject.card().map(|id| CameraGoal::Words(vec![id]));
            }
        }
    }

    /// If the selection's own bar has come to cover it, the map moves it clear.
    pub fn set_bars(&mut self, bars: Bars) {
        let actions = bars.actions.filter(|_| bars != self.bars && self.is_idle());
        self.bars = bars;
        let Some((id, actions)) = self.current().zip(actions) else { return };
        let head = self.scene.anchor(id).map(|anchor| self.camera.rect_to_screen(anchor.head));
        if let Some(head) = head.filter(|head| head.overlaps(actions)) {
            let rise = head.way_into(self.window()).y.min(0.0);
            self.camera = self.camera.panned(Vec2::new(0.0, rise.round()));
        }
    }

    /// Selects a card that another view has selected, and pans to it if it is out of sight.
    pub fn select_and_reveal(&mut self, map: &Map, id: CardId) {
        self.select(map, vec![id]);
        if self.is_near() {
            self.show_words(map, vec![id]);
        } else if self.area_of(&[id]).is_some_and(|area| !area.overlaps(self.view())) {
            self.reveal(vec![id]);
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

    /// Selects a card and brings it into view, even from inside a collapsed one.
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
        self.camera.rect_to_map(Rect::new(Vec2::ZERO, self.size))
    }

    /// The part of the map that is in the pane and clear of the toolbars.
    pub(super) fn view(&self) -> Rect {
        self.camera.rect_to_map(self.window())
    }

    pub(super) fn show_words(&mut self, map: &Map, cards: Vec<CardId>) {
        self.scene.reveal(map, cards.iter().flat_map(|&id| map.ancestors(id)));
        self.camera_goal = Some(CameraGoal::Words(cards));
        self.is_stale = true;
    }

    pub(super) fn reveal(&mut self, mut cards: Vec<CardId>) {
        match self.camera_goal.take() {
            // Cards accepted while the pane is hidden all wait to be seen.
            Some(CameraGoal::Cards(earlier)) => cards.extend(earlier),
            Some(fit @ (CameraGoal::Everything | CameraGoal::Fitted(_))) => {
                return self.camera_goal = Some(fit);
            }
            _ => {}
        }
        self.camera_goal = Some(CameraGoal::Cards(cards));
    }

    /// Branches move as they open and close. The one being handled stays under the pointer.
    pub(super) fn hold_still(&mut self, card: Option<CardId>) {
        let corner =
            |id| Some(CameraGoal::Still(id, self.camera.to_screen(self.scene.rect(id)?.min)));
        if self.camera_goal.is_none() {
            self.camera_goal = card.and_then(corner);
        }
    }

    pub(super) fn set_zoom(&mut self, zoom: f64) {
        self.camera = self.camera.zoomed(zoom, self.size / 2.0);
        self.sheet = None;
    }

    pub(super) fn step_zoom(&mut self, inwards: bool) {
        let zoom = self.camera.zoom;
        let mut stops = ZOOM_STOPS.into_iter();
        let next = match inwards {
            true => stops.find(|&stop| stop > zoom * 1.05),
            false => stops.rfind(|&stop| stop < zoom / 1.05),
        };
        self.set_zoom(next.unwrap_or(zoom));
    }

    pub(super) fn area_of(&self, cards: &[CardId]) -> Option<Rect> {
        Rect::around(cards.iter().filter_map(|&id| Some(self.scene.tile(id)?.rect)))
    }

    pub(super) fn move_camera_to_goal(&mut self, map: &Map) {
        let camera = self.camera_goal.take().and_then(|goal| self.camera_for(map, goal));
        if let Some(camera) = camera.filter(|&camera| camera != self.camera) {
            self.camera = camera;
            self.sheet = None;
        }
    }

    fn camera_for(&self, map: &Map, goal: CameraGoal) -> Option<Camera> {
        let camera = self.camera;
        let window = self.window();
        let fitting = |area| Camera::fitting(area, window, 1.0);
        match goal {
            CameraGoal::AnyCard if self.scene.cards_within(self.seen()).next().is_some() => None,
            CameraGoal::Everything | CameraGoal::AnyCard => self.extent(map).map(fitting),
            CameraGoal::Fitted(area) => Some(fitting(area)),
            CameraGoal::Still(id, at) => {
                Some(camera.panned((at - camera.to_screen(self.scene.rect(id)?.min)).round()))
            }
            CameraGoal::Cards(cards) => {
                let area = self.with_loops(map, *cards.last()?, self.area_of(&cards)?);
                if self.view().holds(area) {
                    return None;
                }
                let overview = camera.revealing(self.extent(map)?, window);
                let is_close = overview.zoom >= OVERVIEW.max(camera.zoom * OVERVIEW);
                Some(if is_close { overview } else { camera.revealing(area, window) })
            }
            CameraGoal::Words(cards) => {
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
            if request.is_some_and(|request| request.from.outer == request.to.outer)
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
        Rect::around(labels.chain(self.scene.shown_bounds()))
    }

    /// The part of the pane that is clear of the bars.
    fn window(&self) -> Rect {
        let reserved = if self.size.y < TALL_PANE { 0.0 } else { ACTIONS_ROOM };
        let bottom = self.size.y - (self.bars.bottom + BAR_MARGIN).max(reserved);
        let top = (self.bars.top + BAR_MARGIN).min(bottom - LEAST_WINDOW).max(0.0);
        let side = (self.size.x / 24.0).min(24.0);
        let max = Vec2::new(self.size.x - side, bottom.max(top + LEAST_WINDOW));
        Rect { min: Vec2::new(side, top), max }
    }
}
