//! Getting a turn answered.

use leptos::prelude::*;

#[component]
pub fn Gate(children: ChildrenFn) -> impl IntoView {
    children()
}
