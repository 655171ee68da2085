//! The pane beside the map, with its tabs.

use super::panels::{Panel, panel};
use crate::runtime::{dispatch, model, peek};
use crate::views::{draft, import_export};
use crate::widgets::{focus_when_drawn, logical_key};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::layout::{LayoutIntent, SideTab};
use web_sys::KeyboardEvent;

#[component]
pub fn SidePanel() -> impl IntoView {
    let current = model(App::side_tab);
    let on_key = |event: KeyboardEvent| {
        match logical_key(&event).as_str() {
            "ArrowRight" => dispatch(LayoutIntent::StepTab(true)),
            "ArrowLeft" => dispatch(LayoutIntent::StepTab(false)),
            _ => return,
        }
        focus_when_drawn(format!("#tab-{}", peek(App::side_tab).name()));
    };
    let tab = move |tab: SideTab| {
        view! {
            <button
                role="tab"
                id=format!("tab-{}", tab.name())
                aria-selected=move || (current.get() == tab).to_string()
                tabindex=move || if current.get() == tab { 0 } else { -1 }
                on:click=move |_| dispatch(LayoutIntent::ChooseTab(tab))
            >
                {t!(tab.name())}
            </button>
        }
    };
    let other = |tab: SideTab| {
        let content = match tab {
            SideTab::Draft => return None,
            SideTab::Outline => Panel::Outline,
            SideTab::Sources => Panel::Sources,
            SideTab::Clips => Panel::Clips,
            SideTab::Branches => Panel::Branches,
        };
        Some(view! {
            <div role="tabpanel" aria-label=t!(tab.name())>
                {panel(content)}
            </div>
        })
    };
    view! {
        <section class="side-panel" aria-label=t!("pane-side-panel")>
            <div role="tablist" on:keydown=on_key>
                {SideTab::ALL.map(tab)}
            </div>
            // The draft stays mounted, so that its editor keeps its own undo history.
            <div role="tabpanel" hidden=move || current.get() != SideTab::Draft>
                {draft::draft(import_export::open_draft_button)}
            </div>
            <For each=move || [current.get()] key=|&tab| tab children=other />
        </section>
    }
}
