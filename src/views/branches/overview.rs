//! All the conversations as one branching picture.

use super::mode_name;
use super::tree::entry;
use crate::desk::{Target, use_desk};
use crate::store::use_store;
use crate::widgets::{scroll_to, when_drawn};
use leptos::prelude::*;
use mindmap_app::plan::MODES;
use mindmap_app::tree::{self, Row};
use web_sys::ScrollLogicalPosition;

pub fn overview() -> AnyView {
    let (rows, desk) = (use_store().read(tree::rows), use_desk());
    let current = Selector::new(move || desk.conversation.get());
    let cell = |&Row { id, mode, depth, lane, parent_lane, .. }| {
        let open = move || {
            desk.surveying.set(false);
            desk.show(Target::Conversation(id));
        };
        view! {
            <li class=mode.map(|it| [mode_name(it), if lane == parent_lane { " first" } else { "" }].concat()) style:grid-area=format!("{} / {}", lane + 1, depth + 1) style:--rise=(lane - parent_lane).to_string()>
                {entry(id, &current, open)}
            </li>
        }
        .attr("aria-level", depth + 1)
    };
    let legend = |mode| view! { <span class=mode_name(mode)>{t!(mode_name(mode))}</span> };
    when_drawn(".overview [aria-current]".into(), |it| {
        scroll_to(&it, ScrollLogicalPosition::Nearest)
    });
    view! {
        <ul class="lanes" aria-label=t!("conversations")>{rows.iter().map(cell).collect_view()}</ul>
        <p class="legend row hint">{MODES.map(legend)}</p>
    }
    .into_any()
}
