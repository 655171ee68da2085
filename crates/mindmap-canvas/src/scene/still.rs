//! A scene that is laid out once, for a picture.

use super::Scene;
use crate::place::LINK_GAP;
use crate::{Measure, Vec2, tidy};
use mindmap_core::{Changes, Map};

impl Scene {
    /// Cards keep their positions as far as they can without overlapping. Those that have none are
    /// tidied beneath the rest.
    pub fn of(map: &Map, measure: Box<dyn Measure>) -> Self {
        let mut scene = Self::new(measure);
        let cards = map.cards().map(|(id, _)| id).collect();
        let followed = scene.follow(map, &Changes { cards, ..Changes::default() });
        scene.make_room(map, &followed.spread);
        let beneath =
            scene.bounds().map(|bounds| Vec2::new(bounds.min.x, bounds.max.y + LINK_GAP.y));
        let rects = tidy::lay_out(&scene, map, &followed.waiting, Vec2::splat(1.0));
        for (&root, rect) in followed.waiting.iter().zip(rects) {
            scene.put_footprint(map, root, rect.min + beneath.unwrap_or_default());
        }
        scene
    }
}
