//! The edge of a side pane: drag it, double-click it or use the arrow keys. Its button collapses
//! the pane.

use crate::runtime::{dispatch, model};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::layout::{LayoutIntent, Side, WIDTHS};
use web_sys::{Element, KeyboardEvent, PointerEvent};

const KEY_STEP: i32 = 24;

#[component]
pub fn Splitter(side: Side) -> impl IntoView {
    let name = if side == Side::Chat { "chat" } else { "side-panel" };
    let size = model(move |app| app.pane_size(side));
    let splitter = NodeRef::<html::Div>::new();
    // The style sheet may hold the pane narrower than was asked, and the edge moves from where it is.
    let drawn_width = move || {
        let pane = splitter.get_untracked().and_then(|splitter| match side {
            Side::Chat => splitter.previous_element_sibling(),
            Side::SidePanel => splitter.next_element_sibling(),
        });
        pane.map_or(0, |pane| pane.client_width())
    };
    let move_edge = move |width: i32, rightward: i32| {
        let is_on_left = (side == Side::Chat) != (document().dir() == "rtl");
        dispatch(LayoutIntent::Resize(
            side,
            width + if is_on_left { rightward } else { -rightward },
        ));
    };
    // The pointer's place and the pane's width as a drag began.
    let grip = StoredValue::new(None::<(i32, i32)>);
    let on_down = move |event: PointerEvent| {
        event.prevent_default();
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        grip.set_value(Some((event.client_x(), drawn_width())));
    };
    let on_move = move |event: PointerEvent| {
        if let Some((start, width)) = grip.get_value() {
            move_edge(width, event.client_x() - start);
        }
    };
    let on_release = move |_| {
        grip.set_value(None);
        dispatch(LayoutIntent::FinishResize(side));
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowLeft" => move_edge(drawn_width(), -KEY_STEP),
            "ArrowRight" => move_edge(drawn_width(), KEY_STEP),
            _ => return,
        }
        dispatch(LayoutIntent::FinishResize(side));
    };
    let is_collapsed = move || size.get().is_collapsed;
    let action = move || t!(&format!("{name}-{}", if is_collapsed() { "show" } else { "hide" }));
    view! {
        <div class=format!("splitter of-{name}") class:collapsed=is_collapsed node_ref=splitter>
            <div
                role="separator"
                tabindex="0"
                aria-orientation="vertical"
                aria-label=t!(&format!("{name}-resize"))
                aria-valuemin=*WIDTHS.start()
                aria-valuemax=*WIDTHS.end()
                aria-valuenow=move || size.get().width
                on:pointerdown=on_down
                on:pointermove=on_move
                on:lostpointercapture=on_release
                on:dblclick=move |_| dispatch(LayoutIntent::NextWidth(side))
                on:keydown=on_key
            ></div>
            <button
                aria-label=action
                title=action
                on:click=move |_| dispatch(LayoutIntent::ToggleCollapsed(side))
            ></button>
        </div>
    }
}
