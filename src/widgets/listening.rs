//! Listeners that end with their view.

use crate::platform::listener;
use gloo_events::EventListenerPhase::Bubble;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget, ResizeObserver};

pub fn on<E: JsCast>(target: &EventTarget, event: &'static str, handler: impl Fn(E) + 'static) {
    StoredValue::new_local(listener(target, event, Bubble, handler));
}

/// Whether the event happened on or in an element that `selector` matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    event_target::<Element>(event).closest(selector).is_ok_and(|found| found.is_some())
}

pub fn on_resize(element: &Element, handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::wrap(Box::new(handler)).into_js_value();
    if let Ok(observer) = ResizeObserver::new(handler.unchecked_ref()) {
        observer.observe(element);
        let observer = StoredValue::new_local(observer);
        on_cleanup(move || observer.with_value(ResizeObserver::disconnect));
    }
}
