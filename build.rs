//! Checks the build-time settings, decides whether this build is gated, and lists its languages.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use mindmap_build::{Access, Build, Config, VARIABLES};

fn main() -> ExitCode {
    println!("cargo::rustc-check-cfg=cfg(gated, production, split)");
    for name in VARIABLES {
        println!("cargo::rerun-if-env-changed={name}");
    }

    let build = Build {
        release: env::var("PROFILE").as_deref() != Ok("debug"),
        ungated: env::var_os("CARGO_FEATURE_UNGATED").is_some(),
    };
    let config = match Config::from_environment(build) {
        Ok(config) => config,
        Err(error) => {
            println!("cargo::error={error}");
            return ExitCode::FAILURE;
        }
    };

    if config.access != Access::Open {
        println!("cargo::rustc-cfg=gated");
    }
    if config.access == Access::Production {
        println!("cargo::rustc-cfg=production");
    }
    list_languages().expect("locales/ is readable");
    if build.release && env::var_os("CARGO_CFG_TARGET_ARCH").is_some_and(|it| it == "wasm32") {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    if let Some(backend) = &config.backend {
        println!("cargo::rustc-env=MINDMAP_BACKEND_URL={backend}");
    }
    println!("cargo::rustc-env=MINDMAP_BUILD_STAMP={}", config.stamp());
    ExitCode::SUCCESS
}

fn list_languages() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var_os("OUT_DIR").unwrap_or_default();
    let mut languages = Vec::new();
    for file in fs::read_dir("locales")? {
        let path = file?.path();
        let source = fs::read_to_string(&path)?;
        let tag = path.file_stem().unwrap_or_default().display().to_string();
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        languages.extend(name.map(|name| (tag, name.to_owned())));
    }
    languages.sort();
    fs::write(Path::new(&out).join("languages.rs"), format!("{languages:?}"))
}
