//! Copy, cut and paste of cards. Other programs get the words; a map gets their provenance too.

use super::pane::Pane;
use super::render::holds_focus;
use crate::platform::card_clipboard::{read_cards, write_cards};
use crate::widgets::{is_typing, on};
use leptos::prelude::*;
use web_sys::ClipboardEvent;

pub fn listen(pane: Pane) {
    // With no text selected these events go to the body, whatever has the focus.
    let is_ours = move |event: &ClipboardEvent| {
        holds_focus(pane.surface.get_untracked().map(Into::into)) && !is_typing(event)
    };
    let copy = move |event: ClipboardEvent| {
        let cards = pane.desk.selection.get_untracked();
        if !is_ours(&event) || cards.is_empty() {
            return;
        }
        let is_written = pane.store.read(|project| {
            let map = project.map();
            let lines = map.subtrees(&map.outermost(&cards));
            let lines = lines.map(|(_, card, depth)| "  ".repeat(depth) + &card.text);
            write_cards(&event, &project.copy(&cards), &lines.collect::<Vec<_>>().join("\n"))
        });
        if is_written && event.type_() == "cut" {
            pane.update(|board, map| board.cut(map));
        }
    };
    let paste = move |event: ClipboardEvent| {
        if is_ours(&event) {
            pane.update(|board, map| match read_cards(&event) {
                Ok(fragment) => board.paste(fragment),
                Err(text) if text.trim().is_empty() => {}
                Err(text) => board.paste_text(map, text),
            });
        }
    };
    on(&window(), "copy", copy);
    on(&window(), "cut", copy);
    on(&window(), "paste", paste);
}
