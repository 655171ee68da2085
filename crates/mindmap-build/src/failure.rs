//! What the page says when the app cannot load. No catalogue can be fetched then, so the page
//! holds these words in every language.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use html_escape::encode_text;
use mindmap_messages::Catalogue;

const MARK: &str = "<!-- failures -->";

pub fn translate(page: &str, catalogues: &BTreeMap<String, String>) -> Result<String> {
    let mut notices = String::new();
    for (tag, source) in catalogues {
        let catalogue = Catalogue::new(source, Box::new(|_| String::new()));
        let message = |key| {
            let text =
                catalogue.format(key, &[]).with_context(|| format!("locales/{tag} lacks {key}"));
            text.map(|text| encode_text(&text).into_owned())
        };
        notices += &format!(
            r#"<div role="alert" lang="{tag}" dir="auto"><p>{}</p><button class="primary">{}</button></div>"#,
            message("load-failed")?,
            message("reload")?,
        );
    }
    Ok(page.replacen(MARK, &notices, 1))
}
