//! What the writer can do with a selection. None of it calls a model.

use super::actions;
use super::selection::{adjust, clear, clippings, range_in};
use crate::desk::use_desk;
use crate::notice::notify;
use crate::store::use_store;
use crate::widgets::{after_effects, button};
use leptos::html::Div;
use leptos::prelude::*;
use mindmap_core::{Clipping, ConversationId};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// Pixels that the menu needs beneath the selection, or else it goes above.
const ROOM: f64 = 120.0;

pub fn menu(log: NodeRef<Div>) -> AnyView {
    let (store, desk, frame) = (use_store(), use_desk(), NodeRef::<Div>::new());
    let read = move || -> Vec<Clipping> {
        let found = range_in(log).zip(log.get_untracked());
        found.map(|(range, log)| store.read(|it| clippings(it, &log, &range))).unwrap_or_default()
    };
    let selected = Memo::new(move |_| read());
    // How far down the log's content it stands, and whether that is its lower edge.
    let place = Memo::new(move |_| {
        let (words, log) = (range_in(log)?.get_bounding_client_rect(), log.get_untracked()?);
        let view = log.get_bounding_client_rect();
        let is_above = words.bottom() + ROOM > view.bottom();
        let edge = if is_above { words.top().max(view.top() + ROOM) } else { words.bottom() };
        Some(((edge - view.top()) as i32 + log.scroll_top(), is_above))
    });

    // A turn's own button hands the focus over, and gets it back.
    let opener = StoredValue::new_local(None::<HtmlElement>);
    Effect::new(move || {
        selected.track();
        let active =
            document().active_element().filter(|it| it.matches(".turn-actions *") == Ok(true));
        if let (Some(frame), Some(active)) = (frame.get(), active) {
            opener.set_value(Some(active.unchecked_into()));
            after_effects(move || _ = frame.focus());
        }
    });
    let close = move || {
        clear();
        _ = opener.get_value().map(|opener| opener.focus());
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Escape" => close(),
            "ArrowLeft" => _ = adjust(event.shift_key(), "left"),
            "ArrowRight" => _ = adjust(event.shift_key(), "right"),
            _ => return,
        }
        event.prevent_default();
    };
    // A key can overtake the news that the selection changed, so this reads it afresh.
    let take = move || -> Vec<Clipping> {
        let clippings = untrack(read);
        close();
        clippings
    };
    let save = move |home: Option<ConversationId>| {
        let clippings = take();
        store.act_then(
            move |it| it.save_clips(&clippings, home),
            |count| notify(t!("clips-saved", count = count)),
        );
    };
    view! {
        <div
            class="clip-menu"
            class:above=move || place.get().is_some_and(|it| it.1)
            style:--top=move || format!("{}px", place.get().map_or(0, |it| it.0))
            hidden=move || selected.read().is_empty()
            node_ref=frame
            role="group"
            tabindex="-1"
            aria-label=t!("selection")
            aria-describedby="selection-keys"
            on:mousedown=|event| event.prevent_default()
            on:keydown=on_key
        >
            {button("add-as-card", "small primary", move || actions::add_cards(store, take()))}
            {button("quote", "small", move || desk.quote(take()))}
            {button("ask-aside", "small", move || desk.ask_aside(take()))}
            {button("clip-save-here", "small", move || save(Some(desk.conversation.get())))}
            {button("clip-save-project", "small", move || save(None))}
            <p class="hint" id="selection-keys">{t!("selection-keys")}</p>
            <p class="visually-hidden" role="status">{move || selected.read().first().map(|it| it.text().to_string())}</p>
        </div>
    }
    .into_any()
}
