//! Splits an optimised app into a first load and the chunks that `src/runtime/on_demand.rs`
//! names.
//!
//! Trunk cannot do this, and it must happen before wasm-bindgen runs. So this starts again from
//! the compiler's output, and replaces the two files that Trunk made with a folder of its own.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use wasm_encoder::{CustomSection, Section};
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

/// A module of at most this many bytes costs more as a request than as weight.
const SMALL: usize = 20_000;

/// The parts of a built app that the page needs to start it.
pub struct App {
    /// A script that defines `init`.
    pub bindings: String,
    /// The path of the first wasm.
    pub wasm: String,
    /// Each chunk's modules, some of which it shares. One is the path of a file, or else the name of
    /// a custom section of the first wasm.
    pub chunks: BTreeMap<String, Vec<String>>,
}

/// Splits the app that Trunk called `name`. A build with no chunks is left as it is.
pub fn split(staging: &Path, name: &str) -> Result<App> {
    let (script, wasm) = (format!("{name}.js"), format!("{name}_bg.wasm"));
    if !fs::read_to_string(staging.join(&script))?.contains("__wasm_split") {
        let bindings = format!(r#"import init from "./{script}";"#);
        return Ok(App { bindings, wasm, chunks: BTreeMap::new() });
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
    let first = folder.join("app_bg.wasm");
    for module in chunks.split_modules.iter().chain([&first]) {
        let files = [module.as_ref(), OsStr::new("-o"), module.as_ref()];
        tools::run("wasm-opt", &[&OPTIMISE.map(OsStr::new)[..], &files].concat())?;
    }
    let bindings = patch::without_imports(&fs::read_to_string(folder.join(BINDINGS))?)?;
    let scripts = [folder.join(BINDINGS), folder.join(CHUNKS), staging.join(&script)];
    scripts.iter().chain([&unbound, &staging.join(&wasm)]).try_for_each(fs::remove_file)?;

    let embedded = embed_small(&chunks.split_modules, &first)?;
    let path = |stem: &String| match embedded.contains(stem) {
        true => stem.clone(),
        false => format!("{name}/{stem}.wasm"),
    };
    let chunks = chunks.prefetch_map.into_iter();
    Ok(App {
        bindings,
        wasm: format!("{name}/app_bg.wasm"),
        chunks: chunks.map(|(chunk, stems)| (chunk, stems.iter().map(path).collect())).collect(),
    })
}

/// The splitter makes a module for each set of chunks that share code, and most are tiny. This moves
/// those into `first` as custom sections, and returns their names.
fn embed_small(modules: &[PathBuf], first: &Path) -> Result<Vec<String>> {
    let (mut wasm, mut names) = (fs::read(first)?, Vec::new());
    for module in modules {
        let data = fs::read(module)?;
        if data.len() <= SMALL {
            let name = module.file_stem().unwrap_or_default().to_string_lossy();
            CustomSection { name: name.clone(), data: data.into() }.append_to(&mut wasm);
            names.push(name.into_owned());
            fs::remove_file(module)?;
        }
    }
    fs::write(first, wasm)?;
    Ok(names)
}

/// This program was built beside it, in `<target>/debug`.
fn compiler_output() -> Result<PathBuf> {
    let program = std::env::current_exe()?;
    let target = program.ancestors().nth(2).context("the hook is not in a target folder")?;
    Ok(target.join("wasm32-unknown-unknown/release/mindmap.wasm"))
}
