//! Lints, tests and benchmarks.

use anyhow::Result;

use crate::{
    build::{self, Edition, Profile},
    shell::{Run, Shell, progress, root},
    tools,
};

pub fn all(shell: &mut Shell) -> Result<()> {
    prepare_browser(shell)?;
    lint(shell)?;
    shell.run("cargo test --workspace --features mindmap-build/hook --locked")?;
    let ungated = build::test_site(shell, Edition::Ungated, Profile::Release)?;
    let production = build::test_site(shell, Edition::Production, Profile::Release)?;
    npm(shell, "test", &[])?;
    [ungated, production].iter().try_for_each(build::check_weight)?;
    progress("Every check passed");
    Ok(())
}

pub fn lint(shell: &mut Shell) -> Result<()> {
    tools::wasm_target(shell)?;
    tools::rust_linters(shell)?;
    tools::node_packages(shell)?;
    shell.run("cargo fmt --all --check")?;
    shell.run("cargo clippy --workspace --all-targets --features mindmap-build/hook --locked -- -D warnings")?;
    let clippy_wasm = "cargo clippy --target wasm32-unknown-unknown --locked";
    shell.run(&format!("{clippy_wasm} --features ungated -- -D warnings"))?;
    // Code that only a production build compiles is linted too.
    shell.run(&format!("{clippy_wasm} -- -D warnings --cfg gated --cfg production"))?;
    npm(shell, "lint", &[])?;
    if tools::actionlint(shell)? {
        shell.run("actionlint")?;
    } else {
        progress("The workflows were not checked: neither actionlint nor micromamba is on PATH");
    }
    Ok(())
}

/// Builds one site and runs its tests. Arguments other than our two flags go to Playwright.
pub fn browser(shell: &mut Shell, arguments: &[&str]) -> Result<()> {
    let (flags, mut rest): (Vec<&str>, Vec<&str>) =
        arguments.iter().partition(|argument| matches!(**argument, "--debug" | "--production"));
    let profile = if flags.contains(&"--debug") { Profile::Debug } else { Profile::Release };
    let edition =
        if flags.contains(&"--production") { Edition::Production } else { Edition::Ungated };
    prepare_browser(shell)?;
    build::test_site(shell, edition, profile)?;
    let project = format!("--project={}", edition.name());
    rest.push(&project);
    npm(shell, "test", &rest)
}

pub fn bench(shell: &mut Shell, arguments: &[&str]) -> Result<()> {
    prepare_browser(shell)?;
    build::test_site(shell, Edition::Ungated, Profile::Release)?;
    npm(shell, "bench", arguments)
}

fn prepare_browser(shell: &Shell) -> Result<()> {
    tools::node_packages(shell)?;
    npm(shell, "install-browser", &[])
}

fn npm(shell: &Shell, script: &str, arguments: &[&str]) -> Result<()> {
    progress(&format!("npm run {script}"));
    let mut npm = shell.command(&format!("npm run --silent {script} --"))?;
    npm.args(arguments).current_dir(root().join("tests")).run()
}
