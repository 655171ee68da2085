//! Trunk's last step: bundles scripts, names folders after their contents, splits the app,
//! fills in the page, writes its security policy and lists the files for the service worker.

mod messages;
mod patch;
mod scripts;
mod split;
mod tools;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use mindmap_build::{
    Site, WORKER, bundle_scripts, fill, name_folders, prepare_for_offline, read_catalogues,
};

fn main() -> Result<()> {
    let directory =
        |name| env::var_os(name).map(PathBuf::from).context("only Trunk runs this hook");
    let staging = directory("TRUNK_STAGING_DIR")?;
    let source = directory("TRUNK_SOURCE_DIR")?;
    let catalogues = read_catalogues(&source.join("locales"))?;
    fs::create_dir_all(staging.join("locales"))?;
    for (tag, catalogue) in &catalogues {
        fs::write(staging.join(format!("locales/{tag}.ftl")), catalogue)?;
    }
    bundle_scripts(&source.join("web"), &staging)?;
    name_folders(&staging)?;
    let scripts = scripts::prepare(&staging)?;

    let mut site = Site::read(&staging)?;
    let page = fill(site.page()?, "<!-- request -->", &scripts.request)?;
    let page = fill(&page, "<!-- messages -->", &messages::element(&catalogues)?)?;
    let page = fill(&page, "<!-- app -->", &scripts.start)?;
    let page = site.finish_page(&page, &Site::read(&source.join("style"))?)?;
    site.files.insert("index.html".into(), page.into());
    prepare_for_offline(&mut site)?;
    ["index.html", WORKER].into_iter().try_for_each(|name| {
        fs::write(staging.join(name), &site.files[name])
            .with_context(|| format!("could not write {name}"))
    })
}
