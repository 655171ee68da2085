//! Finds each tool, or installs it into a per-user cache.
//!
//! A tool on `PATH` wins, then one in the cache. A missing one comes from micromamba when that is
//! on `PATH`, and otherwise from rustup or Cargo.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use xshell::{Cmd, Shell, cmd};

use crate::{
    build::Profile,
    shell::{prefer, progress},
};

const CONDA_RUST: [&str; 2] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];
const TRUNK: &str = "0.21.14";
const WASM_OPT: &str = "121";
const LEPTOSFMT: &str = "0.1.33";
const NODE: &str = "20.19";

/// Installs what a build of the app needs.
pub fn for_building(shell: &Shell, profile: Profile) -> Result<()> {
    node_packages(shell, "web")?;
    wasm_target(shell)?;
    trunk(shell)?;
    wasm_bindgen(shell)?;
    if profile == Profile::Release { wasm_opt(shell) } else { Ok(()) }
}

pub fn wasm_target(shell: &Shell) -> Result<()> {
    let is_ready = || {
        let libraries = cmd!(shell, "rustc --print target-libdir --target wasm32-unknown-unknown");
        output(libraries).is_some_and(|folder| Path::new(&folder).is_dir())
    };
    provide(shell, "Rust's wasm target", "toolchain", is_ready, |prefix| {
        if has(shell, "micromamba") {
            return conda(shell, prefix, &CONDA_RUST);
        }
        ensure!(has(shell, "rustup"), "neither micromamba nor rustup is on PATH");
        Ok(cmd!(shell, "rustup target add wasm32-unknown-unknown").run()?)
    })
}

fn trunk(shell: &Shell) -> Result<()> {
    let is_ready = || is_at_least(shell, "trunk", TRUNK);
    provide(shell, "Trunk", "toolchain", is_ready, |prefix| {
        if has(shell, "micromamba") {
            return conda(shell, prefix, &[&format!("trunk>={TRUNK}")]);
        }
        cargo_install(shell, prefix, &["trunk", "--version", TRUNK])
    })
}

/// The program must be the very version of the library that the app links.
fn wasm_bindgen(shell: &Shell) -> Result<()> {
    let lock = shell.read_file("Cargo.lock")?;
    let wanted = locked_version(&lock, "wasm-bindgen").context("Cargo.lock lacks wasm-bindgen")?;
    let is_ready = || version(shell, "wasm-bindgen") == Some(numbers(wanted));
    provide(shell, &format!("wasm-bindgen {wanted}"), "wasm-bindgen", is_ready, |prefix| {
        cargo_install(
            shell,
            prefix,
            &["wasm-bindgen-cli", "--version", wanted, "--bin=wasm-bindgen"],
        )
    })
}

/// Provides wasm-opt, or names the release of it that Trunk should download into its own cache.
fn wasm_opt(shell: &Shell) -> Result<()> {
    let is_ready = || is_at_least(shell, "wasm-opt", WASM_OPT);
    if !from_conda(shell, "wasm-opt", is_ready, &format!("binaryen>={WASM_OPT}"))? {
        shell.set_var("TRUNK_TOOLS_WASM_OPT", format!("version_{WASM_OPT}"));
    }
    Ok(())
}

/// Whether actionlint could be provided.
pub fn actionlint(shell: &Shell) -> Result<bool> {
    from_conda(shell, "actionlint", || has(shell, "actionlint"), "actionlint")
}

pub fn rust_linters(shell: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(cmd!(shell, "cargo {command} --version")).is_none() {
            cmd!(shell, "rustup component add {component}")
                .run()
                .with_context(|| format!("could not install {component}"))?;
        }
    }
    // Another version may format differently.
    let is_ready = || version(shell, "leptosfmt") == Some(numbers(LEPTOSFMT));
    provide(shell, "leptosfmt", "leptosfmt", is_ready, |prefix| {
        cargo_install(shell, prefix, &["leptosfmt", "--version", LEPTOSFMT, "--debug"])
    })
}

pub fn node_packages(shell: &Shell, folder: &str) -> Result<()> {
    ensure!(
        is_at_least(shell, "node", NODE),
        "building Mindmap needs Node.js {NODE} or later on PATH (https://nodejs.org)"
    );
    mindmap_build::install_packages(&shell.current_dir().join(folder))
}

/// Makes a tool ready, running `install` with a `folder` of the cache only as a last resort.
pub fn provide(
    shell: &Shell,
    name: &str,
    folder: &str,
    is_ready: impl Fn() -> bool,
    install: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    if find(shell, folder, &is_ready)? {
        return Ok(());
    }
    progress(&format!("Installing {name}; this happens once"));
    install(&cache(folder)?).with_context(|| format!("could not install {name}"))?;
    ensure!(
        is_ready(),
        "{name} was installed but does not work; delete {} and try again",
        cache(folder)?.display()
    );
    Ok(())
}

/// Provides a tool that only micromamba can install, and tells whether it is ready.
fn from_conda(
    shell: &Shell,
    name: &str,
    is_ready: impl Fn() -> bool,
    package: &str,
) -> Result<bool> {
    if !has(shell, "micromamba") {
        return find(shell, "toolchain", &is_ready);
    }
    provide(shell, name, "toolchain", is_ready, |prefix| conda(shell, prefix, &[package]))?;
    Ok(true)
}

fn find(shell: &Shell, folder: &str, is_ready: &impl Fn() -> bool) -> Result<bool> {
    if is_ready() {
        return Ok(true);
    }
    let prefix = cache(folder)?;
    // Conda's packages for Windows keep their programs under Library.
    prefer(shell, prefix.join("Library").join("bin"))?;
    prefer(shell, prefix.join("bin"))?;
    Ok(is_ready())
}

pub fn cache(folder: &str) -> Result<PathBuf> {
    let places = etcetera::choose_base_strategy().context("could not find a home folder")?;
    Ok(places.cache_dir().join("mindmap").join(folder))
}

fn conda(shell: &Shell, prefix: &Path, packages: &[&str]) -> Result<()> {
    let action = if prefix.join("conda-meta").is_dir() { "install" } else { "create" };
    let channel = ["--override-channels", "--channel=conda-forge"];
    Ok(cmd!(shell, "micromamba {action} --yes --prefix {prefix} {channel...} {packages...}")
        .run()?)
}

fn cargo_install(shell: &Shell, prefix: &Path, package: &[&str]) -> Result<()> {
    Ok(cmd!(shell, "cargo install {package...} --locked --force --root {prefix}").run()?)
}

pub fn has(shell: &Shell, program: &str) -> bool {
    version(shell, program).is_some()
}

fn is_at_least(shell: &Shell, program: &str, oldest: &str) -> bool {
    version(shell, program) >= Some(numbers(oldest))
}

fn version(shell: &Shell, program: &str) -> Option<Vec<u32>> {
    output(cmd!(shell, "{program} --version")).as_deref().map(numbers)
}

/// What a command prints, if it succeeds.
fn output(command: Cmd) -> Option<String> {
    command.ignore_stderr().read().ok()
}

/// The first dotted number in `text`.
fn numbers(text: &str) -> Vec<u32> {
    let from_digit = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let dotted = from_digit.split(|c: char| !c.is_ascii_digit() && c != '.').next();
    dotted.unwrap_or_default().split('.').map_while(|part| part.parse().ok()).collect()
}

fn locked_version<'lock>(lock: &'lock str, package: &str) -> Option<&'lock str> {
    lock.split_once(&format!("name = \"{package}\""))?.1.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        assert_eq!(numbers("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(numbers("wasm-bindgen 0.2.132 (1a2b3c)"), [0, 2, 132]);
        assert!(numbers("v20.9.0") < numbers("20.19"));
        assert!(numbers("trunk 0.22.0-beta.1") > numbers("0.21.14"));
    }

    #[test]
    fn the_locked_version_is_that_of_the_exact_package() {
        let lock = "name = \"a-b\"\r\nversion = \"1.0\"\r\nname = \"a\"\r\nversion = \"2.0\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("2.0"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
