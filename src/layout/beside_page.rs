//! The pane beside the page in Write: the outline, or the sources.

use crate::runtime::{dispatch, model};
use crate::views::{draft, sources};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::layout::LayoutIntent;

pub fn beside_page() -> AnyView {
    let shows_sources = model(App::shows_sources_beside_page);
    let tab = move |(name, is_sources): (&str, bool)| {
        view! {
            <button
                role="tab"
                aria-selected=move || (shows_sources.get() == is_sources).to_string()
                on:click=move |_| dispatch(LayoutIntent::ShowSourcesBesidePage(is_sources))
            >
                {t!(name)}
            </button>
        }
    };
    view! {
        <div class="beside-page" class:reading=shows_sources>
            <div role="tablist">{[("outline", false), ("sources", true)].map(tab)}</div>
            {move || if shows_sources.get() { sources::sources() } else { draft::plan() }}
        </div>
    }
    .into_any()
}
