//! The map.

use leptos::prelude::*;

/// `children` are offered while the map is empty.
#[component]
pub fn MapPane(children: ChildrenFn) -> impl IntoView {
    view! { <section class="map" aria-label="Map">{children()}</section> }
}
