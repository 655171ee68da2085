//! Packages from npm, and the scripts that are bundled from some of them.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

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

/// Makes one script each of the editor and the PDF worker, with the packages that they import.
pub fn bundle_scripts(web: &Path, site: &Path) -> Result<()> {
    install_packages(web)?;
    let folder = format!("--outdir={}", site.display());
    ["bundle-editor", "bundle-pdf"]
        .into_iter()
        .try_for_each(|script| run_npm(web, &["run", "--silent", script, "--", &folder]))
}

/// `text` without its comments and spacing. `kind` is `css` or `js`.
pub fn minify(web: &Path, kind: &str, text: &str) -> Result<String> {
    let mut esbuild = Command::new(NPM);
    esbuild.args(["run", "--silent", "minify", "--", &format!("--loader={kind}")]).current_dir(web);
    let mut esbuild = esbuild.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    esbuild.stdin.take().context("esbuild takes no input")?.write_all(text.as_bytes())?;
    let output = esbuild.wait_with_output()?;
    ensure!(output.status.success(), "esbuild could not minify the page's {kind}");
    Ok(String::from_utf8(output.stdout)?)
}

fn run_npm(folder: &Path, arguments: &[&str]) -> Result<()> {
    let status = Command::new(NPM).args(arguments).current_dir(folder).status();
    let status = status.context("could not run npm; install Node.js (https://nodejs.org)")?;
    ensure!(status.success(), "`npm {}` failed in {}", arguments.join(" "), folder.display());
    Ok(())
}
