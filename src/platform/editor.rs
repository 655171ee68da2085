//! Loads the draft editor's script, which the build bundles from `web/editor/`.

use js_sys::Promise;
use leptos::prelude::document;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

thread_local! {
    /// Callers share one request, so that the script runs only once.
    static REQUEST: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// Returns whether the global `MindmapEditor` is ready. After a failure, the next call tries again.
pub async fn load() -> bool {
    let Some(request) = REQUEST.take().or_else(add_script) else { return false };
    REQUEST.set(Some(request.clone()));
    let is_loaded = JsFuture::from(request).await.is_ok();
    if !is_loaded {
        REQUEST.set(None);
    }
    is_loaded
}

/// Not `import()`, since a browser may remember that one failed and never try it again.
fn add_script() -> Option<Promise> {
    let script: HtmlElement = document().create_element("script").ok()?.unchecked_into();
    script.set_attribute("src", &super::site_path("editor", "editor.js")?).ok()?;
    document().body()?.append_child(&script).ok()?;
    Some(Promise::new(&mut |resolve, reject| {
        script.set_onload(Some(&resolve));
        script.set_onerror(Some(&reject));
    }))
}
