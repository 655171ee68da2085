//! The converter is a second wasm binary, which the app fetches on first use.
//!
//! Trunk gives a worker's files fixed names, so a cache could pair an old one with a new app. Their
//! folder is therefore named after its contents, and the page says which folder is its own.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::Site;

/// As index.html has it.
const FOLDER: &str = "converter";

/// Renames the converter's folder in the site at `staging`, and points the page to it.
pub fn name_converter(staging: &Path) -> Result<()> {
    let (name, page) = (name(&Site::read(staging)?), staging.join("index.html"));
    fs::rename(staging.join(FOLDER), staging.join(&name)).context("the site has no converter")?;
    Ok(fs::write(&page, fs::read_to_string(&page)?.replacen(&pointer(FOLDER), &pointer(&name), 1))?)
}

pub(crate) fn verify(site: &Site, page: &str) -> Result<()> {
    let name = name(site);
    ensure!(
        page.contains(&pointer(&name)) && site.files.contains_key(&format!("{name}/worker.js")),
        "the converter is missing, or is not the one that index.html was built with"
    );
    Ok(())
}

fn name(site: &Site) -> String {
    let mut hash = Sha256::new();
    for (path, bytes) in &site.files {
        if let Some((_, file)) = path.strip_prefix(FOLDER).and_then(|rest| rest.split_once('/')) {
            hash.update(file);
            hash.update(bytes);
        }
    }
    let digits: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{FOLDER}-{digits}")
}

fn pointer(folder: &str) -> String {
    format!(r#"<meta name="converter" content="{folder}""#)
}
