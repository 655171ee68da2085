//! The app's messages, passed in so that a report is in the language of the interface.

use mindmap_messages::Value;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Catalogue {
    pub language: String,
    /// In Fluent's syntax. A later message overrides an earlier one.
    pub messages: String,
}

/// Gives a number's plural category, such as `one` or `few`, in the language of this tag.
pub type Plural = fn(language: &str, count: u64) -> String;

/// A catalogue, ready to be filled in.
pub struct Wording<'a> {
    pub(crate) language: &'a str,
    messages: mindmap_messages::Catalogue<'a>,
}

impl<'a> Wording<'a> {
    pub fn new(Catalogue { language, messages }: &'a Catalogue, plural: Plural) -> Self {
        let tag = language.clone();
        let plural = Box::new(move |count| plural(&tag, count));
        Self { language, messages: mindmap_messages::Catalogue::new(messages, plural) }
    }

    pub(crate) fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    pub(crate) fn with(&self, key: &str, values: &[(&str, Value)]) -> String {
        self.messages.format(key, values).unwrap_or_else(|| key.to_owned())
    }
}
