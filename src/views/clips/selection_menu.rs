//! The menu for text that is selected in a log. Text can be clipped where it lies in an element
//! with `data-turn` (and `data-reply`, for the coach's) or `data-answer`.

use crate::runtime::{dispatch, read};
use crate::widgets::{after_effects, button, on_resize, text_selection};
use leptos::html::Div;
use leptos::prelude::*;
use mindmap_app::clips::{Selected, SelectedIn, SelectionAction, SelectionIntent};
use mindmap_core::TurnId;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDivElement, HtmlElement, KeyboardEvent};

/// Pixels between the menu and the selection, or the log's edge.
const GAP: f64 = 8.0;

pub fn is_selecting_in(log: NodeRef<Div>) -> Memo<bool> {
    Memo::new(move |_| log.get().and_then(|log| text_selection::range_in(&log)).is_some())
}

pub fn selection_menu(log: NodeRef<Div>) -> AnyView {
    let frame = NodeRef::<Div>::new();
    let words = Memo::new(move |_| {
        let selected = selected_in(log);
        read(|app| app.selected_words(&selected))
    });
    let place = move || place(&log.try_get_untracked()??, &frame.try_get_untracked()??);
    frame.on_load(move |frame| on_resize(&frame, move || _ = untrack(place)));

    // A turn's own button hands the focus over, and gets it back.
    let opener = StoredValue::new_local(None::<HtmlElement>);
    Effect::new(move || {
        words.track();
        let Some(frame) = frame.get() else { return };
        place();
        let is_opener = |element: &Element| element.matches(".turn-actions *") == Ok(true);
        if let Some(active) = document().active_element().filter(is_opener) {
            opener.set_value(Some(active.unchecked_into()));
            after_effects(move || {
                untrack(place);
                _ = frame.focus();
            });
        }
    });
    let close = move || {
        text_selection::clear();
        _ = opener.get_value().map(|opener| opener.focus());
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Escape" => close(),
            "ArrowLeft" => _ = text_selection::adjust(event.shift_key(), "left"),
            "ArrowRight" => _ = text_selection::adjust(event.shift_key(), "right"),
            _ => return,
        }
        event.prevent_default();
    };
    let choice = move |message, class, action| {
        button(message, class, move || {
            // A key can overtake the news that the selection changed, so this reads it afresh.
            let selected = untrack(|| selected_in(log));
            close();
            dispatch(SelectionIntent(selected, action));
        })
    };
    view! {
        <div
            class="clip-menu"
            hidden=move || words.read().is_none()
            node_ref=frame
            role="group"
            tabindex="-1"
            aria-label=t!("selection")
            aria-describedby="selection-keys"
            on:mousedown=|event| event.prevent_default()
            on:keydown=on_key
        >
            {choice("add-as-card", "small primary", SelectionAction::AddAsCards)}
            {choice("quote", "small", SelectionAction::Quote)}
            {choice("ask-aside", "small", SelectionAction::AskAside)}
            {choice("clip-save-here", "small", SelectionAction::SaveToConversation)}
            {choice("clip-save-project", "small", SelectionAction::SaveToProject)}
            <p class="hint" id="selection-keys">
                {t!("selection-keys")}
            </p>
            <p class="visually-hidden" role="status">
                {words}
            </p>
        </div>
    }
    .into_any()
}

fn selected_in(log: NodeRef<Div>) -> Vec<Selected> {
    let Some(log) = log.try_get_untracked().flatten() else { return Vec::new() };
    let parts = text_selection::parts(&log, "[data-turn], [data-answer]").into_iter();
    parts
        .filter_map(|(element, units)| Some(Selected { within: text_of(&element)?, units }))
        .collect()
}

fn text_of(element: &Element) -> Option<SelectedIn> {
    let index = |name| element.get_attribute(name)?.parse().ok();
    if let Some(index) = index("data-answer") {
        return Some(SelectedIn::SideChat(index));
    }
    let turn = TurnId::parse(&element.get_attribute("data-turn")?)?;
    Some(
        index("data-reply")
            .map_or(SelectedIn::Message(turn), |index| SelectedIn::Reply(turn, index)),
    )
}

/// Puts the menu beneath the selection, or else above it, and always where the log shows it.
fn place(log: &HtmlDivElement, menu: &HtmlDivElement) -> Option<()> {
    let words = text_selection::range_in(log)?.get_bounding_client_rect();
    let view = log.get_bounding_client_rect();
    let height = f64::from(menu.offset_height()) + GAP;
    let beneath = words.bottom() + GAP;
    let top = if beneath + height <= view.bottom() { beneath } else { words.top() - height };
    let top = top.min(view.bottom() - height).max(view.top() + GAP);
    let offset = top - view.top() + f64::from(log.scroll_top());
    HtmlElement::style(menu).set_property("--top", &format!("{offset}px")).ok()
}
