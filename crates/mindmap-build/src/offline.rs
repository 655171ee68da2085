//! Tells the service worker which files make up this build.

use anyhow::{Result, ensure};
use base64::prelude::*;
use sha2::{Digest, Sha256};

use crate::{Site, fill, site::fingerprint};

pub const WORKER: &str = "service-worker.js";
const BLANK_LIST: &str = r#"{ id: "", files: [] }"#;
const BLANK_ID: &str = r#"<meta name="build" content="""#;

/// Gives the finished page and the worker one id, which changes whenever any file does.
pub fn prepare_for_offline(site: &mut Site) -> Result<()> {
    let id = fingerprint(site.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]));
    let list = format!(r#"{{ id: "{id}", files: {} }}"#, files(site));
    fill_file(site, "index.html", BLANK_ID, &format!(r#"<meta name="build" content="{id}""#))?;
    fill_file(site, WORKER, BLANK_LIST, &list)
}

/// A worker that lists other files than the site's would never install.
pub(crate) fn verify(site: &Site) -> Result<()> {
    ensure!(
        site.text(WORKER)?.contains(&files(site)),
        "files were added, removed or changed after {WORKER} listed them"
    );
    Ok(())
}

fn files(site: &Site) -> String {
    // Hosts may read hidden files, such as `.nojekyll`, but need not serve them.
    let is_kept = |path: &str| !["index.html", WORKER].contains(&path) && !path.starts_with('.');
    let entry = |(path, bytes)| {
        format!("[{path:?}, \"sha256-{}\"]", BASE64_STANDARD.encode(Sha256::digest(bytes)))
    };
    let entries: Vec<_> = site.files.iter().filter(|(path, _)| is_kept(path)).map(entry).collect();
    format!("[{}]", entries.join(", "))
}

fn fill_file(site: &mut Site, path: &str, blank: &str, content: &str) -> Result<()> {
    let filled = fill(site.text(path)?, blank, content)?;
    site.files.insert(path.to_owned(), filled.into());
    Ok(())
}
