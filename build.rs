//! Checks the build-time settings and decides whether this build is gated.

use std::{env, process::ExitCode};

use mindmap_build::{Access, Build, Config, VARIABLES};

fn main() -> ExitCode {
    println!("cargo::rustc-check-cfg=cfg(gated, production)");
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
    if let Some(backend) = &config.backend {
        println!("cargo::rustc-env=MINDMAP_BACKEND_URL={backend}");
    }
    println!("cargo::rustc-env=MINDMAP_BUILD_STAMP={}", config.stamp());
    ExitCode::SUCCESS
}
