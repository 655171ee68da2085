//! The browser's question before a page closes. Merely listening for it slows every navigation.

use leptos::ev;
use leptos::prelude::{WindowListenerHandle, window_event_listener};

/// The browser asks for as long as one of these lives.
pub struct Warning(Option<WindowListenerHandle>);

impl Warning {
    pub fn raise() -> Self {
        Self(Some(window_event_listener(ev::beforeunload, |event| event.prevent_default())))
    }
}

impl Drop for Warning {
    fn drop(&mut self) {
        if let Some(listener) = self.0.take() {
            listener.remove();
        }
    }
}
