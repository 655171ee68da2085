//! Clips: taking them from a selection in the chat, and the library that keeps them.

mod actions;
mod library;
mod menu;
mod row;
mod selection;

pub use library::library;
pub use selection::{Clippable, select_button};

use crate::desk::{Target, use_desk};
use crate::store::use_store;
use crate::widgets::labelled_button;
use leptos::prelude::*;
use mindmap_core::{ClipSource, Clipping};

/// A clipping as it went with a message, a branch or a side chat.
pub fn quotation(clipping: &Clipping) -> AnyView {
    let note = Some(clipping.note.to_string()).filter(|note| !note.is_empty());
    view! {
        <blockquote class="clipping" class:ai=!clipping.is_writers()>
            <p class="words" dir="auto">{clipping.text().to_string()}</p>
            {note.map(|note| view! { <p class="note" dir="auto">{note}</p> })}
            {source(clipping)}
        </blockquote>
    }
    .into_any()
}

/// Says whose words they are, and leads to them.
fn source(clipping: &Clipping) -> AnyView {
    let (store, desk) = (use_store(), use_desk());
    let (message, target) = match *clipping.source() {
        ClipSource::Message(turn, span) => ("source-message", Target::Turn(turn, Some(span))),
        ClipSource::Reply(turn, index, span) => ("source-reply", Target::Reply(turn, index, span)),
        ClipSource::SideChat(_) => {
            return view! { <span class="hint">{t!("source-aside")}</span> }.into_any();
        }
    };
    let place = crate::branches::place(store, desk, message, target.turn());
    labelled_button(place, "link", Box::new(move || desk.show(target.clone())))
}
