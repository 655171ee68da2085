//! Builds copies of the crate under test, each with one check weakened, to show that a test notices.
//! The tests of `mindmap-storage` use this file too.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// What is lost, the file under `src/`, the check, and what takes its place.
pub type Weakening = [&'static str; 4];

const CRATE: &str = env!("CARGO_MANIFEST_DIR");
const PACKAGE: &str = env!("CARGO_PKG_NAME");

pub fn check_names(weakenings: &[Weakening]) {
    for [lost, file, check, _] in weakenings {
        let source = fs::read_to_string(Path::new(CRATE).join("src").join(file)).unwrap();
        assert_eq!(source.matches(check).count(), 1, "{lost}");
    }
}

/// `arguments` have `cargo test` run one test, which prints a line with `failure` when it fails.
pub fn check_caught(weakenings: &[Weakening], arguments: &str, failure: &str) -> io::Result<()> {
    let workspace = Path::new(CRATE).join("../..");
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("weakened").join(PACKAGE);
    // The tests of each use the other.
    for member in ["crates/mindmap-core", "crates/mindmap-storage"] {
        copy_tree(&workspace.join(member), &copy.join(member))?;
    }
    fs::copy(workspace.join("Cargo.lock"), copy.join("Cargo.lock"))?;
    let manifest = fs::read_to_string(workspace.join("Cargo.toml"))?;
    fs::write(copy.join("Cargo.toml"), &manifest[manifest.find("[workspace]").unwrap()..])?;

    let report = || -> io::Result<String> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["test", "--offline", "--package", PACKAGE])
            .args(arguments.split(' '))
            .current_dir(&copy)
            .env("CARGO_TARGET_DIR", copy.join("target"));
        Ok(String::from_utf8_lossy(&cargo.output()?.stdout).into_owned())
    };
    assert!(report()?.contains("ok. 1 passed"), "the unchanged copy must pass");
    let mut missed = Vec::new();
    for [lost, file, check, weaker] in weakenings {
        let path = copy.join("crates").join(PACKAGE).join("src").join(file);
        let source = fs::read_to_string(&path)?;
        fs::write(&path, source.replace(check, weaker))?;
        match report()?.lines().find(|line| line.contains(failure)) {
            Some(line) => println!("{lost}: {line}"),
            None => missed.push(lost),
        }
        fs::write(&path, source)?;
    }
    assert!(missed.is_empty(), "not caught: {missed:?}");
    Ok(())
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        return fs::write(to, fs::read(from)?);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.flatten().try_for_each(|it| copy_tree(&it.path(), &to.join(it.file_name())))
}
