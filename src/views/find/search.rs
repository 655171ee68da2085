//! The Find dialog.

use super::{Target, use_desk};
use crate::store::use_store;
use crate::widgets::{Dialog, after_effects, is_plain_enter, marked, scroll_to, when_drawn};
use leptos::prelude::*;
use mindmap_app::find::{self, Hit, Place};
use web_sys::{KeyboardEvent, ScrollLogicalPosition};

#[component]
pub fn Find() -> impl IntoView {
    view! { <Dialog open=use_desk().finding title=t!("find-title") class="find"><Search /></Dialog> }
}

#[component]
fn Search() -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    store.finish_typing();
    let (query, active) = (RwSignal::new(String::new()), RwSignal::new(0_usize));
    let results = Memo::new(move |_| store.read(|project| find::search(project, &query.read())));
    let jump = move |index: usize| {
        let Some(target) = results.read().hits.get(index).map(target) else { return };
        desk.finding.set(false);
        // Closing gives the focus back to where it was, so the jump comes after that.
        after_effects(move || desk.show(target));
    };
    let on_key = move |event: KeyboardEvent| {
        let count = results.read().hits.len().max(1);
        match event.key().as_str() {
            "ArrowDown" => active.update(|index| *index = (*index + 1) % count),
            "ArrowUp" => active.update(|index| *index = (*index + count - 1) % count),
            _ if is_plain_enter(&event) => jump(active.get()),
            _ => return,
        }
        event.prevent_default();
        when_drawn(".find [aria-selected=true]".into(), |hit| {
            scroll_to(&hit, ScrollLogicalPosition::Nearest)
        });
    };
    let row = move |(index, hit): (usize, &Hit)| {
        view! {
            <li id=format!("hit-{index}") role="option" aria-selected=move || (active.get() == index).to_string() on:click=move |_| jump(index)>
                <span class="writers" dir="auto">{marked(&hit.snippet, &[hit.mark])}</span>
                <span class="hint">{place_name(hit.place)}</span>
            </li>
        }
        .into_any()
    };
    let has_hits = move || !results.read().hits.is_empty();
    let summary = move || match results.read() {
        _ if query.read().trim().is_empty() => t!("find-hint"),
        results if results.has_more => t!("find-more"),
        results => t!("find-count", count = results.hits.len()),
    };
    view! {
        <input
            class="field"
            role="combobox"
            dir="auto"
            aria-label=t!("find-title")
            aria-controls="hits"
            aria-expanded=move || has_hits().to_string()
            aria-activedescendant=move || has_hits().then(|| format!("hit-{}", active.get()))
            on:input=move |event| {
                query.set(event_target_value(&event));
                active.set(0);
            }
            on:keydown=on_key
        />
        <ul id="hits" role="listbox" aria-label=t!("find-results") hidden=move || !has_hits()>
            {move || results.read().hits.iter().enumerate().map(row).collect_view()}
        </ul>
        <p class="hint" role="status">{summary}</p>
    }
}

fn target(hit: &Hit) -> Target {
    match hit.place {
        Place::Card(id) => Target::Card(id),
        Place::Link(id) => Target::Link(id),
        Place::Message(turn) => Target::Turn(turn, Some(hit.span)),
        Place::Reply(turn, index) => Target::Reply(turn, index, hit.span),
        Place::Draft => Target::Passage(hit.span),
    }
}

fn place_name(place: Place) -> String {
    t!(match place {
        Place::Card(_) => "kind-card",
        Place::Link(_) => "kind-link",
        Place::Message(_) => "speaker-writer",
        Place::Reply(..) => "speaker-coach",
        Place::Draft => "draft",
    })
}
