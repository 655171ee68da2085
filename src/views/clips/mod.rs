use leptos::prelude::*;

pub fn library() -> AnyView {
    ().into_any()
}

pub fn selection_menu(_log: NodeRef<leptos::html::Div>) -> AnyView {
    ().into_any()
}

pub fn is_selecting_in(_log: NodeRef<leptos::html::Div>) -> Memo<bool> {
    Memo::new(|_| false)
}
