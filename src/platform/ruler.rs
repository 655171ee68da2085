//! Widths, from the fonts that this browser has.

use super::canvas::{context, token};
use leptos::prelude::document;
use mindmap_app::wording;
use mindmap_canvas::{Font, Measure};
use mindmap_core::{Label, Origin};
use std::cell::OnceCell;
use wasm_bindgen::JsCast;
use web_sys::CanvasRenderingContext2d;

const BADGE_PADDING: f64 = 15.0;

#[derive(Default)]
pub struct PageRuler {
    writer: FontRuler,
    coach: FontRuler,
    badge: FontRuler,
    badges: Vec<((Option<Label>, bool), f64)>,
}

/// Each font has a context of its own, since changing a context's font is slow.
#[derive(Default)]
struct FontRuler(OnceCell<Option<CanvasRenderingContext2d>>);

impl FontRuler {
    fn width(&self, size: &str, family: &str, text: &str) -> f64 {
        let context = self.0.get_or_init(|| {
            let context = context(document().create_element("canvas").ok()?.unchecked_ref())?;
            context.set_font(&format!("{size} {}", token(family)));
            Some(context)
        });
        let metrics = context.as_ref().and_then(|context| context.measure_text(text).ok());
        metrics.map_or(0.0, |metrics| metrics.width())
    }
}

impl Measure for PageRuler {
    fn advance(&mut self, font: Font, character: char) -> f64 {
        let (ruler, family) = match font {
            Font::Writer => (&self.writer, "--serif"),
            Font::Coach => (&self.coach, "--sans"),
        };
        ruler.width("15px", family, character.encode_utf8(&mut [0; 4]))
    }

    fn badge(&mut self, origin: &Origin) -> f64 {
        let has_figure =
            origin.adoption.as_ref().is_some_and(|adoption| adoption.overlap.is_some());
        let kind = (origin.label, has_figure);
        if let Some(&(_, known)) = self.badges.iter().find(|(other, _)| *other == kind) {
            return known;
        }
        let words = wording::label(origin).unwrap_or_default();
        // Room for a longer figure than this one, since the width serves every badge of its kind.
        let figure = if has_figure { 14.0 } else { 0.0 };
        let width = self.badge.width("11.5px", "--sans", &words) + figure + BADGE_PADDING;
        self.badges.push((kind, width));
        width
    }
}
