//! Folders that the app fetches from on first use: the workers, the editor and the catalogues.
//!
//! Their files have fixed names, so a cache could pair an old one with a new app. Each
//! folder is therefore named after its contents, and the page says which folders are its own.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{Site, fill, site::fingerprint};

/// As index.html has them.
const FOLDERS: [&str; 4] = ["converter", "editor", "locales", "pdf"];

/// Renames the folders in the site at `staging`, and points the page to them.
pub fn name_folders(staging: &Path) -> Result<()> {
    let site = Site::read(staging)?;
    let mut page = site.page()?.to_owned();
    for folder in FOLDERS {
        let name = name(&site, folder);
        fs::rename(staging.join(folder), staging.join(&name))
            .with_context(|| format!("the site has no {folder} folder"))?;
        page = fill(&page, &pointer(folder, folder), &pointer(folder, &name))?;
    }
    Ok(fs::write(staging.join("index.html"), page)?)
}

pub(crate) fn verify(site: &Site, page: &str) -> Result<()> {
    for folder in FOLDERS {
        let name = name(site, folder);
        ensure!(
            page.contains(&pointer(folder, &name))
                && site.files.keys().any(|path| path.starts_with(&name)),
            "the {folder} folder is missing, or is not the one that index.html was built with"
        );
    }
    Ok(())
}

fn name(site: &Site, folder: &str) -> String {
    let files = site.files.iter().filter_map(|(path, bytes)| {
        Some([path.strip_prefix(folder)?.split_once('/')?.1.as_bytes(), bytes])
    });
    format!("{folder}-{}", fingerprint(files.flatten()))
}

fn pointer(folder: &str, name: &str) -> String {
    format!(r#"<meta name="{folder}" content="{name}""#)
}
