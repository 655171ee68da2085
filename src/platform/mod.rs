//! The only code that touches the network, storage, the clipboard, files, the address and sign-in.

pub mod address;
pub mod bitmap;
pub mod card_clipboard;
pub mod clipboard;
pub mod converter;
pub mod files;
pub mod http;
pub mod leaving;
pub mod locks;
pub mod sign_in;
pub mod speech;
pub mod storage;

use leptos::prelude::{document, window};
use mindmap_core::journal::Timestamp;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};

pub fn now() -> Timestamp {
    (js_sys::Date::now() / 1000.0) as Timestamp
}

pub fn random() -> u64 {
    getrandom::u64().expect("browsers have a source of randomness")
}

/// A day, as the writer's browser writes it.
pub fn date(time: Timestamp) -> String {
    instant(time).to_locale_date_string(&language(), &JsValue::UNDEFINED).into()
}

pub fn date_and_time(time: Timestamp) -> String {
    let brief = js_sys::JSON::parse(r#"{"dateStyle":"short","timeStyle":"short"}"#);
    instant(time).to_locale_string(&language(), &brief.unwrap_or_default()).into()
}

fn instant(time: Timestamp) -> js_sys::Date {
    js_sys::Date::new(&JsValue::from_f64(time as f64 * 1000.0))
}

/// The interface's language, with the browser's region if it has one for that language.
pub fn language() -> String {
    let interface = crate::messages::language();
    let browser = window().navigator().language().filter(|tag| tag.get(..2) == interface.get(..2));
    browser.unwrap_or_else(|| interface.to_owned())
}

/// The build names each of the site's folders after its contents, so that an app never meets
/// another build's files, and the page says what it called them.
pub fn site_path(folder: &str, file: &str) -> Option<String> {
    let meta = document().query_selector(&format!("meta[name={folder}]")).ok()??;
    Some(format!("{}/{file}", meta.get_attribute("content")?))
}

/// Listens for as long as the page lives.
pub fn listen<E: JsCast + 'static>(
    target: &web_sys::EventTarget,
    event: &str,
    handler: impl Fn(E) + 'static,
) {
    let handler =
        Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| handler(event.unchecked_into()));
    _ = target.add_event_listener_with_callback(event, handler.into_js_value().unchecked_ref());
}
