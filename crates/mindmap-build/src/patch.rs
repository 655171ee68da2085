//! The only code that edits what another tool generated.
//!
//! wasm-bindgen's script imports the splitter's. As a file that would keep the wasm waiting on every
//! visit, so it gets the loaders in `web/wasm.js` instead. This depends on the script's exact text:
//! the manifests pin both tools, and a script of another shape fails the build.

use anyhow::{Context, Result, ensure};

/// The names under which the two would import each other.
pub const BINDINGS: &str = "./app.js";
pub const CHUNKS: &str = "./chunks.js";

/// A script that imports nothing, and defines `init`.
pub fn without_imports(bindings: &str) -> Result<String> {
    ensure!(bindings.contains("function __wbg_init("), "wasm-bindgen wrote no `__wbg_init`");
    let lines: Vec<String> = bindings.lines().map(replace_import).collect::<Result<_>>()?;
    Ok(lines.join("\n") + "\nconst init = __wbg_init;")
}

fn replace_import(line: &str) -> Result<String> {
    let Some(import) = line.strip_prefix("import ") else { return Ok(line.to_owned()) };
    let name = import.strip_prefix("* as ").and_then(|rest| rest.split(' ').next());
    let name = name.filter(|_| import.contains(CHUNKS));
    let name = name.with_context(|| format!("the page cannot hold `{line}`"))?;
    Ok(format!("const {name} = chunkLoaders(initSync);"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const INIT: &str = "async function __wbg_init(input) {}";

    #[test]
    fn the_splitters_script_gives_way_to_our_loaders() {
        let bindings = format!("import * as import1 from \"./chunks.js\"\n{INIT}");
        let script = without_imports(&bindings).unwrap();
        assert!(script.starts_with("const import1 = chunkLoaders(initSync);"), "{script}");
    }

    #[test]
    fn a_script_of_another_shape_is_refused() {
        for line in ["import * as x from './snippet.js'", "import { load_a } from './chunks.js'"] {
            assert!(without_imports(&format!("{line}\n{INIT}")).is_err(), "{line}");
        }
        assert!(without_imports("function start() {}").is_err());
    }
}
