//! Paints an SVG with this browser's fonts.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// Unlike an object URL, it needs no revoking.
pub fn svg_address(svg: &str) -> String {
    let encoded = js_sys::encode_uri_component(svg);
    ["data:image/svg+xml,", &String::from(encoded)].concat()
}

pub async fn png(svg: &[u8]) -> Option<Vec<u8>> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&svg_address(str::from_utf8(svg).ok()?));
    JsFuture::from(image.decode()).await.ok()?;

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    // `toBlob` would wait for idle time, which Chromium often gives it only after a second.
    let address = canvas.to_data_url().ok()?;
    let bytes = window().atob(address.strip_prefix("data:image/png;base64,")?).ok()?;
    Some(bytes.chars().map(|byte| byte as u8).collect())
}
