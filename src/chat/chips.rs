//! The quote chips in the composer.

use crate::desk::{Target, use_desk};
use crate::store::{Topic, use_store};
use crate::widgets::button;
use leptos::prelude::*;
use mindmap_core::text::abridge;
use mindmap_core::{ClipChange, Clipping};

const SHOWN_LENGTH: usize = 200;

pub fn chips() -> AnyView {
    let (store, desk) = (use_store(), use_desk());
    // Each chip, and what would be sent for it.
    let chips = Memo::new(move |_| {
        let current =
            |chip: &Clipping| (chip.clone(), store.watch(Topic::Chat, |it| it.sendable(chip)));
        desk.chips.read().iter().map(current).collect::<Vec<_>>()
    });
    let chip = move |(chip, sendable): (Clipping, Option<Clipping>)| {
        let (words, is_ai) = (abridge(chip.text(), SHOWN_LENGTH), !chip.is_writers());
        let problem = sendable.is_none().then(|| {
            let trashed = chip.clip.filter(|&id| store.read(|it| it.clip(id).is_some()));
            let restore = trashed.map(|id| {
                button("restore", "link", move || store.act(move |it| it.change_clips(&[id], &ClipChange::Trash(false))))
            });
            view! { <p class="hint problem" role="alert">{t!(if trashed.is_some() { "chip-trashed" } else { "chip-gone" })}" "{restore}</p> }
        });
        let has_note = sendable.as_ref().is_some_and(|it| !it.note.is_empty());
        let remove = move |_| {
            let mut chips = desk.chips.get();
            chips.retain(|other| *other != chip);
            desk.set_chips(desk.conversation.get(), chips);
            desk.show(Target::Composer);
        };
        let title = words.clone();
        view! {
            <div class="chip quoted" class:ai=is_ai class:gone=sendable.is_none() role="group" aria-label=t!("chip") title=title>
                {is_ai.then(|| view! { <b>{t!("clip-by-coach")}</b> })}
                <span dir="auto">{words}</span>
                {has_note.then(|| view! { <b>{t!("chip-note")}</b> })}
                <button class="quiet" aria-label=t!("chip-remove") on:click=remove>"✕"</button>
            </div>
            {problem}
        }
        .into_any()
    };
    view! { <div class="chips">{move || chips.get().into_iter().map(chip).collect_view()}</div> }
        .into_any()
}
