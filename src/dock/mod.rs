//! The pane beside the map, with its tabs.

mod draft;
mod outline;
mod outline_row;

use crate::desk::{Pane, Target, use_desk};
use crate::widgets::{focus_when_drawn, logical_key};
use draft::Draft;
use leptos::prelude::*;
use outline::Outline;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Draft,
    Outline,
    Clips,
    Branches,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Draft, Self::Outline, Self::Clips, Self::Branches];

    fn key(self) -> &'static str {
        match self {
            Self::Draft => "draft",
            Self::Outline => "outline",
            Self::Clips => "clips",
            Self::Branches => "branches",
        }
    }

    fn panel(self) -> AnyView {
        match self {
            Self::Draft => ().into_any(),
            Self::Outline => lazy_view!(extras, () => Outline()),
            Self::Clips => lazy_view!(extras, () => crate::clips::library()),
            Self::Branches => lazy_view!(extras, () => crate::branches::tree()),
        }
    }
}

#[component]
pub fn Dock() -> impl IntoView {
    let desk = use_desk();
    let current = RwSignal::new(Tab::Draft);
    Effect::new(move || {
        let shows_words =
            matches!(*desk.target.read(), Some(Target::Passage(_) | Target::Words(_)));
        if shows_words && desk.front.get_untracked() == Pane::Dock {
            current.set(Tab::Draft);
        }
    });
    let on_key = move |event: KeyboardEvent| {
        let step = match logical_key(&event).as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => Tab::ALL.len() - 1,
            _ => return,
        };
        current.set(Tab::ALL[(current.get() as usize + step) % Tab::ALL.len()]);
        focus_when_drawn(format!("#tab-{}", current.get().key()));
    };
    let tab = move |tab: Tab| {
        view! {
            <button
                role="tab"
                id=format!("tab-{}", tab.key())
                aria-selected=move || (current.get() == tab).to_string()
                tabindex=move || if current.get() == tab { 0 } else { -1 }
                on:click=move |_| current.set(tab)
            >
                {t!(tab.key())}
            </button>
        }
    };
    let other = Memo::new(move |_| Some(current.get()).filter(|&tab| tab != Tab::Draft));
    view! {
        <section class="dock" aria-label=t!("pane-dock")>
            <div role="tablist" on:keydown=on_key>{Tab::ALL.map(tab)}</div>
            // The draft stays mounted, so that its field keeps its own undo history.
            <div role="tabpanel" hidden=move || other.read().is_some()><Draft /></div>
            <For each=move || other.get() key=|&tab| tab as usize let:tab>
                <div role="tabpanel" aria-label=t!(tab.key())>{tab.panel()}</div>
            </For>
        </section>
    }
}
