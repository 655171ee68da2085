use leptos::prelude::*;

pub fn side_chats(_selection_menu: fn(NodeRef<leptos::html::Div>) -> AnyView) -> AnyView {
    ().into_any()
}
