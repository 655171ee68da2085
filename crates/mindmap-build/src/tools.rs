//! Runs a tool that Trunk has just run. It is on `PATH`, or else Trunk has downloaded it.

use std::{ffi::OsStr, fs, path::PathBuf, process::Command};

use anyhow::{Result, bail};
use directories::ProjectDirs;

/// Tries each copy in turn, since Trunk passes over one of the wrong version.
pub fn run(name: &str, arguments: &[&OsStr]) -> Result<()> {
    let mut complaint = "it is neither on PATH nor in Trunk's cache".to_owned();
    for program in [PathBuf::from(name)].into_iter().chain(downloaded(name)) {
        match Command::new(program).args(arguments).output() {
            Ok(output) if output.status.success() => return Ok(()),
            Ok(output) => complaint = String::from_utf8_lossy(&output.stderr).into_owned(),
            Err(_) => {}
        }
    }
    bail!("could not run {name}: {complaint}")
}

fn downloaded(name: &str) -> impl Iterator<Item = PathBuf> {
    let trunk = ProjectDirs::from("dev", "trunkrs", "trunk");
    let releases = trunk.and_then(|trunk| fs::read_dir(trunk.cache_dir()).ok());
    let folders = releases.into_iter().flatten().flatten().map(|release| release.path());
    folders.flat_map(move |folder| [folder.join(name), folder.join("bin").join(name)])
}
