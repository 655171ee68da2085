//! The message catalogue. Every string in the interface comes from here, through [`t!`].

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const ENGLISH: &str = concat!(
    include_str!("../locales/en/app.ftl"),
    include_str!("../locales/en/authorship.ftl"),
    include_str!("../locales/en/clips.ftl"),
    include_str!("../locales/en/connect.ftl"),
    include_str!("../locales/en/exchange.ftl"),
    include_str!("../locales/en/map.ftl"),
);

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
        // Isolation marks would end up in titles and on the clipboard; the page uses `dir` instead.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(ENGLISH.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    };
}

/// `t!("cards", count = 3)` is the catalogue's message `cards`, filled in.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::format($key, &[$((stringify!($name), $value.into())),*])
    };
}

/// The messages in use, for the converter to word its pages with.
pub fn catalogue() -> mindmap_formats::Catalogue {
    mindmap_formats::Catalogue { language: "en".to_owned(), messages: ENGLISH.to_owned() }
}

pub fn format(key: &str, values: &[(&str, FluentValue)]) -> String {
    let arguments: FluentArgs = values.iter().cloned().collect();
    BUNDLE.with(|bundle| match bundle.get_message(key).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into(),
        None => key.to_owned(),
    })
}
