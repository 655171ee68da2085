use leptos::prelude::*;

pub fn authorship() -> AnyView {
    ().into_any()
}

pub fn share() -> AnyView {
    ().into_any()
}
