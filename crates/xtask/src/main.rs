//! `cargo xtask`: builds, serves, tests and packages Mindmap, installing the tools it lacks.

mod build;
mod checks;
mod engine;
mod model;
mod package;
mod run;
mod serve;
mod shell;
mod tools;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Result, bail};

use crate::build::Edition;

const USAGE: &str = "\
Usage: cargo xtask <command>

  run [--port <number>] [--model [<name or file>]]
                               Build the optimised app and serve it on http://localhost:5181/,
                               with an open model on this computer as its coach if you ask
  build                        Write the same app to dist/
  test                         Run the lints, the native tests and the browser tests
  lint                         Run the lints alone
  browser [--debug] [--production] [<Playwright arguments>]
                               Build one site and run browser tests on it
  bench [<arguments>]          Build the optimised app and measure it
  package [--ungated]          Build, verify and archive the production or self-hosted site
  verify [--ungated] <folder>  Check a built site against the MINDMAP_* settings";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match dispatch(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[&str]) -> Result<()> {
    let shell = &shell::open()?;
    match arguments {
        ["run", rest @ ..] => run::run(shell, rest),
        ["build"] => build::site(shell, Edition::Ungated, "dist").map(drop),
        ["test"] => checks::all(shell),
        ["lint"] => checks::lint(shell),
        ["browser", rest @ ..] => checks::browser(shell, rest),
        ["bench", rest @ ..] => checks::bench(shell, rest),
        ["package"] => package::archive(shell, Edition::Production),
        ["package", "--ungated"] => package::archive(shell, Edition::Ungated),
        ["verify", "--ungated", folder] => package::verify(Path::new(folder), Edition::Ungated),
        ["verify", folder] if !folder.starts_with('-') => {
            package::verify(Path::new(folder), Edition::Production)
        }
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}
