//! The page shown after a panic. It needs no more Rust to run: the download is a plain link.

use crate::platform::{database, files, storage};
use leptos::prelude::document;
use mindmap_storage::Backup;
use std::cell::Cell;
use std::collections::BTreeMap;
use web_sys::Element;

thread_local! {
    /// Kept outside the app, which cannot be read once it has panicked.
    static UNSTORED: Cell<BTreeMap<String, String>> = Cell::default();
}

/// `records` are those that no store has taken.
pub fn keep_unstored(records: BTreeMap<String, String>) {
    UNSTORED.set(records);
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        show();
    }));
}

fn show() -> Option<()> {
    let page = element("main", "", &[("class", "recovery"), ("role", "alert")])?;
    let attributes = [("class", "button primary"), ("download", "mindmap-recovery.json")];
    let download = element("a", &t!("crash-download"), &attributes)?;
    link_to_work(download.clone());
    for part in [
        element("h1", &t!("crash-title"), &[]),
        element("p", &t!("crash-body"), &[]),
        Some(download),
        element("a", &t!("reload"), &[("class", "button"), ("href", "")]),
    ] {
        page.append_child(&part?.into()).ok()?;
    }
    // Removing the app would fire its blur handlers, so the style sheet hides it instead.
    let body = document().body()?;
    body.set_class_name("crashed");
    body.append_child(&page).ok().map(drop)
}

/// What can be had at once is linked first, in case IndexedDB does not answer.
fn link_to_work(link: Element) {
    let link = move |backup: &Backup| {
        _ = link.set_attribute("href", &files::lasting_address(backup.to_file().as_bytes()));
    };
    let mut backup = Backup::begin(None, &storage::local(), UNSTORED.take());
    link(&backup);
    database::read_all_after_panic(move |reply| {
        backup.finish(reply);
        link(&backup);
    });
}

fn element(tag: &str, text: &str, attributes: &[(&str, &str)]) -> Option<Element> {
    let element = document().create_element(tag).ok()?;
    element.set_text_content(Some(text));
    attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value)).ok()?;
    Some(element)
}
