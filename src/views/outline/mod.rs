use leptos::prelude::*;

pub fn outline() -> AnyView {
    ().into_any()
}
