//! Splits an optimised app into a first load and the chunks that `src/on_demand.rs` names.
//!
//! Trunk cannot do this, and it must happen before wasm-bindgen runs. So this starts again from
//! the compiler's output, and replaces the two files that Trunk made with a folder of its own.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_split_cli_support::{Options, transform};

const LOADER: &str = "chunks.js";
const OPTIMISE: [&str; 7] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--quiet",
    "-Oz",
    // Brotli does better with look-alike functions left whole and side by side.
    "--one-caller-inline-max-function-size=0",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
];

/// Does nothing to a build that has no chunks.
pub fn split(staging: &Path) -> Result<()> {
    let page = fs::read_to_string(staging.join("index.html"))?;
    let name = page.split("./").find_map(|rest| rest.split_once("_bg.wasm")).map(|(name, _)| name);
    let name = name.context("index.html names no wasm file")?;
    let (script, wasm) = (format!("{name}.js"), format!("{name}_bg.wasm"));
    if !fs::read_to_string(staging.join(&script))?.contains("__wasm_split") {
        return Ok(());
    }

    // Trunk's name holds a hash of the whole app, so no cache can mix the chunks of two builds.
    let folder = staging.join(name);
    let (compiled, unbound) = (fs::read(compiler_output()?)?, folder.join("app.wasm"));
    let mut options = Options::new(&compiled);
    (options.output_dir, options.main_out_path) = (&folder, &unbound);
    let link = format!("./{LOADER}");
    (options.link_name, options.main_module) = (&link, "./app.js");
    let chunks =
        transform(options).map_err(|error| anyhow::anyhow!("could not split: {error:?}"))?;

    let flags = ["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle"];
    run(Command::new("wasm-bindgen").args(flags).arg("--out-dir").args([&folder, &unbound]))?;
    for module in chunks.split_modules.iter().chain([&folder.join("app_bg.wasm")]) {
        run(Command::new("wasm-opt").args(OPTIMISE).arg(module).arg("-o").arg(module))?;
    }
    [unbound, staging.join(&script), staging.join(&wasm)].iter().try_for_each(fs::remove_file)?;

    let preload = format!(r#"<link rel="modulepreload" href="./{name}/{LOADER}"></head>"#);
    let page = page
        .replace(&wasm, &format!("{name}/app_bg.wasm"))
        .replace(&script, &format!("{name}/app.js"))
        .replacen("</head>", &preload, 1);
    Ok(fs::write(staging.join("index.html"), page)?)
}

/// This program was built beside it, in `<target>/debug`.
fn compiler_output() -> Result<std::path::PathBuf> {
    let program = std::env::current_exe()?;
    let target = program.ancestors().nth(2).context("the hook is not in a target folder")?;
    Ok(target.join("wasm32-unknown-unknown/release/mindmap.wasm"))
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    ensure!(
        command.status().with_context(|| format!("could not run {name}"))?.success(),
        "{name} failed"
    );
    Ok(())
}
