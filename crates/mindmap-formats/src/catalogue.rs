//! The app's messages, passed in so that a report is in the language of the interface.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Catalogue {
    pub language: String,
    /// In Fluent's syntax. A later message overrides an earlier one.
    pub messages: String,
}

pub(crate) struct Wording(FluentBundle<FluentResource>);

impl Wording {
    pub fn new(catalogue: &Catalogue) -> Self {
        let mut bundle = FluentBundle::new(vec![catalogue.language.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(catalogue.messages.clone());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Self(bundle)
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, [])
    }

    pub fn with<const N: usize>(&self, key: &str, values: [(&str, FluentValue); N]) -> String {
        let Some(pattern) = self.0.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let arguments = FluentArgs::from_iter(values);
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }
}
