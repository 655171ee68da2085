//! Widths, from the fonts that this browser has.

use super::paint::{context, token};
use crate::wording;
use leptos::prelude::document;
use mindmap_canvas::{Font, Measure};
use mindmap_core::{Label, Origin};
use wasm_bindgen::JsCast;
use web_sys::CanvasRenderingContext2d;

const BADGE_PADDING: f64 = 15.0;

pub struct PageMeasure {
    /// One for each font, since changing a context's font is slow.
    writer: Option<CanvasRenderingContext2d>,
    coach: Option<CanvasRenderingContext2d>,
    badge: Option<CanvasRenderingContext2d>,
    badges: Vec<((Option<Label>, bool), f64)>,
}

impl PageMeasure {
    pub fn new() -> Self {
        let ruler = |size: &str, family: &str| {
            let context = context(document().create_element("canvas").ok()?.unchecked_ref())?;
            context.set_font(&format!("{size} {}", token(family)));
            Some(context)
        };
        Self {
            writer: ruler("15px", "--serif"),
            coach: ruler("15px", "--sans"),
            badge: ruler("11.5px", "--sans"),
            badges: Vec::new(),
        }
    }
}

impl Measure for PageMeasure {
    fn advance(&mut self, font: Font, character: char) -> f64 {
        let ruler = if font == Font::Writer { &self.writer } else { &self.coach };
        width(ruler.as_ref(), character.encode_utf8(&mut [0; 4]))
    }

    fn badge(&mut self, origin: &Origin) -> f64 {
        let kind = (origin.label, origin.adoption.as_ref().is_some_and(|it| it.overlap.is_some()));
        if let Some(&(_, known)) = self.badges.iter().find(|(other, _)| *other == kind) {
            return known;
        }
        let words = wording::label(origin).unwrap_or_default();
        // Room for a longer figure than this one, since the width serves every badge of its kind.
        let figure = if kind.1 { 14.0 } else { 0.0 };
        let width = width(self.badge.as_ref(), &words) + figure + BADGE_PADDING;
        self.badges.push((kind, width));
        width
    }
}

fn width(ruler: Option<&CanvasRenderingContext2d>, text: &str) -> f64 {
    ruler.and_then(|ruler| ruler.measure_text(text).ok()).map_or(0.0, |metrics| metrics.width())
}
