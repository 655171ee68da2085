//! What drawing on a canvas needs of the page.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmapRenderingContext, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d,
};

/// The value of one of the style sheet's custom properties.
pub fn token(name: &str) -> String {
    let style = document().body().and_then(|body| window().get_computed_style(&body).ok()?);
    style.and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
}

pub fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// A picture that is drawn out of sight, and shown as a still image. Without a GPU, Chromium copies
/// a canvas that is drawn on directly in every frame in which the page moves.
pub struct Easel(HtmlCanvasElement);

impl Default for Easel {
    fn default() -> Self {
        Self(document().create_element("canvas").expect("it is a valid name").unchecked_into())
    }
}

impl Easel {
    pub fn canvas(&self) -> &HtmlCanvasElement {
        &self.0
    }

    pub fn show_on(&self, screen: &HtmlCanvasElement) -> Option<()> {
        let (width, height) = (self.0.width(), self.0.height());
        // Taking its image empties a canvas, and the next edit repaints only a part.
        let copy = OffscreenCanvas::new(width, height).ok()?;
        let context: OffscreenCanvasRenderingContext2d =
            copy.get_context("2d").ok()??.unchecked_into();
        context.draw_image_with_html_canvas_element(&self.0, 0.0, 0.0).ok()?;
        if (screen.width(), screen.height()) != (width, height) {
            screen.set_width(width);
            screen.set_height(height);
        }
        let renderer: ImageBitmapRenderingContext =
            screen.get_context("bitmaprenderer").ok()??.unchecked_into();
        renderer.transfer_from_image_bitmap(&copy.transfer_to_image_bitmap().ok()?);
        Some(())
    }
}
