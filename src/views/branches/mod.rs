use leptos::prelude::*;

pub fn tree() -> AnyView {
    ().into_any()
}

pub fn banner() -> AnyView {
    ().into_any()
}

pub fn form() -> AnyView {
    ().into_any()
}

pub fn overview() -> AnyView {
    ().into_any()
}
