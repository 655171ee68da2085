//! The scripts that fetch the app and start it.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use mindmap_build::{fill, minify};
use serde_json::json;

use crate::split::{App, split};

pub struct Scripts {
    /// For the top of the page, so that the wasm is asked for before anything else.
    pub request: String,
    /// For the end of the page: the opening frame's script, and then the app's.
    pub start: String,
}

/// Splits the app in `staging` if it has chunks.
pub fn prepare(staging: &Path, web: &Path) -> Result<Scripts> {
    let App { bindings, wasm, chunks } = split(staging, &app_name(staging)?)?;
    let app = json!({ "wasm": wasm, "chunks": chunks }).to_string();
    let request = fs::read_to_string(web.join("wasm.js"))?;
    let request = classic(web, &fill(&request, r#"{ wasm: "", chunks: {} }"#, &app)?)?;
    let frame = classic(web, &fs::read_to_string(web.join("start.js"))?)?;
    let start = format!("{bindings}\nawait init({{ module_or_path: firstWasm }});");
    let start = format!(r#"{frame}<script type="module">{}</script>"#, minify(web, "js", &start)?);
    Ok(Scripts { request, start })
}

/// An element whose script runs at once, in a scope of its own.
fn classic(web: &Path, script: &str) -> Result<String> {
    Ok(format!("<script>{}</script>", minify(web, "js", &format!("(() => {{\n{script}}})();"))?))
}

/// What Trunk called the app's files, hash included.
fn app_name(staging: &Path) -> Result<String> {
    let mut files = fs::read_dir(staging)?.flatten().map(|entry| entry.file_name());
    let name = files.find_map(|file| Some(file.to_str()?.strip_suffix("_bg.wasm")?.to_owned()));
    name.context("Trunk wrote no wasm file")
}
