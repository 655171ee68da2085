//! The app's messages, passed in so that a report can be in any of its languages.

use mindmap_core::journal::Timestamp;
use mindmap_messages::Value;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Catalogue {
    pub language: String,
    /// In Fluent's syntax. A later message overrides an earlier one.
    pub messages: String,
}

/// What a browser knows of every language, each named by its tag.
#[derive(Clone, Copy)]
pub struct Intl {
    /// A number's plural category, such as `one` or `few`.
    pub plural: fn(language: &str, count: u64) -> String,
    /// The day of a moment, in the device's time zone.
    pub date: fn(language: &str, at: Timestamp) -> String,
}

/// A catalogue, ready to be filled in.
pub struct Wording<'a> {
    pub(crate) language: &'a str,
    messages: mindmap_messages::Catalogue<'a>,
    intl: Intl,
}

impl<'a> Wording<'a> {
    pub fn new(Catalogue { language, messages }: &'a Catalogue, intl: Intl) -> Self {
        let tag = language.clone();
        let plural = Box::new(move |count| (intl.plural)(&tag, count));
        Self { language, messages: mindmap_messages::Catalogue::new(messages, plural), intl }
    }

    pub(crate) fn date(&self, at: Timestamp) -> String {
        (self.intl.date)(self.language, at)
    }

    pub(crate) fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    pub(crate) fn with(&self, key: &str, values: &[(&str, Value)]) -> String {
        self.messages.format(key, values).unwrap_or_else(|| key.to_owned())
    }
}
