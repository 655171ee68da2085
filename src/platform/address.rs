//! The page's address.

use leptos::prelude::window;
use mindmap_app::Address;
use wasm_bindgen::JsValue;

pub fn current() -> Address {
    let location = window().location();
    Address {
        query: location.search().unwrap_or_default().trim_start_matches('?').to_owned(),
        fragment: location.hash().unwrap_or_default().trim_start_matches('#').to_owned(),
    }
}

/// The address of the app itself, in the one spelling that a backend has registered.
pub fn home() -> String {
    origin_and_path().trim_end_matches("index.html").to_owned()
}

pub fn leave_for(address: &str) {
    _ = window().location().assign(address);
}

pub fn reload() {
    _ = window().location().reload();
}

pub fn replace(Address { query, fragment }: &Address) {
    let mut address = origin_and_path();
    for (mark, part) in [("?", query), ("#", fragment)] {
        if !part.is_empty() {
            address.extend([mark, part]);
        }
    }
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}

fn origin_and_path() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
