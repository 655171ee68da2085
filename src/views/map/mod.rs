use leptos::prelude::*;

pub fn map(_demo_button: fn() -> AnyView, _share: fn() -> AnyView) -> AnyView {
    ().into_any()
}

pub fn keys() -> AnyView {
    ().into_any()
}
