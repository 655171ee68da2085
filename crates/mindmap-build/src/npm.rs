//! Packages from npm, and the draft editor that is bundled from some of them.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

/// On Windows it is a batch file, which is found only by its whole name.
pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Installs what the lock file in `folder` lists, unless that was done since it last changed.
pub fn install_packages(folder: &Path) -> Result<()> {
    let changed = |file| fs::metadata(folder.join(file)).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    run_npm(folder, &["ci", "--include=dev"])
}

/// Writes `web/editor/` and the packages that it imports to `file`, as one script.
pub fn bundle_editor(web: &Path, file: &Path) -> Result<()> {
    install_packages(web)?;
    run_npm(web, &["run", "--silent", "bundle", "--", &format!("--outfile={}", file.display())])
}

fn run_npm(folder: &Path, arguments: &[&str]) -> Result<()> {
    let status = Command::new(NPM).args(arguments).current_dir(folder).status();
    let status = status.context("could not run npm; install Node.js (https://nodejs.org)")?;
    ensure!(status.success(), "`npm {}` failed in {}", arguments.join(" "), folder.display());
    Ok(())
}
