//! The message catalogue. Every string in the interface comes from here, through [`t!`].
//! English is built in, and fills any gap. Another language is fetched before the app starts.

use crate::platform::{http, storage};
use js_sys::{Array, Intl, Object};
use leptos::prelude::{document, window};
use mindmap_messages::{Catalogue, Value, negotiate};
use mindmap_storage::Shelf;
use std::cell::OnceCell;

/// Each language in `locales/`: its tag, and its name for itself.
pub const LANGUAGES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
const SETTING: &str = "mindmap.language";

struct Language {
    tag: &'static str,
    source: &'static str,
    catalogue: Catalogue<'static>,
}

thread_local! {
    static BUILT_IN: Language = Language::new("en", ENGLISH);
    static FETCHED: OnceCell<Language> = const { OnceCell::new() };
}

/// `t!("cards", count = 3)` is the catalogue's message `cards`, filled in.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::format($key, &[$((stringify!($name), $value.into())),*])
    };
}

impl Language {
    fn new(tag: &'static str, source: &'static str) -> Self {
        let rules = OnceCell::new();
        let plural = move |number: u64| {
            let load = || Intl::PluralRules::new(&Array::of1(&tag.into()), &Object::new());
            rules.get_or_init(load).select(number as f64).into()
        };
        Self { tag, source, catalogue: Catalogue::new(source, Box::new(plural)) }
    }
}

pub fn format(key: &str, values: &[(&str, Value)]) -> String {
    let translated = FETCHED.with(|fetched| fetched.get()?.catalogue.format(key, values));
    translated
        .or_else(|| BUILT_IN.with(|english| english.catalogue.format(key, values)))
        .unwrap_or_else(|| key.to_owned())
}

/// The tag of the language in use.
pub fn language() -> &'static str {
    FETCHED.with(|fetched| fetched.get().map_or("en", |language| language.tag))
}

/// The messages in use, for the converter to word its pages with.
pub fn catalogue() -> mindmap_authorship::Catalogue {
    let translated = FETCHED.with(|fetched| fetched.get().map_or("", |language| language.source));
    mindmap_authorship::Catalogue {
        language: language().to_owned(),
        messages: [ENGLISH, translated].join("\n"),
    }
}

/// The language that the writer chose, if they do not go by the browser's.
pub fn chosen() -> Option<String> {
    storage::local().get(SETTING).filter(|tag| !tag.is_empty())
}

/// Starts again in the language `tag`, or with an empty one in the browser's.
pub fn choose(tag: &str) {
    match storage::local().set(SETTING, tag) {
        Ok(()) => _ = window().location().reload(),
        Err(_) => crate::notice::notify(t!("language-not-saved")),
    }
}

/// Fetches the writer's language, unless that is English.
pub async fn load() {
    let browser = window().navigator().languages();
    let wanted: Vec<_> =
        chosen().into_iter().chain(browser.iter().filter_map(|it| it.as_string())).collect();
    let offered: Vec<_> = LANGUAGES.iter().map(|&(tag, _)| tag).collect();
    let Some(tag) = negotiate(&wanted, &offered).filter(|&tag| tag != "en") else { return };
    let Some(source) = http::own_file("locales", &format!("{tag}.ftl")).await else {
        return crate::notice::notify(t!("language-unavailable"));
    };
    _ = FETCHED.with(|fetched| fetched.set(Language::new(tag, source.leak())));
    if let Some(page) = document().document_element() {
        _ = page.set_attribute("lang", tag);
        _ = page.set_attribute("dir", &t!("language-direction"));
    }
}
