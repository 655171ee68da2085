//! The two scripts that fetch the app and start it.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use mindmap_build::minify;

use crate::split::split;

pub struct Scripts {
    /// For the top of the page, so that the wasm is asked for before anything else.
    pub request: String,
    /// For the end of the page, so that the Message box does not wait for it.
    pub start: String,
}

/// Splits the app in `staging` if it has chunks.
pub fn prepare(staging: &Path, web: &Path) -> Result<Scripts> {
    let name = app_name(staging)?;
    let (wasm, bindings) = match split(staging, &name)? {
        Some(bindings) => (format!("{name}/app_bg.wasm"), bindings),
        None => (format!("{name}_bg.wasm"), format!(r#"import init from "./{name}.js";"#)),
    };
    // The service worker's copy is taken straight from its cache, which is quicker than asking it.
    let request = format!(
        r#"<script>const wasmFile = (async (path) =>
  (navigator.serviceWorker?.controller && (await caches.match(path, {{ ignoreVary: true }}))) || fetch(path)
)("./{wasm}");</script>"#
    );
    let start = format!("{bindings}\nawait init({{ module_or_path: wasmFile }});");
    let start = format!(r#"<script type="module">{}</script>"#, minify(web, "js", &start)?);
    Ok(Scripts { request, start })
}

/// What Trunk called the app's files, hash included.
fn app_name(staging: &Path) -> Result<String> {
    let mut files = fs::read_dir(staging)?.flatten().map(|entry| entry.file_name());
    let name = files.find_map(|file| Some(file.to_str()?.strip_suffix("_bg.wasm")?.to_owned()));
    name.context("Trunk wrote no wasm file")
}
