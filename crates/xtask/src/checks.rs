//! Lints, tests and benchmarks.

use std::{process::Command, thread};

use anyhow::{Result, ensure};
use mindmap_build::NPM;
use xshell::{Shell, cmd};

use crate::{
    build::{self, Edition, Profile},
    shell::progress,
    tools,
};

/// The shell runs only as wasm and is linted as such, so Leptos is never compiled natively.
const NATIVE: [&str; 4] =
    ["--workspace", "--exclude=mindmap", "--features=mindmap-build/hook", "--locked"];

pub fn all(shell: &Shell) -> Result<()> {
    prepare_browser(shell)?;
    tools::for_building(shell, Profile::Release)?;
    lint_text(shell)?;

    // Much of an optimised build uses one core, so the native checks run beside it.
    let site = |edition| build::test_site(shell, edition, Profile::Release).map(Command::from);
    let builds = [site(Edition::Ungated)?, site(Edition::Production)?];
    progress("Building both sites in the background");
    let sites = thread::spawn(|| builds.into_iter().try_for_each(run_quietly));
    let native = clippy(shell).and_then(|()| Ok(cmd!(shell, "cargo test {NATIVE...}").run()?));
    progress("Waiting for the sites");
    native.and(sites.join().expect("building does not panic"))?;

    npm(shell, "test", &[])?;
    progress("Every check passed");
    Ok(())
}

pub fn lint(shell: &Shell) -> Result<()> {
    tools::wasm_target(shell)?;
    tools::node_packages(shell, "tests")?;
    tools::node_packages(shell, "web")?;
    lint_text(shell)?;
    clippy(shell)
}

/// The lints that compile nothing.
fn lint_text(shell: &Shell) -> Result<()> {
    tools::rust_linters(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "leptosfmt --check --quiet src").run()?;
    npm(shell, "lint", &[])?;
    if tools::actionlint(shell)? {
        cmd!(shell, "actionlint").run()?;
    } else {
        progress("The workflows were not checked: neither actionlint nor micromamba is on PATH");
    }
    Ok(())
}

fn clippy(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo clippy {NATIVE...} --all-targets -- -D warnings").run()?;
    let wasm = ["--target=wasm32-unknown-unknown", "--locked"];
    cmd!(shell, "cargo clippy {wasm...} --features ungated -- -D warnings").run()?;
    // Code that only a production build compiles is linted too.
    cmd!(shell, "cargo clippy {wasm...} -- -D warnings --cfg gated --cfg production").run()?;
    Ok(())
}

/// Builds one site and runs its tests. Arguments other than our two flags go to Playwright.
pub fn browser(shell: &Shell, arguments: &[&str]) -> Result<()> {
    let (flags, mut rest): (Vec<&str>, Vec<&str>) =
        arguments.iter().partition(|argument| matches!(**argument, "--debug" | "--production"));
    let profile = if flags.contains(&"--debug") { Profile::Debug } else { Profile::Release };
    let edition =
        if flags.contains(&"--production") { Edition::Production } else { Edition::Ungated };
    prepare_browser(shell)?;
    tools::for_building(shell, profile)?;
    build::test_site(shell, edition, profile)?.run()?;
    let project = format!("--project={}", edition.name());
    rest.push(&project);
    rest.extend((profile == Profile::Debug).then_some("--grep-invert=@optimised"));
    npm(shell, "test", &rest)
}

pub fn bench(shell: &Shell, arguments: &[&str]) -> Result<()> {
    prepare_browser(shell)?;
    tools::for_building(shell, Profile::Release)?;
    build::test_site(shell, Edition::Ungated, Profile::Release)?.run()?;
    npm(shell, "bench", arguments)
}

fn prepare_browser(shell: &Shell) -> Result<()> {
    tools::node_packages(shell, "tests")?;
    npm(shell, "install-browser", &[])
}

fn npm(shell: &Shell, script: &str, arguments: &[&str]) -> Result<()> {
    let _tests = shell.push_dir("tests");
    Ok(cmd!(shell, "{NPM} run --silent {script} -- {arguments...}").run()?)
}

/// Shows what a build printed only if it fails.
fn run_quietly(mut build: Command) -> Result<()> {
    let output = build.output()?;
    let printed = [output.stdout, output.stderr].concat();
    ensure!(output.status.success(), "a build failed:\n{}", String::from_utf8_lossy(&printed));
    Ok(())
}
