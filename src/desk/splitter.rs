//! The edge of a side pane: drag it, double-click it or use the arrow keys. Its button collapses
//! the pane.

use super::Pane;
use crate::platform::storage;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

const NARROWEST: i32 = 260;
const WIDEST: i32 = 720;
const KEY_STEP: i32 = 24;
/// The widths that double-clicking steps through.
const STOPS: [i32; 4] = [NARROWEST, 320, 400, 500];

#[derive(Clone, Copy)]
pub struct PaneSize {
    pane: Pane,
    width: RwSignal<i32>,
    pub is_collapsed: RwSignal<bool>,
}

impl PaneSize {
    pub fn remembered(pane: Pane) -> Self {
        let usual = if pane == Pane::Chat { 400 } else { 320 };
        let (width, is_collapsed) =
            storage::local().read(Self::key(pane)).unwrap_or((usual, false));
        Self { pane, width: RwSignal::new(width), is_collapsed: RwSignal::new(is_collapsed) }
    }

    pub fn css(self) -> String {
        format!("{}px", self.width.get())
    }

    pub fn reveal(self) {
        self.is_collapsed.set(false);
    }

    fn key(pane: Pane) -> &'static str {
        if pane == Pane::Chat { "mindmap.pane.chat" } else { "mindmap.pane.dock" }
    }

    /// Moves the edge `distance` to the right of where it is when the pane is `width` wide.
    fn move_edge(self, width: i32, distance: i32) {
        let is_on_left = (self.pane == Pane::Chat) != (document().dir() == "rtl");
        self.width
            .set((width + if is_on_left { distance } else { -distance }).clamp(NARROWEST, WIDEST));
        self.reveal();
    }

    fn remember(self) {
        _ = storage::local()
            .write(Self::key(self.pane), &(self.width.get(), self.is_collapsed.get()));
    }
}

#[component]
pub fn Splitter(size: PaneSize) -> impl IntoView {
    let name = if size.pane == Pane::Chat { "chat" } else { "dock" };
    // The pointer's place and the pane's width as a drag began.
    let grip = StoredValue::new(None::<(i32, i32)>);
    let on_down = move |event: PointerEvent| {
        event.prevent_default();
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        grip.set_value(Some((event.client_x(), size.width.get())));
    };
    let on_move = move |event: PointerEvent| {
        if let Some((start, width)) = grip.get_value() {
            size.move_edge(width, event.client_x() - start);
        }
    };
    let on_release = move |_| {
        grip.set_value(None);
        size.remember();
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowLeft" => size.move_edge(size.width.get(), -KEY_STEP),
            "ArrowRight" => size.move_edge(size.width.get(), KEY_STEP),
            _ => return,
        }
        size.remember();
    };
    let next_stop = move |_| {
        let wider = STOPS.into_iter().find(|&stop| stop > size.width.get());
        size.width.set(wider.unwrap_or(NARROWEST));
        size.remember();
    };
    let toggle = move |_| {
        size.is_collapsed.update(|it| *it = !*it);
        size.remember();
    };
    let action =
        move || t!(&format!("{name}-{}", if size.is_collapsed.get() { "show" } else { "hide" }));
    view! {
        <div class=format!("splitter of-{name}") class:collapsed=size.is_collapsed>
            <div
                role="separator"
                tabindex="0"
                aria-orientation="vertical"
                aria-label=t!(&format!("{name}-resize"))
                aria-valuemin=NARROWEST
                aria-valuemax=WIDEST
                aria-valuenow=size.width
                on:pointerdown=on_down
                on:pointermove=on_move
                on:lostpointercapture=on_release
                on:dblclick=next_stop
                on:keydown=on_key
            ></div>
            <button aria-label=action title=action on:click=toggle></button>
        </div>
    }
}
