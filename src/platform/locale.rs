//! The message catalogue, and the browser's ways with numbers and dates. The opening frame
//! chooses the language, and fetches it before the app starts.

use super::strings::long_string;
use super::{http, opening};
use js_sys::{Array, Date, Intl, JSON, Number, Object};
use leptos::prelude::{document, window};
use mindmap_app::locale::{self, Locale, Time, TimeStyle};
use mindmap_messages::{Catalogue, Value};
use std::cell::OnceCell;

/// Each language in `locales/`: its tag, and its name for itself.
pub const LANGUAGES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

struct BrowserLocale {
    tag: &'static str,
    regional_tag: String,
    source: &'static str,
    catalogue: Catalogue<'static>,
}

/// Returns whether it is in the writer's language, or else in English for want of it.
pub async fn install() -> bool {
    let language = opening::language().await;
    let tag = &*language.tag().leak();
    let source = long_string(&language.messages()).unwrap_or_default().leak();
    locale::install(Box::new(BrowserLocale::new(tag, source)));
    if let Some(page) = document().document_element().filter(|_| tag != "en") {
        _ = page.set_attribute("lang", tag);
        _ = page.set_attribute("dir", &t!("language-direction"));
    }
    language.is_wanted()
}

pub async fn messages(tag: &str) -> Option<String> {
    http::own_file("locales", &format!("{tag}.ftl")).await
}

impl BrowserLocale {
    fn new(tag: &'static str, source: &'static str) -> Self {
        let rules = OnceCell::new();
        let plural = move |number: u64| {
            let load = || Intl::PluralRules::new(&Array::of1(&tag.into()), &Object::new());
            rules.get_or_init(load).select(number as f64).into()
        };
        let regional_tag = regional(tag);
        Self { tag, regional_tag, source, catalogue: Catalogue::new(source, Box::new(plural)) }
    }
}

impl Locale for BrowserLocale {
    fn language(&self) -> &str {
        self.tag
    }

    fn message(&self, key: &str, values: &[(&str, Value)]) -> String {
        self.catalogue.format(key, values).unwrap_or_else(|| key.to_owned())
    }

    fn catalogue(&self) -> String {
        self.source.to_owned()
    }

    fn number(&self, value: usize) -> String {
        Number::from(value as f64).to_locale_string(&self.regional_tag).into()
    }

    fn time(&self, time: Time, style: TimeStyle) -> Option<String> {
        let date = match time {
            Time::UnixSeconds(seconds) => Date::new(&(seconds as f64 * 1000.0).into()),
            Time::Iso8601(text) => Date::new(&text.into()),
        };
        let options = JSON::parse(match style {
            TimeStyle::Date => r#"{"year":"numeric","month":"numeric","day":"numeric"}"#,
            TimeStyle::DateAndTime => r#"{"dateStyle":"short","timeStyle":"short"}"#,
            TimeStyle::WeekdayAndTime => {
                r#"{"weekday":"long","hour":"numeric","minute":"2-digit"}"#
            }
        });
        let options = options.ok().filter(|_| !date.get_time().is_nan())?;
        Some(date.to_locale_string(&self.regional_tag, &options).into())
    }
}

/// A language's tag, with the browser's region if it has one for that language.
pub fn regional(tag: &str) -> String {
    let browser = window().navigator().language().filter(|own| own.get(..2) == tag.get(..2));
    browser.unwrap_or_else(|| tag.to_owned())
}
