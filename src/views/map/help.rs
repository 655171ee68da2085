//! The list of keys.

use leptos::prelude::*;

/// Each row's message holds its keys, a bar, and what they do.
const SECTIONS: [(&str, &[&str]); 4] = [
    ("write", &["sibling", "child", "edit", "new", "delete", "copy", "undo"]),
    (
        "arrange",
        &["reorder", "indent", "nest", "link", "reverse", "nudge", "collapse", "layout", "width"],
    ),
    ("walk", &["outline", "across", "links", "extend", "source", "find", "leave"]),
    ("view", &["pan", "zoom", "fit", "fit-selection", "actual-size", "levels", "isolate"]),
];

pub fn keys() -> AnyView {
    let is_apple = window()
        .navigator()
        .platform()
        .is_ok_and(|name| name.contains("Mac") || name.starts_with("iP"));
    let row = move |name: &&str| {
        let message = t!(&format!("keys-{name}"), command = if is_apple { "⌘" } else { "Ctrl" });
        let (keys, meaning) = message.split_once(" | ").unwrap_or_default();
        let keys = keys.split(", ").map(|key| view! { <kbd>{key.to_owned()}</kbd> }).collect_view();
        view! {
            <dt>{keys}</dt>
            <dd>{meaning.to_owned()}</dd>
        }
    };
    let section = move |(title, rows): (&str, &[&str])| {
        view! {
            <section>
                <h3>{t!(&format!("keys-{title}"))}</h3>
                <dl>{rows.iter().map(row).collect_view()}</dl>
            </section>
        }
    };
    view! {
        <div class="map-key-list" tabindex="0">
            {SECTIONS.map(section)}
        </div>
    }
    .into_any()
}
