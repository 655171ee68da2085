//! The only code that edits what another tool generated.
//!
//! wasm-bindgen and the splitter each write a script, and the two import one another. As files
//! they would keep the wasm waiting on every visit, so they are joined into one for the page to
//! hold. This depends on their exact text: the manifests pin both tools, and a script of another
//! shape fails the build.

use anyhow::{Context, Result, ensure};

/// The names under which the two import each other.
pub const BINDINGS: &str = "./app.js";
pub const CHUNKS: &str = "./chunks.js";

/// A script that defines `init` for the app whose files are in `folder`.
pub fn join(bindings: &str, chunks: &str, folder: &str) -> Result<String> {
    ensure!(bindings.contains("function __wbg_init("), "wasm-bindgen wrote no `__wbg_init`");
    let loaders = chunks.split("export const ").skip(1).filter_map(|rest| rest.split(' ').next());
    let loaders = loaders.collect::<Vec<_>>().join(", ");
    ensure!(!loaders.is_empty(), "the splitter's script exports no loader");

    let mut script = format!("const folder = new URL('./{folder}/', location);\n");
    for line in chunks.lines().chain(bindings.lines()).map(str::trim) {
        script += &link(line, &loaders)?;
        script.push('\n');
    }
    ensure!(!script.contains("</script"), "a generated script would end its own element");
    Ok(script + "const init = __wbg_init;")
}

/// One line of either script, as it must read once the two share a scope.
fn link(line: &str, loaders: &str) -> Result<String> {
    match line.strip_prefix("import ") {
        None => Ok(line.replace("import.meta.url", "folder")),
        Some(import) if import.contains(BINDINGS) => Ok(String::new()),
        Some(import) => {
            let name = import.strip_prefix("* as ").and_then(|rest| rest.split(' ').next());
            let name = name.filter(|_| import.contains(CHUNKS));
            let name = name.with_context(|| format!("the page cannot hold `{line}`"))?;
            Ok(format!("const {name} = {{ {loaders} }};"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INIT: &str = "async function __wbg_init(input) {}";
    const LOADERS: &str = "import { initSync } from \"./app.js\";\n\
        export const load_a = new URL('a', import.meta.url);\nexport const load_b = 1;";

    #[test]
    fn the_scripts_reach_each_other_without_imports() {
        let bindings = format!("import * as import1 from \"./chunks.js\"\n{INIT}");
        let script = join(&bindings, LOADERS, "app-1").unwrap();
        assert!(script.contains("const import1 = { load_a, load_b };"), "{script}");
        assert!(script.contains("new URL('a', folder)") && !script.contains("initSync"));
    }

    #[test]
    fn a_script_of_another_shape_is_refused() {
        for line in [
            "import * as x from './snippet.js'",
            "import { load_a } from './chunks.js'",
            "'</script>'",
        ] {
            assert!(join(&format!("{line}\n{INIT}"), LOADERS, "app-1").is_err(), "{line}");
        }
        assert!(join("function start() {}", LOADERS, "app-1").is_err());
        assert!(join(INIT, "export function load_a() {}", "app-1").is_err());
    }
}
