//! The Find dialog.

use crate::runtime::{dispatch, read};
use crate::widgets::{after_effects, is_plain_enter, marked, scroll_to, when_drawn};
use leptos::prelude::*;
use mindmap_app::find::Hit;
use mindmap_app::navigation::{Dialog, NavigationIntent};
use web_sys::{KeyboardEvent, ScrollLogicalPosition};

pub fn find() -> AnyView {
    let query = RwSignal::new(String::new());
    let active = RwSignal::new(0_usize);
    let results = Memo::new(move |_| {
        let query = query.get();
        read(|app| app.find(&query))
    });
    let jump = move |index: usize| {
        let Some(Hit { target, .. }) = results.read().hits.get(index).cloned() else { return };
        dispatch(NavigationIntent::CloseDialog(Dialog::Find));
        // Closing gives the focus back to where it was, so the jump comes after that.
        after_effects(move || dispatch(NavigationIntent::Show(target)));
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
            <li
                id=format!("hit-{index}")
                role="option"
                aria-selected=move || (active.get() == index).to_string()
                on:click=move |_| jump(index)
            >
                <span class="writers" dir="auto">
                    {marked(&hit.snippet, &[hit.mark])}
                </span>
                <span class="hint">{hit.place.clone()}</span>
            </li>
        }
        .into_any()
    };
    let has_hits = move || !results.read().hits.is_empty();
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
        <p class="hint" role="status">
            {move || results.read().summary.clone()}
        </p>
    }
    .into_any()
}
