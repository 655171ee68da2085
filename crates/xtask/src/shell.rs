//! The shell that every task runs its programs in.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::Result;
use xshell::Shell;

/// The project's folder.
pub fn root() -> PathBuf {
    // Read when run, so that a moved or copied checkout finds itself.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).ancestors().nth(2).expect("xtask is two folders down").to_owned()
}

/// Announces a step.
pub fn progress(step: &str) {
    eprintln!("==> {step}");
}

/// A shell in the project's folder.
pub fn open() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    // It names the cargo that started us, which may not belong to the toolchain on `PATH`.
    shell.set_var("CARGO", "cargo");
    // Trunk refuses to start with the usual `NO_COLOR=1`.
    if shell.var_os("NO_COLOR").is_some() {
        shell.set_var("NO_COLOR", "true");
    }
    Ok(shell)
}

/// Makes the programs in `folder` win over all others.
pub fn prefer(shell: &Shell, folder: PathBuf) -> Result<()> {
    let path = shell.var_os("PATH").unwrap_or_default();
    shell.set_var("PATH", env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?);
    Ok(())
}
