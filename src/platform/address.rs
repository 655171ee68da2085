//! The page's address.

use leptos::prelude::window;
use mindmap_coach::access::{Callback, Grant, take_parameters};
use wasm_bindgen::JsValue;

/// Takes the launcher's grant out of the address, so that no reload or bookmark repeats it.
pub fn take_grant() -> Option<Grant> {
    let (grant, rest) = Grant::take(&fragment());
    grant.inspect(|_| replace(&query(), &rest))
}

/// Takes a sign-in's callback out of the address.
pub fn take_callback() -> Option<Callback> {
    let (callback, rest) = Callback::take(&query())?;
    replace(&rest, &fragment());
    Some(callback)
}

/// Reads one query parameter and takes it out of the address.
pub fn take_query(name: &str) -> Option<String> {
    let ([value], rest) = take_parameters(&query(), [name]);
    value.inspect(|_| replace(&rest, &fragment()))
}

/// The address of the app itself, in the one spelling that a backend has registered.
pub fn home() -> String {
    let origin = window().location().origin().unwrap_or_default();
    origin + path().trim_end_matches("index.html")
}

pub fn leave_for(address: &str) {
    _ = window().location().assign(address);
}

fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

fn query() -> String {
    window().location().search().unwrap_or_default().trim_start_matches('?').to_owned()
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

fn replace(query: &str, fragment: &str) {
    let mut address = window().location().origin().unwrap_or_default() + &path();
    for (mark, part) in [("?", query), ("#", fragment)] {
        if !part.is_empty() {
            address.extend([mark, part]);
        }
    }
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}
