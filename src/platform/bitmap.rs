//! Paints an SVG with this browser's fonts.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// Unlike an object URL, it needs no revoking.
pub fn svg_address(svg: &[u8]) -> String {
    let encoded = js_sys::encode_uri_component(&String::from_utf8_lossy(svg));
    ["data:image/svg+xml,", &String::from(encoded)].concat()
}

pub async fn png(svg: &[u8]) -> Option<Blob> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&svg_address(svg));
    JsFuture::from(image.decode()).await.ok()?;

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            _ = reject.call1(&error, &error);
        }
    });
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}
