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
    Site, WORKER, bundle_scripts, fill, minify, name_folders, prepare_for_offline, read_catalogues,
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
    let web = source.join("web");
    bundle_scripts(&web, &staging)?;
    name_folders(&staging)?;
    let scripts = scripts::prepare(&staging, &web)?;

    let mut site = Site::read(&staging)?;
    let page = fill(site.page()?, "<!-- request -->", &scripts.request)?;
    let page = fill(&page, "<!-- messages -->", &messages::element(&catalogues)?)?;
    let page = fill(&page, "<!-- app -->", &scripts.start)?;
    let styles = minify(&web, "css", &Site::read(&source.join("style"))?.style_sheet())?;
    let page = site.finish_page(&page, &styles)?;
    site.files.insert("index.html".into(), page.into());
    prepare_for_offline(&mut site)?;
    ["index.html", WORKER].into_iter().try_for_each(|name| {
        fs::write(staging.join(name), &site.files[name])
            .with_context(|| format!("could not write {name}"))
    })
}
