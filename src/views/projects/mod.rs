use leptos::prelude::*;

pub fn menu(_demo_button: fn() -> AnyView) -> AnyView {
    ().into_any()
}

pub fn manager() -> AnyView {
    ().into_any()
}

pub fn rename_form() -> AnyView {
    ().into_any()
}

pub fn saved_indicator() -> AnyView {
    ().into_any()
}

pub fn banners() -> AnyView {
    ().into_any()
}

pub fn title() -> Memo<String> {
    Memo::new(|_| t!("untitled"))
}
