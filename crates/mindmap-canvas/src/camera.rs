//! What part of the map is shown, and how large.

use crate::{Rect, Vec2};
use serde::{Deserialize, Serialize};

const LEAST_ZOOM: f64 = 0.002;
const GREATEST_ZOOM: f64 = 3.0;

/// Takes map pixels to screen pixels: first scaled by `zoom`, then moved by `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub offset: Vec2,
    pub zoom: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { offset: Vec2::ZERO, zoom: 1.0 }
    }
}

impl Camera {
    /// Shows all of `area` in the middle of `window`, at no more than `greatest_zoom`.
    pub fn fitting(area: Rect, window: Rect, greatest_zoom: f64) -> Self {
        let zoom = (window.width() / area.width()).min(window.height() / area.height());
        // Text is sharpest at its own size, which is worth a little of the window's margin.
        let zoom = if (0.97..1.0).contains(&zoom) { 1.0 } else { zoom };
        let zoom = zoom.min(greatest_zoom).max(LEAST_ZOOM);
        Self { offset: (window.centre() - area.centre() * zoom).round(), zoom }
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        point * self.zoom + self.offset
    }

    pub fn to_map(self, point: Vec2) -> Vec2 {
        (point - self.offset) / self.zoom
    }

    pub fn rect_to_screen(self, rect: Rect) -> Rect {
        Rect { min: self.to_screen(rect.min), max: self.to_screen(rect.max) }
    }

    pub fn rect_to_map(self, rect: Rect) -> Rect {
        Rect { min: self.to_map(rect.min), max: self.to_map(rect.max) }
    }

    pub fn panned(self, by: Vec2) -> Self {
        Self { offset: self.offset + by, ..self }
    }

    /// Zooms so that what is under `pivot` stays there.
    pub fn zoomed(self, zoom: f64, pivot: Vec2) -> Self {
        let zoom = zoom.clamp(LEAST_ZOOM, GREATEST_ZOOM);
        Self { offset: pivot - self.to_map(pivot) * zoom, zoom }
    }

    /// Moves as little as it takes to bring `area` inside `window`.
    pub fn revealing(self, area: Rect, window: Rect) -> Self {
        match Self::fitting(area, window, self.zoom) {
            fitted if fitted.zoom < self.zoom => fitted,
            _ => self.panned(self.rect_to_screen(area).way_into(window).round()),
        }
    }

    pub(crate) fn is_usable(self) -> bool {
        (LEAST_ZOOM..=GREATEST_ZOOM).contains(&self.zoom) && self.offset.length().is_finite()
    }
}

/// A drawing of the map that is larger than the pane. Panning and zooming slide and stretch it
/// whole, and only once it no longer serves is any card looked at again.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sheet {
    /// From the map to the sheet's own pixels.
    pub camera: Camera,
    pub size: Vec2,
    /// Whether cards are elements with text, rather than shapes in the picture.
    pub is_near: bool,
}

impl Sheet {
    const MARGIN: f64 = 200.0;
    const GREATEST_STRETCH: f64 = 1.6;

    pub(crate) fn around(view: Camera, pane: Vec2) -> Self {
        let margin = Vec2::splat(Self::MARGIN);
        Self { camera: view.panned(margin), size: pane + margin * 2.0, is_near: true }
    }

    /// The part of the map that it shows.
    pub fn area(&self) -> Rect {
        self.camera.rect_to_map(Rect::new(Vec2::ZERO, self.size))
    }

    /// From the sheet's pixels to the pane's.
    pub(crate) fn drift(&self, view: Camera) -> Camera {
        let zoom = view.zoom / self.camera.zoom;
        Camera { offset: view.offset - self.camera.offset * zoom, zoom }
    }

    pub(crate) fn serves(&self, view: Camera, pane: Vec2) -> bool {
        self.area().holds(view.rect_to_map(Rect::new(Vec2::ZERO, pane)))
            && self.drift(view).zoom <= Self::GREATEST_STRETCH
    }
}
