//! Copy, cut and paste of cards, for the views that show them.

use super::{holds_focus, is_typing, on};
use crate::platform::card_clipboard::{read_cards, write_cards};
use crate::runtime::{dispatch, on_demand, peek};
use leptos::html::Div;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::map::{MapIntent, Pasted};
use mindmap_canvas::Host;
use web_sys::ClipboardEvent;

/// Listens while the focus is in `view`, and not in a text field.
pub fn copy_and_paste_cards(view: NodeRef<Div>, host: Host) {
    // With no text selected these events go to the body, whatever has the focus.
    let is_ours = move |event: &ClipboardEvent| {
        holds_focus(view.get_untracked().map(Into::into)) && !is_typing(event)
    };
    let copy = move |event: ClipboardEvent| {
        if is_ours(&event)
            && let Some(copied) = peek(App::copied_cards)
            && write_cards(&event, &copied.cards, &copied.list)
            && event.type_() == "cut"
        {
            dispatch(MapIntent::Cut);
        }
    };
    on(&window(), "copy", copy);
    on(&window(), "cut", copy);
    on(&window(), "paste", move |event: ClipboardEvent| {
        if is_ours(&event) {
            let pasted =
                read_cards(&event).map_or_else(|text| Pasted::Text(host, text), Pasted::Cards);
            // Reading a list takes the Markdown parser, which the first cards need not wait for.
            on_demand::spawn(lazy_task!(workspace, (pasted: Pasted) => dispatch(pasted)));
        }
    });
}
