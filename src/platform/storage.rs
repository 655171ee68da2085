//! localStorage and sessionStorage. Where the browser blocks them they are empty and take nothing.

use leptos::prelude::window;
use mindmap_storage::{NotSaved, Shelf};
use serde::{Serialize, de::DeserializeOwned};

pub struct Storage(Option<web_sys::Storage>);

pub fn local() -> Storage {
    Storage(window().local_storage().ok().flatten())
}

pub fn session() -> Storage {
    Storage(window().session_storage().ok().flatten())
}

/// What this tab last remembered under `key`, or else what any tab did.
pub fn recall(key: &str) -> Option<String> {
    session().get(key).or_else(|| local().get(key))
}

/// Empty text forgets the key. So does a want of room, since the older text would be wrong.
pub fn remember(key: &str, text: &str) {
    for mut shelf in [session(), local()] {
        if text.is_empty() || shelf.set(key, text).is_err() {
            shelf.remove(key);
        }
    }
}

impl Storage {
    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    pub fn write(&mut self, key: &str, value: &impl Serialize) -> Result<(), NotSaved> {
        self.set(key, &serde_json::to_string(value).map_err(|_| NotSaved)?)
    }
}

impl Shelf for Storage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        js_sys::Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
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

/// Asks the browser not to evict this site's data, and returns whether it agreed.
pub async fn persist() -> bool {
    let Ok(answer) = window().navigator().storage().persist() else { return false };
    wasm_bindgen_futures::JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}
