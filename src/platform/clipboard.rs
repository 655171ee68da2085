use super::files::blob;
use js_sys::{Array, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    type ClipboardItem;

    #[wasm_bindgen(constructor, catch)]
    fn new(blobs: &Object) -> Result<ClipboardItem, JsValue>;
}

/// Returns whether the browser allowed it.
pub async fn write_text(text: &str) -> bool {
    write(&[("text/plain", text)]).await.is_ok()
}

/// As [`write_text`], with `html` beside it for programs that prefer that.
pub async fn write_rich_text(text: &str, html: &str) -> bool {
    write(&[("text/plain", text), ("text/html", html)]).await.is_ok()
}

async fn write(forms: &[(&str, &str)]) -> Result<JsValue, JsValue> {
    let blobs = Object::new();
    for &(media_type, text) in forms {
        Reflect::set(&blobs, &media_type.into(), &blob(text.as_bytes(), media_type)?.into())?;
    }
    // A page that is not served securely has no `ClipboardItem`, and no clipboard to call.
    let items = Array::of1(&ClipboardItem::new(&blobs)?.into());
    JsFuture::from(window().navigator().clipboard().write(&items)).await
}
