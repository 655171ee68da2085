//! The only code that touches the network, storage, the clipboard, files and the address.

pub mod address;
pub mod bitmap;
pub mod browser_model;
pub mod canvas;
pub mod card_clipboard;
pub mod clipboard;
pub mod converter;
pub mod database;
pub mod editor;
pub mod files;
pub mod folder;
pub mod http;
pub mod leaving;
pub mod locale;
pub mod opening;
mod ruler;
pub mod speech;
pub mod storage;
mod strings;
pub mod tabs;
pub mod translator;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::document;
use mindmap_app::Device;
use mindmap_canvas::Measure;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

pub struct Browser;

impl Device for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("browsers have a source of randomness");
    }

    fn has_translator(&self) -> bool {
        translator::is_offered()
    }

    fn ruler(&self) -> Box<dyn Measure> {
        Box::new(ruler::PageRuler::default())
    }
}

/// The build names each of the site's folders after its contents, so that an app never meets
/// another build's files, and the page says what it called them.
pub fn site_path(folder: &str, file: &str) -> Option<String> {
    let meta = document().query_selector(&format!("meta[name={folder}]")).ok()??;
    Some(format!("{}/{file}", meta.get_attribute("content")?))
}

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, event: &'static str, handler: impl Fn(E) + 'static) {
    listener(target, event, EventListenerPhase::Bubble, handler).forget();
}

/// Listens until it is dropped. The handler may prevent the default.
pub fn listener<E: JsCast>(
    target: &EventTarget,
    event: &'static str,
    phase: EventListenerPhase,
    handler: impl Fn(E) + 'static,
) -> EventListener {
    let handler: Box<dyn Fn(&Event)> =
        Box::new(move |event| handler(event.clone().unchecked_into()));
    let options = EventListenerOptions { phase, passive: false };
    EventListener::new_with_options(target, event, options, handler)
}
