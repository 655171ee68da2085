//! The words that `web/start.js` shows before a catalogue has been fetched, or when none can be.
//! The page holds them in every language.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use mindmap_messages::Catalogue;

const KEYS: [&str; 6] =
    ["language-direction", "message", "message-placeholder", "send", "load-failed", "reload"];

/// An element that holds them as JSON, by language and then by key.
pub fn element(catalogues: &BTreeMap<String, String>) -> Result<String> {
    let mut languages = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (tag, source) in catalogues {
        let catalogue = Catalogue::new(source, Box::new(|_| String::new()));
        for key in KEYS {
            let text =
                catalogue.format(key, &[]).with_context(|| format!("locales/{tag} lacks {key}"))?;
            languages.entry(tag).or_default().insert(key, text);
        }
    }
    // No message can then end the element.
    let json = serde_json::to_string(&languages)?.replace('<', r"\u003c");
    Ok(format!(r#"<script id="opening-messages" type="application/json">{json}</script>"#))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_cannot_end_the_element() {
        let source = KEYS.map(|key| format!("{key} = </script>\n")).concat();
        let element = element(&[("en".to_owned(), source)].into()).unwrap();
        assert_eq!(element.matches("</script>").count(), 1, "{element}");
    }
}
