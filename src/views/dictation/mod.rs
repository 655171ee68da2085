use leptos::prelude::*;

pub fn button(_listening: fn() -> AnyView) -> AnyView {
    ().into_any()
}

pub fn listening() -> AnyView {
    ().into_any()
}

pub fn consent() -> AnyView {
    ().into_any()
}
