//! Checks the build-time settings and decides whether this build is gated.

use std::env;
use std::process::{Command, ExitCode};

use mindmap_build::{Access, Build, Config, VARIABLES};

fn main() -> ExitCode {
    println!("cargo::rustc-check-cfg=cfg(gated, production, split)");
    println!("cargo::rerun-if-env-changed=PATH");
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
    if build.release {
        configure_splitting();
    }
    if let Some(backend) = &config.backend {
        println!("cargo::rustc-env=MINDMAP_BACKEND_URL={backend}");
    }
    println!("cargo::rustc-env=MINDMAP_BUILD_STAMP={}", config.stamp());
    ExitCode::SUCCESS
}

/// Trunk keeps the tools that it downloads to itself, so the splitting hook needs them on PATH.
fn configure_splitting() {
    let is_present = |tool| Command::new(tool).arg("--version").output().is_ok();
    if is_present("wasm-bindgen") && is_present("wasm-opt") {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    } else {
        println!(
            "cargo::warning=the app loads in one heavy piece unless wasm-bindgen and wasm-opt are on PATH"
        );
    }
}
