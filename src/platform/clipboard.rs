use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Returns whether the browser allowed it.
pub async fn write_text(text: &str) -> bool {
    JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}
