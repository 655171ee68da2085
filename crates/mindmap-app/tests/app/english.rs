//! The English catalogue. A key that it lacks fails the test.

use mindmap_app::locale::{self, Locale, Time, TimeStyle, Value};
use mindmap_messages::Catalogue;
use std::fs;
use std::sync::LazyLock;

static SOURCE: LazyLock<String> = LazyLock::new(|| {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales/en")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
});

struct English(Catalogue<'static>);

pub fn install() {
    let plural = |count| if count == 1 { "one" } else { "other" }.to_owned();
    locale::install(Box::new(English(Catalogue::new(&SOURCE, Box::new(plural)))));
}

impl Locale for English {
    fn language(&self) -> &str {
        "en"
    }

    fn message(&self, key: &str, values: &[(&str, Value)]) -> String {
        self.0.format(key, values).unwrap_or_else(|| panic!("the catalogue lacks {key}"))
    }

    fn catalogue(&self) -> String {
        SOURCE.clone()
    }

    fn number(&self, value: usize) -> String {
        value.to_string()
    }

    fn time(&self, time: Time, _: TimeStyle) -> Option<String> {
        Some(format!("{time:?}"))
    }
}
