//! Trunk's last step: names the converter, splits the app, inlines the styles and writes the
//! Content-Security-Policy.

mod split;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use mindmap_build::{Site, name_converter};

fn main() -> Result<()> {
    let directory =
        |name| env::var_os(name).map(PathBuf::from).context("only Trunk runs this hook");
    let staging = directory("TRUNK_STAGING_DIR")?;
    name_converter(&staging)?;
    split::split(&staging)?;
    let styles = Site::read(&directory("TRUNK_SOURCE_DIR")?.join("style"))?;
    let page = Site::read(&staging)?.finished_page(&styles)?;
    fs::write(staging.join("index.html"), page).context("could not write index.html")
}
