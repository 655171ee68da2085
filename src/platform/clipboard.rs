use gloo_file::Blob;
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

/// `html` is for programs that prefer it. Returns whether the browser allowed it.
pub async fn write(text: &str, html: &str) -> bool {
    write_forms([("text/plain", text), ("text/html", html)]).await.is_ok()
}

async fn write_forms(forms: [(&str, &str); 2]) -> Result<JsValue, JsValue> {
    let blobs = Object::new();
    for (media_type, text) in forms {
        let blob = Blob::new_with_options(text, Some(media_type));
        Reflect::set(&blobs, &media_type.into(), &blob.into())?;
    }
    // A page that is not served securely has no `ClipboardItem`, and no clipboard to call.
    let items = Array::of1(&ClipboardItem::new(&blobs)?.into());
    JsFuture::from(window().navigator().clipboard().write(&items)).await
}
