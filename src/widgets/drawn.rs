//! Acting on the page once it shows what was just changed.

use leptos::prelude::document;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// An effect can wake another. This is longer than any such chain in the app.
const TICKS: usize = 8;

/// Runs after the pending effects and before the next event. Waiting for a frame instead would let
/// a quick key arrive before the focus had moved.
pub fn after_effects(then: impl FnOnce() + 'static) {
    later(Box::new(then));
}

fn later(then: Box<dyn FnOnce()>) {
    spawn_local(async move {
        for _ in 0..TICKS {
            tick().await;
        }
        then();
    });
}

/// The element that matches `selector`, once pending changes have been drawn.
pub fn when_drawn(selector: String, then: impl FnOnce(HtmlElement) + 'static) {
    after_effects(move || {
        if let Ok(Some(element)) = document().query_selector(&selector) {
            then(element.unchecked_into());
        }
    });
}

pub fn focus_when_drawn(selector: String) {
    when_drawn(selector, |element| _ = element.focus());
}

/// Whether nothing has the focus, as when what had it has gone.
pub fn is_focus_lost() -> bool {
    document().active_element() == document().body().map(Into::into)
}

pub fn holds_focus(element: Option<HtmlElement>) -> bool {
    element.is_some_and(|element| element.contains(document().active_element().as_deref()))
}

pub fn scroll_to(element: &web_sys::Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
