//! Builds the app with Trunk.

use anyhow::Result;
use mindmap_build::{Build, Config, Site, VARIABLES};
use xshell::{Cmd, Shell, cmd};

use crate::tools;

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

/// Builds the optimised app, with the user's settings, into `folder`.
pub fn site(shell: &Shell, edition: Edition, folder: &str) -> Result<Site> {
    // The build script would say the same, but only after the libraries have been compiled.
    edition.config()?;
    tools::for_building(shell, Profile::Release)?;
    trunk(shell, edition, Profile::Release, folder)?.run()?;
    Site::read(&shell.current_dir().join(folder))
}

/// The command that builds a site for the browser tests, whatever the user's settings.
pub fn test_site(shell: &Shell, edition: Edition, profile: Profile) -> Result<Cmd<'_>> {
    let trunk = trunk(shell, edition, profile, &format!("target/sites/{}", edition.name()))?;
    let trunk = VARIABLES.into_iter().fold(trunk, Cmd::env_remove);
    Ok(match (edition, profile) {
        (Edition::Ungated, _) => trunk,
        (Edition::Production, Profile::Release) => trunk.envs(TEST_SETTINGS),
        (Edition::Production, Profile::Debug) => {
            trunk.envs(TEST_SETTINGS).env("MINDMAP_REQUIRE_LAUNCH", "true")
        }
    })
}

fn trunk<'a>(
    shell: &'a Shell,
    edition: Edition,
    profile: Profile,
    folder: &str,
) -> Result<Cmd<'a>> {
    // Trunk makes only the last part of the path.
    shell.create_dir(folder)?;
    let release = (profile == Profile::Release).then_some("--release");
    let features = (edition == Edition::Ungated).then_some("--features=ungated");
    Ok(cmd!(shell, "trunk build --skip-version-check --dist {folder} {release...} {features...}"))
}
