//! The cards that regrouping replaced.

use crate::desk::{Target, use_desk};
use crate::store::{Topic, use_store};
use crate::widgets::{Badge, Dialog};
use leptos::prelude::*;
use mindmap_core::{Archived, CardId};

#[component]
pub fn Archive() -> impl IntoView {
    view! {
        <Dialog open=use_desk().browsing_archive title=t!("archive")>
            {lazy_view!(extras, () => Entries())}
        </Dialog>
    }
}

#[component]
fn Entries() -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let entry = move |(id, archived): (CardId, &Archived)| {
        let restore = move |_| {
            store.act_then(move |it| it.restore(id), move |()| desk.show(Target::Card(id)))
        };
        let cards = archived.cards.iter().map(|card| {
            view! {
                <div class="writers" class:inner=card.parent.is_some() dir="auto">
                    {card.text.to_string()}" "<Badge origin=card.origin.clone() />
                </div>
            }
        });
        view! {
            <li>
                <div class="name">
                    {cards.collect_view()}
                    <p class="hint">{t!("archive-from", parent = &*archived.parent_text)}</p>
                </div>
                <button class="small" on:click=restore>{t!("restore")}</button>
            </li>
        }
        .into_any()
    };
    let entries =
        move || store.watch(Topic::Map, |project| project.archive().map(entry).collect_view());
    let is_empty = move || store.watch(Topic::Map, |project| project.archive().next().is_none());
    view! {
        <p class="hint">{move || t!(if is_empty() { "archive-empty" } else { "archive-hint" })}</p>
        <ul class="listing archive">{entries}</ul>
    }
}
