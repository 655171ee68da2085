//! Puts a [`Picture`] on a canvas.

use crate::platform::canvas::{context, token};
use leptos::prelude::window;
use mindmap_canvas::{Block, Layer, Picture, Rect, Sheet, Stroke, Tone, Vec2};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

/// Safari paints nothing on a larger canvas.
const MOST_PIXELS: f64 = 16_000_000.0;
/// Below this zoom a card is one patch of colour; above it, an outline with lines for its words.
const OUTLINED: f64 = 0.11;

/// The design tokens that the canvas uses.
struct Palette {
    stroke: String,
    line: String,
    paper: String,
    group: String,
    ai: String,
    ai_wash: String,
}

impl Palette {
    fn read() -> Self {
        let names = ["--stroke", "--line-strong", "--paper", "--group", "--ai", "--ai-wash"];
        let [stroke, line, paper, group, ai, ai_wash] = names.map(token);
        Self { stroke, line, paper, group, ai, ai_wash }
    }
}

pub fn paint(canvas: &HtmlCanvasElement, sheet: &Sheet, picture: &Picture) {
    let Some(context) = context(canvas) else { return };
    let palette = &Palette::read();
    if picture.clip.is_none() {
        let finest = (MOST_PIXELS / sheet.size.x / sheet.size.y).sqrt();
        let size = (sheet.size * window().device_pixel_ratio().min(finest)).round();
        if (canvas.width(), canvas.height()) != (size.x as u32, size.y as u32) {
            canvas.set_width(size.x as u32);
            canvas.set_height(size.y as u32);
        }
    }
    let density = f64::from(canvas.width()) / sheet.size.x;
    let whole = Rect::new(Vec2::ZERO, sheet.size);
    // A clip that splits a pixel would leave a seam.
    let snap = |corner: Vec2| (corner * density).round();
    let clip = picture.clip.unwrap_or(whole);
    let clip = Rect { min: snap(clip.min), max: snap(clip.max) };
    context.save();
    context.clear_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
    context.begin_path();
    context.rect(clip.min.x, clip.min.y, clip.width(), clip.height());
    context.clip();
    _ = context.scale(density, density);
    let zoom = sheet.camera.zoom;
    for (is_ai, colour) in [(false, &palette.stroke), (true, &palette.ai)] {
        let strokes = picture.strokes.iter().filter(|stroke| stroke.is_ai == is_ai);
        paint_links(&context, &strokes.collect::<Vec<_>>(), colour, zoom);
    }
    for layer in picture.layers.iter().filter(|layer| !layer.blocks.is_empty()) {
        paint_cards(&context, layer, palette, zoom);
    }
    for (is_ai, colour) in [(false, &palette.stroke), (true, &palette.ai)] {
        let branches = picture.branches.iter().filter(|stroke| stroke.is_ai == is_ai);
        paint_branches(&context, branches, colour, zoom);
    }
    context.restore();
}

fn paint_branches<'a>(
    context: &Context,
    branches: impl Iterator<Item = &'a Stroke>,
    colour: &str,
    zoom: f64,
) {
    context.set_stroke_style_str(colour);
    context.set_global_alpha(0.7);
    context.set_line_width((1.5 * zoom).max(0.6));
    for Stroke { curve, .. } in branches {
        let [start, first, second, end] = curve.0;
        context.begin_path();
        context.move_to(start.x, start.y);
        context.bezier_curve_to(first.x, first.y, second.x, second.y, end.x, end.y);
        context.stroke();
    }
}

fn paint_links(context: &Context, strokes: &[&Stroke], colour: &str, zoom: f64) {
    let Some(first) = strokes.first() else { return };
    let is_plain = zoom < OUTLINED;
    context.set_stroke_style_str(colour);
    context.set_fill_style_str(colour);
    context.set_line_width((1.5 * zoom).max(0.5));
    if first.is_ai && !is_plain {
        let dash = JsValue::from((5.0 * zoom).max(3.0));
        _ = context.set_line_dash(&js_sys::Array::of1(&dash));
    }
    for Stroke { curve, .. } in strokes {
        let [start, first, second, _] = curve.0;
        let [tip, left, right] = curve.arrowhead(zoom);
        let end = if is_plain { tip } else { (left + right + tip) / 3.0 };
        context.begin_path();
        context.move_to(start.x, start.y);
        context.bezier_curve_to(first.x, first.y, second.x, second.y, end.x, end.y);
        context.stroke();
        if !is_plain {
            context.begin_path();
            context.move_to(tip.x, tip.y);
            context.line_to(left.x, left.y);
            context.line_to(right.x, right.y);
            context.fill();
        }
    }
    _ = context.set_line_dash(&js_sys::Array::new());
}

fn paint_cards(context: &Context, layer: &Layer, palette: &Palette, zoom: f64) {
    let fill = |colour: &str, inset: f64| {
        context.set_fill_style_str(colour);
        for Block { rect, .. } in &layer.blocks {
            let rect = rect.inflated(-inset);
            context.fill_rect(
                rect.min.x,
                rect.min.y,
                rect.width().max(0.6),
                rect.height().max(0.6),
            );
        }
    };
    let (patch, edge, ground) = match layer.tone {
        Tone::Card => (&palette.stroke, &palette.line, &palette.paper),
        Tone::Parent => (&palette.line, &palette.line, &palette.group),
        Tone::Ai => (&palette.ai, &palette.ai, &palette.ai_wash),
    };
    if zoom < OUTLINED {
        context.set_global_alpha(if layer.tone == Tone::Ai { 0.8 } else { 0.5 });
        return fill(patch, 0.0);
    }
    fill(edge, 0.0);
    fill(ground, 1.0);
    context.set_fill_style_str(edge);
    for &Block { rect, head } in &layer.blocks {
        let lines = ((head / zoom - 20.0) / 21.0).round() as u32;
        for line in 0..lines {
            let share = if line > 0 && line + 1 == lines { 0.55 } else { 1.0 };
            let top = rect.min.y + (17.5 + 21.0 * f64::from(line)) * zoom;
            let width = (rect.width() - 26.0 * zoom) * share;
            context.fill_rect(rect.min.x + 13.0 * zoom, top, width, 6.0 * zoom);
        }
    }
}
