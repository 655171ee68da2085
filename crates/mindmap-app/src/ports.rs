//! What the app is given at the start: its build's settings, and the few things that a browser
//! answers at once. Everything slower is an effect.

use mindmap_canvas::Measure;
use mindmap_coach::Model;
use mindmap_storage::{KeyValueStore, TabId};
use serde::{Serialize, de::DeserializeOwned};

#[derive(Clone, Debug)]
pub struct Config {
    /// Whether the app shows only after a launch or a sign-in, with Writing Tools as its one coach.
    pub is_gated: bool,
    /// Whether Writing Tools answers until the writer chooses another coach.
    pub prefers_backend: bool,
    /// The Writing Tools API: the only one that this build signs in to.
    pub backend: String,
    pub oauth_client: String,
    /// The model that Writing Tools is asked for.
    pub model: Model,
    /// The app's own address, in the one spelling that the backend has registered.
    pub home: String,
}

pub struct Ports {
    /// Other tabs can already tell that a tab of this id is open.
    pub tab: TabId,
    /// localStorage, which all tabs share.
    pub local: Box<dyn KeyValueStore>,
    /// sessionStorage, which is this tab's own and survives a reload.
    pub session: Box<dyn KeyValueStore>,
    pub device: Box<dyn Device>,
}

pub trait Device {
    /// Milliseconds since the Unix epoch.
    fn now(&self) -> u64;
    /// Fills `bytes` from a source fit for secrets.
    fn fill_random(&self, bytes: &mut [u8]);
    /// Whether the browser has a translator of its own.
    fn has_translator(&self) -> bool {
        false
    }
    /// Measures the words of cards. A device with no fonts to ask gives estimates.
    fn ruler(&self) -> Box<dyn Measure> {
        Box::new(mindmap_formats::export::Widths)
    }
}

pub(crate) fn read_json<T: DeserializeOwned>(store: &dyn KeyValueStore, key: &str) -> Option<T> {
    serde_json::from_str(&store.get(key)?).ok()
}

/// Returns whether it was stored. If not, the key is removed, since its old value would be wrong.
pub(crate) fn write_json(store: &mut dyn KeyValueStore, key: &str, value: &impl Serialize) -> bool {
    let is_stored = serde_json::to_string(value).is_ok_and(|json| store.set(key, &json).is_ok());
    if !is_stored {
        store.remove(key);
    }
    is_stored
}
