//! What is painted on the canvas: the whole map, when its cards are too small to read.

use super::Board;
use crate::{Curve, Rect, Route, Sheet};
use mindmap_core::{CardId, LinkId, Map};

/// Shapes in the pixels of a sheet.
#[derive(Default)]
pub struct Picture {
    /// The part to clear and paint again. Without one, all of it.
    pub clip: Option<Rect>,
    pub strokes: Vec<Stroke>,
    pub branches: Vec<Stroke>,
    /// Parents come before their children.
    pub layers: Vec<Layer>,
}

/// Cards that look alike and do not overlap.
pub struct Layer {
    pub tone: Tone,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub curve: Curve,
    pub is_ai: bool,
}

pub struct Block {
    pub rect: Rect,
    /// The height of its words.
    pub head: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Card,
    Parent,
    Ai,
}

impl Board {
    /// The cards as shapes, for the far view and the minimap: all of them, or just the `damage`.
    pub(super) fn shapes(&self, map: &Map, sheet: &Sheet, damage: Option<Rect>) -> Picture {
        const TONES: [Tone; 3] = [Tone::Card, Tone::Parent, Tone::Ai];
        let clip = damage.map(|damage| sheet.camera.rect_to_screen(damage).inflated(4.0));
        let clip = clip.map(|clip| Rect { min: clip.min.round(), max: clip.max.round() });
        let mut layers = Vec::new();
        for (id, tile) in self.scene.cards_within(reach(sheet, clip)) {
            let tone = match map.card(id) {
                Some(card) if card.origin.is_ai() => Tone::Ai,
                _ if tile.is_expanded && !tile.has_branches() => Tone::Parent,
                _ => Tone::Card,
            };
            let index = usize::from(if tile.enclosed_by.is_some() { tile.depth } else { 0 })
                * TONES.len()
                + tone as usize;
            while layers.len() <= index {
                layers.extend(TONES.map(|tone| Layer { tone, blocks: Vec::new() }));
            }
            let rect = sheet.camera.rect_to_screen(tile.rect);
            layers[index].blocks.push(Block { rect, head: tile.head * sheet.camera.zoom });
        }
        Picture { clip, layers, ..Picture::default() }
    }

    pub(super) fn far_picture(&self, map: &Map, sheet: &Sheet, damage: Option<Rect>) -> Picture {
        let shapes = self.shapes(map, sheet, damage);
        let strokes = self.resting_links(map, reach(sheet, shapes.clip)).filter_map(|id| {
            stroke(map, id, &self.scene.request(map, map.link(id)?)?.direct(), sheet)
        });
        let branches = self.branch_strokes(map, sheet, reach(sheet, shapes.clip), |_| true);
        Picture { strokes: strokes.collect(), branches, ..shapes }
    }

    /// The lines in `area` that lead to the branches that are `wanted`.
    pub(super) fn branch_strokes(
        &self,
        map: &Map,
        sheet: &Sheet,
        area: Rect,
        wanted: impl Fn(CardId) -> bool,
    ) -> Vec<Stroke> {
        let branches = self.scene.branches_within(map, area).into_iter();
        let stroke = |(id, curve): (CardId, Curve)| Stroke {
            curve: curve.on_screen(sheet.camera),
            is_ai: map.card(id).is_some_and(|card| card.nesting.is_ai()),
        };
        branches.filter(|&(id, _)| wanted(id)).map(stroke).collect()
    }
}

/// The part of the map whose shapes may put a pixel inside `clip`.
fn reach(sheet: &Sheet, clip: Option<Rect>) -> Rect {
    clip.map_or(sheet.area(), |clip| sheet.camera.rect_to_map(clip.inflated(3.0)))
}

pub(super) fn stroke(map: &Map, id: LinkId, route: &Route, sheet: &Sheet) -> Option<Stroke> {
    Some(Stroke { curve: route.curve.on_screen(sheet.camera), is_ai: map.link(id)?.origin.is_ai() })
}
