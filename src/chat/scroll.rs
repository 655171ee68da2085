//! Keeps the end of the chat in view, unless the writer has scrolled away from it.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::ResizeObserver;

/// Pixels from the end that still count as being there.
const SLACK: i32 = 8;

#[derive(Clone, Copy)]
pub struct Following {
    pub viewport: NodeRef<Div>,
    pub content: NodeRef<Div>,
    pub is_on: RwSignal<bool>,
    last_top: StoredValue<i32>,
}

impl Following {
    pub fn new() -> Self {
        let following = Self {
            viewport: NodeRef::new(),
            content: NodeRef::new(),
            is_on: RwSignal::new(true),
            last_top: StoredValue::new(0),
        };
        let on_resize = Closure::<dyn Fn()>::new(move || following.on_resize()).into_js_value();
        let observer = StoredValue::new_local(ResizeObserver::new(on_resize.unchecked_ref()).ok());
        for node in [following.viewport, following.content] {
            node.on_load(move |element| {
                observer.read_value().iter().for_each(|it| it.observe(&element))
            });
        }
        on_cleanup(move || observer.read_value().iter().for_each(ResizeObserver::disconnect));
        following
    }

    pub fn pause(self) {
        self.is_on.set(self.distance_to_end() <= SLACK && self.last_top.get_value() == 0);
    }

    pub fn resume(self) {
        self.is_on.set(true);
        self.on_resize();
    }

    /// Only scrolling up turns it off: the end also moves away whenever the content grows.
    pub fn on_scroll(self) {
        let Some(viewport) = self.viewport.try_get_untracked().flatten() else { return };
        let has_risen = viewport.scroll_top() < self.last_top.get_value();
        self.last_top.set_value(viewport.scroll_top());
        let is_on = self.distance_to_end() <= SLACK || (self.is_on.get_untracked() && !has_risen);
        if is_on != self.is_on.get_untracked() {
            self.is_on.set(is_on);
        }
    }

    fn on_resize(self) {
        let Some(viewport) = self.viewport.try_get_untracked().flatten() else { return };
        if self.is_on.get_untracked() {
            viewport.set_scroll_top(viewport.scroll_height());
        }
        self.on_scroll();
    }

    fn distance_to_end(self) -> i32 {
        self.viewport
            .get_untracked()
            .map_or(0, |it| it.scroll_height() - it.scroll_top() - it.client_height())
    }
}
