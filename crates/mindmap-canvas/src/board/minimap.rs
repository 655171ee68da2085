//! The whole map in small, with the part that the pane shows marked on it.

use super::{Board, Picture};
use crate::{Camera, Rect, Sheet, Vec2};
use mindmap_core::Map;

const SIZE: Vec2 = Vec2::new(144.0, 96.0);

pub struct Minimap {
    pub sheet: Sheet,
    /// What the pane shows, in the sheet's pixels.
    pub seen: Rect,
    pub picture: Option<Picture>,
}

/// What the minimap has painted, so that it paints again only what changed.
#[derive(Default)]
pub(super) struct MinimapCache {
    bounds: Option<Rect>,
    pub sheet: Option<Sheet>,
    damage: Option<Rect>,
}

impl Board {
    /// Centres the pane on a point of the minimap, given in shares of its width and height.
    pub fn centre_on_minimap(&mut self, at: Vec2) {
        if let Some(sheet) = self.minimap_cache.sheet {
            let point =
                self.camera.to_screen(sheet.camera.to_map(Vec2::new(at.x * SIZE.x, at.y * SIZE.y)));
            self.camera = self.camera.panned((self.size / 2.0 - point).round());
        }
    }

    pub(super) fn minimap(&mut self, map: &Map, damage: Option<Rect>) -> Option<Minimap> {
        if damage.is_some() {
            self.minimap_cache.bounds = self.scene.shown_bounds();
            self.minimap_cache.damage =
                Rect::around([self.minimap_cache.damage, damage].into_iter().flatten());
        }
        let (bounds, seen) =
            (self.minimap_cache.bounds.filter(|_| !self.is_first_paint)?, self.seen());
        if bounds.width() <= seen.width()
            && bounds.height() <= seen.height()
            && bounds.overlaps(seen)
        {
            return None;
        }
        // The margin lets the map grow a little before all of it must be painted again.
        let camera = Camera::fitting(bounds, Rect::new(Vec2::ZERO, SIZE).inflated(-8.0), 0.1);
        let serves =
            |sheet: &Sheet| sheet.area().holds(bounds) && sheet.camera.zoom * 1.25 > camera.zoom;
        let kept = self.minimap_cache.sheet.filter(serves);
        let sheet = *self.minimap_cache.sheet.insert(kept.unwrap_or(Sheet {
            camera,
            size: SIZE,
            is_near: false,
        }));
        let picture = match (kept, self.minimap_cache.damage.take()) {
            (Some(_), None) => None,
            (_, damage) => Some(self.shapes(map, &sheet, kept.and(damage))),
        };
        // In whole pixels, so that most frames of a pan leave it alone.
        let seen = sheet.camera.rect_to_screen(seen);
        Some(Minimap { sheet, seen: Rect::new(seen.min.round(), seen.size().round()), picture })
    }
}
