//! Checks the build-time settings, decides whether this build is gated, and lists its languages.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use mindmap_build::{Access, Build, Config, VARIABLES, read_catalogues};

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
    write_languages().expect("locales/ is readable");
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

/// Writes the list of languages, for Settings.
fn write_languages() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let catalogues = read_catalogues(Path::new("locales"))?;
    let named = catalogues.iter().filter_map(|(tag, source)| {
        Some((tag, source.lines().find_map(|line| line.strip_prefix("language-name = "))?))
    });
    Ok(fs::write(out.join("languages.rs"), format!("{:?}", named.collect::<Vec<_>>()))?)
}
