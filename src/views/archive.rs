//! The cards that regrouping replaced.

use crate::runtime::model;
use crate::widgets::{Badge, intent_button};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::archive::RestoreCard;
use mindmap_core::{Archived, CardId};

pub fn archive() -> AnyView {
    let entries = model(App::archive);
    view! {
        <p class="hint">
            {move || t!(if entries.read().is_empty() { "archive-empty" } else { "archive-hint" })}
        </p>
        <ul class="listing archive">
            <For each=move || entries.get() key=|(id, _)| *id children=entry />
        </ul>
    }
    .into_any()
}

fn entry((id, archived): (CardId, Archived)) -> AnyView {
    let cards = archived.cards.iter().map(|card| {
        view! {
            <div class="writers" class:inner=card.parent.is_some() dir="auto">
                {card.text.to_string()}
                " "
                <Badge origin=card.origin.clone() />
            </div>
        }
    });
    view! {
        <li>
            <div class="name">
                {cards.collect_view()}
                {archived
                    .parent
                    .map(|_| {
                        view! {
                            <p class="hint">
                                {t!("archive-from", parent = &*archived.parent_text)}
                            </p>
                        }
                    })}
            </div>
            {intent_button("restore", "small", move || RestoreCard(id))}
        </li>
    }
    .into_any()
}
