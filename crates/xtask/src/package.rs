//! Verifies a built site and archives it.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use mindmap_build::Site;
use xshell::Shell;

use crate::{
    build::{self, Edition},
    shell::root,
};

pub fn verify(folder: &Path, edition: Edition) -> Result<()> {
    let expected = edition.config()?;
    Site::read(folder)?
        .verify(&expected)
        .with_context(|| format!("{} must not be published", folder.display()))?;
    let backend = expected.backend.as_deref().unwrap_or("none");
    println!("Verified: the {} build, with backend {backend}", expected.access.name());
    Ok(())
}

pub fn archive(shell: &Shell, edition: Edition) -> Result<()> {
    let folder = format!("target/packages/{}", edition.name());
    let site = build::site(shell, edition, &folder)?;
    verify(&root().join(&folder), edition)?;

    let name = format!("mindmap-{}-{}", env!("CARGO_PKG_VERSION"), edition.name());
    let file = root().join("target").join("packages").join(format!("{name}.tar.gz"));
    fs::write(&file, pack(&site, &name)?)
        .with_context(|| format!("could not write {}", file.display()))?;
    println!("Wrote {}", file.display());
    Ok(())
}

/// The archive records no owner and no time, so the same site always gives the same bytes.
fn pack(site: &Site, folder: &str) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for (name, bytes) in &site.files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, format!("{folder}/{name}"), bytes.as_slice())?;
    }
    Ok(archive.into_inner()?.finish()?)
}
