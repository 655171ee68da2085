//! A phone's way between the panes. Undo is here too, so that it is in reach from each.

use crate::runtime::{dispatch, model};
use leptos::prelude::*;
use mindmap_app::layout::{LayoutIntent, Pane, View};
use mindmap_app::{App, PageIntent};

#[component]
pub fn PaneTabs() -> impl IntoView {
    let front = model(App::front_pane);
    let is_writing = model(|app| app.shown_view() == View::Write);
    let has_news = model(App::has_unseen_map_changes);
    let tab = move |(pane, in_plan, in_write): (Pane, &'static str, &'static str)| {
        view! {
            <button
                aria-current=move || (front.get() == pane).then_some("true")
                title=move || (pane == Pane::Map && has_news.get()).then(|| t!("pane-changed"))
                on:click=move |_| dispatch(LayoutIntent::BringToFront(pane))
            >
                {move || t!(if is_writing.get() { in_write } else { in_plan })}
            </button>
        }
    };
    let tabs = [
        (Pane::Chat, "chat", "chat"),
        (Pane::Map, "pane-map", "outline"),
        (Pane::SidePanel, "pane-side-panel", "draft"),
    ];
    // The map and the page each have an undo of their own.
    let has_own_undo = |app: &App| {
        matches!(
            (app.shown_view(), app.front_pane()),
            (View::Plan, Pane::Map) | (View::Write, Pane::SidePanel)
        )
    };
    let offers_undo = model(move |app| app.can_undo() && !has_own_undo(app));
    view! {
        <nav class="pane-tabs" aria-label=t!("panes")>
            {tabs.map(tab)}
            <button
                class="undo"
                class:absent=move || !offers_undo.get()
                aria-label=t!("undo")
                data-repeats
                on:click=|_| dispatch(PageIntent::Undo)
            >
                "↶"
            </button>
        </nav>
    }
}
