//! The scripts that start a split app. The page holds them, since each file to fetch would keep
//! the wasm waiting.

use anyhow::{Result, ensure};

/// The names under which the two import each other.
pub const BINDINGS: &str = "./app.js";
pub const CHUNKS: &str = "./chunks.js";

/// A script for the top of the page, which asks for the wasm at `path` before anything else. The
/// service worker's copy is taken straight from its cache, which is quicker than asking the worker.
pub fn request(path: &str) -> String {
    format!(
        r#"const wasmFile = (async (path) =>
  (navigator.serviceWorker?.controller && (await caches.match(path, {{ ignoreVary: true }}))) || fetch(path)
)("./{path}");"#
    )
}

/// A script that starts the app in `folder`, from wasm-bindgen's script and the splitter's.
pub fn join(bindings: &str, chunks: &str, folder: &str) -> Result<String> {
    let loaders = chunks.split("export const ").skip(1).filter_map(|rest| rest.split(' ').next());
    let loaders = loaders.collect::<Vec<_>>().join(", ");
    let link = |line: &str| match line.trim().strip_prefix("import ") {
        Some(import) if import.contains(BINDINGS) => String::new(),
        Some(import) if import.contains(CHUNKS) => {
            let name = import.split(' ').nth(2).unwrap_or_default();
            format!("const {name} = {{ {loaders} }};")
        }
        _ => line.trim().replace("import.meta.url", "folder"),
    };
    let lines: Vec<_> = chunks.lines().chain(bindings.lines()).map(link).collect();
    let script = lines.join("\n");
    ensure!(
        !lines.iter().any(|it| it.starts_with("import ")),
        "a generated script imports a file of its own"
    );
    ensure!(!script.contains("</script"), "a generated script would end its own element");
    let start = "await __wbg_init({ module_or_path: wasmFile });";
    Ok(format!("const folder = new URL('./{folder}/', location);\n{script}\n{start}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scripts_reach_each_other_without_imports() {
        let chunks = "import { initSync } from \"./app.js\";\n\
                      export const load_a = new URL('a', import.meta.url);\nexport const load_b = 1;";
        let script = join("import * as import1 from \"./chunks.js\"", chunks, "app-1").unwrap();
        assert!(script.contains("const import1 = { load_a, load_b };"), "{script}");
        assert!(script.contains("new URL('a', folder)") && !script.contains("initSync"));
    }

    #[test]
    fn a_script_that_the_page_cannot_hold_is_refused() {
        assert!(join("import x from './snippet.js'", "", "app-1").is_err());
        assert!(join("'</script>'", "", "app-1").is_err());
    }
}
