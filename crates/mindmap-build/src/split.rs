//! Splits an optimised app into a first load and the chunks that `src/runtime/on_demand.rs`
//! names.
//!
//! Trunk cannot do this, and it must happen before wasm-bindgen runs. So this starts again from
//! the compiler's output, and replaces the two files that Trunk made with a folder of its own.

use std::{ffi::OsStr, fs, path::Path};

use anyhow::{Context, Result};
use wasm_split_cli_support::{Options, transform};

use crate::patch::{self, BINDINGS, CHUNKS};
use crate::tools;

const OPTIMISE: [&str; 12] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--quiet",
    // Only a stack that is about to overflow reaches the first kilobyte.
    "--low-memory-unused",
    // This takes in the stubs through which one chunk calls another.
    "--always-inline-max-function-size=6",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    // Brotli does better with look-alike functions left whole and side by side.
    "--one-caller-inline-max-function-size=0",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
];

/// Splits the app that Trunk called `name`, and returns a script that defines its `init`. A build
/// with no chunks is left as it is.
pub fn split(staging: &Path, name: &str) -> Result<Option<String>> {
    let (script, wasm) = (format!("{name}.js"), format!("{name}_bg.wasm"));
    if !fs::read_to_string(staging.join(&script))?.contains("__wasm_split") {
        return Ok(None);
    }

    // Trunk's name holds a hash of the whole app, so no cache can mix the chunks of two builds.
    let folder = staging.join(name);
    let (compiled, unbound) = (fs::read(compiler_output()?)?, folder.join("app.wasm"));
    let mut options = Options::new(&compiled);
    (options.output_dir, options.main_out_path) = (&folder, &unbound);
    (options.link_name, options.main_module) = (CHUNKS, BINDINGS);
    let chunks =
        transform(options).map_err(|error| anyhow::anyhow!("could not split: {error:?}"))?;

    let flags = ["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle"];
    let files = [OsStr::new("--out-dir"), folder.as_ref(), unbound.as_ref()];
    tools::run("wasm-bindgen", &[&flags.map(OsStr::new)[..], &files].concat())?;
    for module in chunks.split_modules.iter().chain([&folder.join("app_bg.wasm")]) {
        let files = [module.as_ref(), OsStr::new("-o"), module.as_ref()];
        tools::run("wasm-opt", &[&OPTIMISE.map(OsStr::new)[..], &files].concat())?;
    }
    [unbound, staging.join(&script), staging.join(&wasm)].iter().try_for_each(fs::remove_file)?;

    let take = |file| -> Result<String> {
        let text = fs::read_to_string(folder.join(file))?;
        fs::remove_file(folder.join(file))?;
        Ok(text)
    };
    patch::join(&take(BINDINGS)?, &take(CHUNKS)?, name).map(Some)
}

/// This program was built beside it, in `<target>/debug`.
fn compiler_output() -> Result<std::path::PathBuf> {
    let program = std::env::current_exe()?;
    let target = program.ancestors().nth(2).context("the hook is not in a target folder")?;
    Ok(target.join("wasm32-unknown-unknown/release/mindmap.wasm"))
}
