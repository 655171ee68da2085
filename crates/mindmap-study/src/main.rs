//! Mindmap's command line for researchers.

mod eval;
mod summarize;

use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Play scripted writers against a model, and report how it did.
    ///
    /// An API key, if the server needs one, is read from MINDMAP_API_KEY.
    Eval(eval::Options),
    /// Check project files, and write participants.csv and proposals.csv.
    Summarize(summarize::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Eval(options) => eval::run(&options),
        Command::Summarize(options) => summarize::run(&options),
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
