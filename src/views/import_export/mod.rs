use leptos::prelude::*;

pub fn export_menu() -> AnyView {
    ().into_any()
}

pub fn download_notice() -> AnyView {
    ().into_any()
}

pub fn draft_question() -> AnyView {
    ().into_any()
}

pub fn copy_map_button() -> AnyView {
    ().into_any()
}

pub fn import_map_button() -> AnyView {
    ().into_any()
}

pub fn open_draft_button() -> AnyView {
    ().into_any()
}

pub fn file_drop() -> AnyView {
    ().into_any()
}
