//! Builds the app with Trunk, and weighs it.

use std::io;

use anyhow::{Result, ensure};
use brotli::enc::BrotliEncoderParams;
use mindmap_build::{Build, Config, Site, VARIABLES};

use crate::{
    shell::{Run, Shell, progress, root},
    tools,
};

/// The most that a browser may fetch before the app starts, in bytes after brotli.
const FIRST_LOAD_LIMIT: usize = 450_000;

/// The settings of the production site under test. tests/support/sites.ts routes this address.
const TEST_SETTINGS: [(&str, &str); 3] = [
    ("MINDMAP_BACKEND_URL", "https://backend.mindmap.test/api"),
    ("MINDMAP_OAUTH_CLIENT_ID", "writing-tools-mindmap"),
    // The tests show that this cannot open a production build.
    ("MINDMAP_REQUIRE_LAUNCH", "false"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edition {
    Ungated,
    Production,
}

impl Edition {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ungated => "ungated",
            Self::Production => "production",
        }
    }

    /// What the user's settings make of an optimised build.
    pub fn config(self) -> Result<Config> {
        Config::from_environment(Build { release: true, ungated: self == Self::Ungated })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
}

/// Builds with the user's settings into `folder`.
pub fn site(shell: &mut Shell, edition: Edition, profile: Profile, folder: &str) -> Result<Site> {
    // The build script would say the same, but only after the libraries have been compiled.
    edition.config()?;
    trunk(shell, edition, profile, folder)?.run()?;
    let site = Site::read(&root().join(folder))?;
    if profile == Profile::Release {
        weigh(&site)?;
    }
    Ok(site)
}

/// Builds the site that the browser tests load, whatever the user's settings.
pub fn test_site(shell: &mut Shell, edition: Edition, profile: Profile) -> Result<Site> {
    let folder = format!("target/sites/{}", edition.name());
    let mut trunk = trunk(shell, edition, profile, &folder)?;
    for name in VARIABLES {
        trunk.env_remove(name);
    }
    if edition == Edition::Production {
        trunk.envs(TEST_SETTINGS);
        if profile == Profile::Debug {
            trunk.env("MINDMAP_REQUIRE_LAUNCH", "true");
        }
    }
    trunk.run()?;
    Site::read(&root().join(folder))
}

fn trunk(
    shell: &mut Shell,
    edition: Edition,
    profile: Profile,
    folder: &str,
) -> Result<std::process::Command> {
    tools::for_building(shell)?;
    let download = if profile == Profile::Release { tools::wasm_opt(shell)? } else { None };
    progress(&format!("Building the {} app into {folder}", edition.name()));
    // Trunk makes only the last part of the path.
    std::fs::create_dir_all(root().join(folder))?;

    let mut trunk = shell.command("trunk build --skip-version-check --dist")?;
    trunk.arg(folder).envs(download.map(|release| ("TRUNK_TOOLS_WASM_OPT", release)));
    // Trunk refuses to start with the usual `NO_COLOR=1`.
    if std::env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    if profile == Profile::Release {
        trunk.arg("--release");
    }
    if edition == Edition::Ungated {
        trunk.args(["--features", "ungated"]);
    }
    Ok(trunk)
}

/// Fails if the first load is over its limit. Only the test command does: a heavy app still runs.
pub fn check_weight(site: &Site) -> Result<()> {
    check_first_load(site, FIRST_LOAD_LIMIT)
}

fn check_first_load(site: &Site, limit: usize) -> Result<()> {
    let total = weigh(site)?;
    let (weight, most) = (kilobytes(total), kilobytes(limit));
    ensure!(total <= limit, "the first load is {weight} with brotli, over the limit of {most}");
    Ok(())
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} kB", bytes as f64 / 1000.0)
}

/// Prints what a browser fetches before the app starts, and returns its bytes after brotli.
fn weigh(site: &Site) -> Result<usize> {
    progress("Weighing the first load");
    let mut total = 0;
    for (name, bytes) in site.first_load()? {
        let best = BrotliEncoderParams::default();
        let compressed = brotli::BrotliCompress(&mut bytes.as_slice(), &mut io::sink(), &best)?;
        println!("{:>10} {:>9} with brotli  {name}", kilobytes(bytes.len()), kilobytes(compressed));
        total += compressed;
    }
    println!("First load: {} with brotli, of {}", kilobytes(total), kilobytes(FIRST_LOAD_LIMIT));
    Ok(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_on_the_compressed_size() {
        let site = Site { files: [("index.html".into(), "map ".repeat(500).into())].into() };
        check_first_load(&site, 100).unwrap();
        assert!(check_first_load(&site, 5).unwrap_err().to_string().contains("over the limit"));
    }
}
