//! `locales/` has a folder for each language, with a file for each area of the app. The app reads
//! a language as one catalogue.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;

use crate::Site;

/// Each language's tag, and its files joined.
pub fn read_catalogues(locales: &Path) -> Result<BTreeMap<String, String>> {
    let mut catalogues = BTreeMap::<String, String>::new();
    for (path, source) in Site::read(locales)?.files {
        if let Some((tag, _)) = path.split_once('/').filter(|_| path.ends_with(".ftl")) {
            catalogues.entry(tag.to_owned()).or_default().push_str(str::from_utf8(&source)?);
        }
    }
    Ok(catalogues)
}
