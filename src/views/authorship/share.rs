use crate::desk::use_desk;
use crate::store::{Topic, use_store};
use leptos::prelude::*;
use mindmap_core::Card;

/// How much of the map is in the writer's own words. It opens the full record.
#[component]
pub fn Share() -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let counts = Memo::new(move |_| {
        let tally = |(own, ai, all), (_, Card { origin, .. }): (_, &Card)| {
            (own + u32::from(origin.is_writers()), ai + u32::from(origin.is_ai()), all + 1)
        };
        store.watch(Topic::Map, |project| project.map().cards().fold((0, 0, 0_u32), tally))
    });
    let meter = move || {
        let (own, ai, all) = counts.get();
        let width = |count: u32| format!("calc(100% * {count} / {})", all.max(1));
        view! {
            <span class="share-bar">
                <span style:inline-size=width(own)></span>
                <span class="ai" style:inline-size=width(ai)></span>
            </span>
            {t!("share", own = own, count = all)}
        }
    };
    view! {
        <button
            class="share quiet"
            class:unneeded=move || counts.get().2 == 0
            title=t!("authorship")
            aria-haspopup="dialog"
            on:click=move |_| desk.reviewing.set(true)
        >
            {meter}
        </button>
    }
}
