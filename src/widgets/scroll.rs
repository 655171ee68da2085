//! Keeps the end of the chat in view, unless the writer has scrolled away from it. A reply that is
//! taller than the view stops at its start if it has offers, so that none goes by unseen.

use super::on_resize;
use leptos::html::Div;
use leptos::prelude::*;
use mindmap_core::TurnId;
use web_sys::Element;

/// Pixels from the end that still count as being there.
const SLACK: i32 = 8;
/// Pixels left above the reply that it stops at.
const HEADROOM: i32 = 32;

#[derive(Clone, Copy)]
pub struct Following {
    pub viewport: NodeRef<Div>,
    pub content: NodeRef<Div>,
    pub is_on: RwSignal<bool>,
    last_top: StoredValue<i32>,
    /// The turn whose proposals the writer has yet to see.
    awaited: StoredValue<Option<TurnId>>,
}

impl Following {
    pub fn new() -> Self {
        let following = Self {
            viewport: NodeRef::new(),
            content: NodeRef::new(),
            is_on: RwSignal::new(true),
            last_top: StoredValue::new(0),
            awaited: StoredValue::new(None),
        };
        for node in [following.viewport, following.content] {
            node.on_load(move |element| on_resize(&element, move || following.on_resize()));
        }
        following
    }

    /// Until the view is next found at the end.
    pub fn pause(self) {
        self.is_on.set(false);
        self.awaited.set_value(None);
    }

    pub fn resume(self, awaited: Option<TurnId>) {
        self.is_on.set(true);
        self.awaited.set_value(awaited);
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
            if let Some(offset) = self.start_of_reply(&viewport).filter(|&offset| offset < 0) {
                viewport.set_scroll_top(viewport.scroll_top() + offset - HEADROOM);
                self.pause();
            }
        }
        self.on_scroll();
    }

    /// How far below the top of the view it starts.
    fn start_of_reply(self, viewport: &Element) -> Option<i32> {
        let selector =
            format!("#{}:has(.pending) :is(.reply, .pending)", self.awaited.get_value()?);
        let top = |element: &Element| element.get_bounding_client_rect().top() as i32;
        Some(top(&viewport.query_selector(&selector).ok()??) - top(viewport))
    }

    fn distance_to_end(self) -> i32 {
        self.viewport
            .get_untracked()
            .map_or(0, |log| log.scroll_height() - log.scroll_top() - log.client_height())
    }
}
