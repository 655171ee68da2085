//! Runs programs from the project's root, with the installed tools on their `PATH`.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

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

pub struct Shell {
    path: OsString,
}

impl Shell {
    pub fn new() -> Self {
        Self { path: env::var_os("PATH").unwrap_or_default() }
    }

    /// Makes the programs in `folder` win over all others.
    pub fn prefer(&mut self, folder: PathBuf) -> Result<()> {
        self.path = env::join_paths([folder].into_iter().chain(env::split_paths(&self.path)))?;
        Ok(())
    }

    /// A command from words separated by spaces. Anything that may hold one is added with `arg`.
    pub fn command(&self, line: &str) -> Result<Command> {
        let mut words = line.split(' ');
        let name = words.next().unwrap_or_default();
        let program = which::which_in(name, Some(&self.path), root())
            .with_context(|| format!("`{name}` is not on PATH"))?;
        let mut command = Command::new(program);
        // `CARGO` names the cargo that started us, which may belong to another toolchain.
        command.args(words).current_dir(root()).env("PATH", &self.path).env_remove("CARGO");
        Ok(command)
    }

    pub fn has(&self, program: &str) -> bool {
        self.command(program).is_ok()
    }

    /// What a command prints, if it succeeds.
    pub fn output(&self, line: &str) -> Option<String> {
        let output = self.command(line).ok()?.output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn run(&self, line: &str) -> Result<()> {
        progress(line);
        self.command(line)?.run()
    }
}

pub trait Run {
    /// Runs to the end in view of the user, and fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let program = Path::new(self.get_program()).file_stem().unwrap_or_default();
        let words = [program].into_iter().chain(self.get_args());
        let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let status = self.status().with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status}); its output is above");
        Ok(())
    }
}
