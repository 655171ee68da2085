//! The page shown after a panic. It needs no more Rust to run: the download is a plain link.

use crate::platform::{files, storage};
use leptos::prelude::document;
use mindmap_storage::{dump, list};
use web_sys::Element;

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        show();
    }));
}

fn show() -> Option<()> {
    let shelf = storage::local();
    let ids: Vec<_> = list(&shelf).into_iter().map(|(id, _)| id).collect();
    let work = files::lasting_address(dump(&shelf, &ids, &[]).as_bytes());

    let page = element("main", "", &[("class", "recovery"), ("role", "alert")])?;
    let download =
        [("class", "button primary"), ("href", &work), ("download", "mindmap-recovery.json")];
    for part in [
        element("h1", &t!("crash-title"), &[]),
        element("p", &t!("crash-body"), &[]),
        element("a", &t!("crash-download"), &download),
        element("a", &t!("reload"), &[("class", "button"), ("href", "")]),
    ] {
        page.append_child(&part?.into()).ok()?;
    }
    // Removing the app would fire its blur handlers, so the style sheet hides it instead.
    let body = document().body()?;
    body.set_class_name("crashed");
    body.append_child(&page).ok().map(drop)
}

fn element(tag: &str, text: &str, attributes: &[(&str, &str)]) -> Option<Element> {
    let element = document().create_element(tag).ok()?;
    element.set_text_content(Some(text));
    attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value)).ok()?;
    Some(element)
}
