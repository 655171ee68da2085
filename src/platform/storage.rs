//! localStorage and sessionStorage. Where the browser blocks them they are empty and take nothing.

use super::strings::long_string;
use leptos::prelude::window;
use mindmap_storage::{KeyValueStore, NotSaved};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageEstimate;

pub struct Storage(Option<web_sys::Storage>);

pub fn local() -> Storage {
    Storage(window().local_storage().ok().flatten())
}

pub fn session() -> Storage {
    Storage(window().session_storage().ok().flatten())
}

impl KeyValueStore for Storage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        js_sys::Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        long_string(&js_sys::Reflect::get(self.0.as_ref()?, &key.into()).ok()?)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved> {
        self.0.as_ref().ok_or(NotSaved)?.set_item(key, value).map_err(|_| NotSaved)
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }
}

/// Asks the browser not to clear this site's data, and returns whether it agreed.
pub async fn persist() -> bool {
    let Ok(answer) = window().navigator().storage().persist() else { return false };
    JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}

/// How much of the room that the browser allows this site is used, if it says.
pub async fn percent_used() -> Option<usize> {
    let estimate = JsFuture::from(window().navigator().storage().estimate().ok()?).await.ok()?;
    let estimate: StorageEstimate = estimate.unchecked_into();
    Some((100.0 * estimate.get_usage()? / estimate.get_quota()?).ceil().min(100.0) as usize)
}
