//! The shell's folders import one way only, and the app's areas form no cycle.

use std::{collections::BTreeSet, path::Path};

use mindmap_build::Site;

/// Each may use only those after it.
const LAYERS: [&str; 5] = ["layout", "views", "widgets", "runtime", "platform"];

#[test]
fn the_shell_imports_one_way() {
    let sources = Site::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src")).unwrap();
    let files = sources.files.iter().filter(|(file, _)| *file != "main.rs");
    let faults: Vec<_> =
        files.flat_map(|(file, source)| faults(file, str::from_utf8(source).unwrap())).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_apps_areas_form_no_cycle() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../mindmap-app/src");
    let sources = Site::read(&folder).unwrap();
    let mut imports = BTreeSet::new();
    for (file, source) in &sources.files {
        let module = module_of(file);
        let paths = paths_in(str::from_utf8(source).unwrap(), &module);
        let used = paths.into_iter().filter_map(|path| path.first().copied());
        imports.extend(used.filter(|&area| area != module[0]).map(|area| (module[0], area)));
    }
    assert!(imports.contains(&("workspace", "map")));
    // What is left once no area can be peeled off, for want of imports of its own, is a cycle.
    while let Some(&leaf) =
        imports.iter().find(|(_, used)| imports.iter().all(|(user, _)| user != used))
    {
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "{imports:#?}");
}

#[test]
fn each_way_of_writing_a_wrong_import_is_found() {
    for (file, source, count) in [
        (
            "views/map/mod.rs",
            "use crate::{runtime::{read, model},\n widgets}; super::map::draw()",
            0,
        ),
        ("layout/mod.rs", "use crate::views::{chat, map};", 0),
        ("views/map/mod.rs", "use crate::views::{chat, map::cards, draft::Draft};", 2),
        ("views/map/cards.rs", "view! { {super::super::chat::message()} }", 1),
        ("views/notice.rs", "use super::chat;", 1),
        ("views/map/mod.rs", "use crate::platform::{self, storage};", 1),
        ("widgets/menu.rs", "use mindmap_storage::ProjectId;", 1),
        ("runtime/mod.rs", "use crate::{platform, layout::Page};", 1),
        ("elsewhere/mod.rs", "", 1),
    ] {
        assert_eq!(faults(file, source).len(), count, "{file}: {source}");
    }
}

fn faults(file: &str, source: &str) -> Vec<String> {
    let module = module_of(file);
    if !LAYERS.contains(&module[0]) {
        return vec![format!("{file} is in no layer")];
    }
    let wrong = paths_in(source, &module).into_iter().filter(|path| !may_use(&module, path));
    wrong.map(|path| format!("{file} uses {}", path.join("::"))).collect()
}

fn module_of(file: &str) -> Vec<&str> {
    file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect()
}

fn paths_in<'a>(source: &'a str, module: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut paths = Vec::new();
    for root in ["crate::", "super::", "mindmap_storage::"] {
        let starts = source.match_indices(root).map(|(start, _)| start);
        for start in starts.filter(|&start| !source[..start].ends_with("::")) {
            read_paths(&mut &source[start..], module.to_vec(), &mut paths);
        }
    }
    paths
}

fn may_use(module: &[&str], path: &[&str]) -> bool {
    let depth = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    match (module, path) {
        (_, ["mindmap_storage", ..] | ["platform", "storage", ..]) => {
            depth(module[0]) >= depth("runtime")
        }
        (["views", view, ..], ["views", rest @ ..]) => rest.first() == Some(view),
        _ => path.first().is_some_and(|layer| depth(layer) >= depth(module[0])),
    }
}

/// Reads the paths at the start of `text`, such as `super::{a, b::c}`, as seen from `path`.
fn read_paths<'a>(text: &mut &'a str, mut path: Vec<&'a str>, paths: &mut Vec<Vec<&'a str>>) {
    if text.starts_with('{') {
        while !text.starts_with('}') {
            *text = text[1..].trim_start();
            read_paths(text, path.clone(), paths);
            *text = text.trim_start_matches(|c| c != ',' && c != '}');
        }
        *text = &text[1..];
        return;
    }
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    match &text[..text.len() - rest.len()] {
        "" if rest.starts_with('}') => return,
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        name @ "mindmap_storage" => path = vec![name],
        name => path.push(name),
    }
    *text = rest.strip_prefix("::").unwrap_or(rest);
    if rest.starts_with("::") { read_paths(text, path, paths) } else { paths.push(path) }
}
