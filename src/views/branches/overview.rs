//! All the conversations as one branching picture.

use super::tree::{current_conversation, entry};
use crate::runtime::peek;
use crate::widgets::{scroll_to, when_drawn};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::branches::{MODES, TreeRow, mode_name};
use web_sys::ScrollLogicalPosition;

pub fn overview() -> AnyView {
    let current = current_conversation();
    let cell = |TreeRow { id, mode, depth, lane, parent_lane, .. }| {
        let first = if lane == parent_lane { " first" } else { "" };
        view! {
            <li
                class=mode.map(|mode| [mode_name(mode), first].concat())
                style:grid-area=format!("{} / {}", lane + 1, depth + 1)
                style:--rise=(lane - parent_lane).to_string()
            >
                {entry(id, current.clone())}
            </li>
        }
        .attr("aria-level", depth + 1)
    };
    let legend = |mode| view! { <span class=mode_name(mode)>{t!(mode_name(mode))}</span> };
    when_drawn(".overview [aria-current]".into(), |entry| {
        scroll_to(&entry, ScrollLogicalPosition::Nearest)
    });
    view! {
        <ul class="lanes" aria-label=t!("conversations")>
            {peek(App::conversation_tree).into_iter().map(cell).collect_view()}
        </ul>
        <p class="legend row hint">{MODES.map(legend)}</p>
    }
    .into_any()
}
