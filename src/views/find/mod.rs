use leptos::prelude::*;

pub fn find() -> AnyView {
    ().into_any()
}
