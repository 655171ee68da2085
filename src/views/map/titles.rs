//! The titles that stand in for cards whose own words are too small to read.

use super::css;
use super::pane::MapPane;
use crate::widgets::Badge;
use leptos::prelude::*;
use mindmap_canvas::Title;
use mindmap_core::CardId;

/// They repeat what the cards and the Outline say, so a screen reader skips them.
#[component]
pub fn Titles(pane: MapPane) -> impl IntoView {
    let rows = move || pane.shown.titles.get();
    view! {
        <div class="map-titles" aria-hidden="true">
            <For each=rows key=|(id, _)| *id children=|(id, face)| title(id, face) />
        </div>
    }
}

fn title(id: CardId, title: ArcRwSignal<Title>) -> impl IntoView {
    move || {
        let Title { rect, text, lines, origin, collapsed, is_heading, is_root, is_ai, is_selected } =
            title.get();
        view! {
            <div
                class="map-title"
                class:heading=is_heading
                class:root=is_root
                class:ai=is_ai
                class:selected=is_selected
                data-id=id.to_string()
                data-grip="card"
                prop:style=format!("{};--lines:{lines}", css::placed(rect))
            >
                <div>
                    <p dir="auto">{text.to_string()}</p>
                    {origin.map(|origin| view! { <Badge origin /> })}
                </div>
                {(collapsed > 0).then(|| view! { <b data-grip="collapse">{collapsed}</b> })}
            </div>
        }
    }
}
