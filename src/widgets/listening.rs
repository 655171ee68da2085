//! Listeners that end with their view.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, EventTarget, ResizeObserver, js_sys::Function};

pub fn on<E: JsCast + 'static>(
    target: &EventTarget,
    event: &'static str,
    handler: impl Fn(E) + 'static,
) {
    attach(target.clone(), event, Box::new(move |event| handler(event.unchecked_into())));
}

pub fn on_resize(element: &Element, handler: impl Fn() + 'static) {
    if let Ok(observer) = ResizeObserver::new(&function(Box::new(move |_| handler()))) {
        observer.observe(element);
        at_the_end(Box::new(move || observer.disconnect()));
    }
}

fn attach(target: EventTarget, event: &'static str, handler: Box<dyn Fn(JsValue)>) {
    let handler = function(handler);
    _ = target.add_event_listener_with_callback(event, &handler);
    at_the_end(Box::new(move || _ = target.remove_event_listener_with_callback(event, &handler)));
}

fn function(handler: Box<dyn Fn(JsValue)>) -> Function {
    Closure::wrap(handler).into_js_value().unchecked_into()
}

fn at_the_end(action: Box<dyn Fn()>) {
    let action = StoredValue::new_local(action);
    on_cleanup(move || action.with_value(|action| action()));
}
