//! The `MINDMAP_*` settings, and the stamp that records them in the wasm.

use std::{env, net::Ipv4Addr};

use anyhow::{Context, Result, bail, ensure};
use http::Uri;

const BACKEND: &str = "MINDMAP_BACKEND_URL";
const CLIENT: &str = "MINDMAP_OAUTH_CLIENT_ID";
const MODEL: &str = "MINDMAP_MODEL";
const EFFORT: &str = "MINDMAP_REASONING_EFFORT";
const TRANSPORT: &str = "MINDMAP_TRANSPORT";
const REQUIRE_LAUNCH: &str = "MINDMAP_REQUIRE_LAUNCH";

/// Every environment variable that a build reads.
pub const VARIABLES: [&str; 6] = [BACKEND, CLIENT, MODEL, EFFORT, TRANSPORT, REQUIRE_LAUNCH];

const CHOICES: [(&str, &[&str]); 3] = [
    (EFFORT, &["none", "minimal", "low", "medium", "high", "xhigh", "max"]),
    (TRANSPORT, &["responses_tools", "chat_json"]),
    (REQUIRE_LAUNCH, &["true", "false"]),
];

const STAMP_START: &str = "<<mindmap-build ";
const STAMP_END: &str = ">>";

/// What Cargo was asked to build.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    pub release: bool,
    pub ungated: bool,
}

/// Who may use a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Anyone, with any coach.
    Open,
    /// A debug or `ungated` build that was asked to require a launch or sign-in.
    Gated,
    /// Always gated, and able to reach its backend alone.
    Production,
}

impl Access {
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "ungated",
            Self::Gated => "gated development",
            Self::Production => "production",
        }
    }
}

/// The settings that decide where a build may go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub access: Access,
    /// The API base, without a final slash.
    pub backend: Option<String>,
    pub client: Option<String>,
}

impl Config {
    pub fn from_environment(build: Build) -> Result<Self> {
        Self::new(build, |name| env::var_os(name).map(|value| value.to_string_lossy().into_owned()))
    }

    fn new(build: Build, variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        for name in VARIABLES {
            variable(name).map_or(Ok(()), |value| check_value(name, &value))?;
        }
        let access = if build.release && !build.ungated {
            Access::Production
        } else if variable(REQUIRE_LAUNCH).as_deref() == Some("true") {
            Access::Gated
        } else {
            Access::Open
        };
        let backend = variable(BACKEND).map(|address| address.trim_end_matches('/').to_owned());
        Self { access, backend, client: variable(CLIENT) }.checked()
    }

    fn checked(self) -> Result<Self> {
        if let Some(backend) = &self.backend {
            check_backend(backend, self.access)
                .map_err(|cause| anyhow::anyhow!("{BACKEND} is {backend:?}, but {cause}"))?;
        }
        for (name, value) in [(BACKEND, &self.backend), (CLIENT, &self.client)] {
            ensure!(
                value.is_some() || self.access != Access::Production,
                "a production build needs {name} (see docs/deployment.md); \
                 for an app without sign-in, run `cargo xtask build`"
            );
        }
        Ok(self)
    }

    /// The text that the app embeds.
    pub fn stamp(&self) -> String {
        let [backend, client] = [&self.backend, &self.client].map(|v| v.as_deref().unwrap_or(""));
        format!("{STAMP_START}{}|{backend}|{client}{STAMP_END}", self.access.name())
    }

    /// Reads back the stamp in a built app.
    pub(crate) fn from_wasm(wasm: &[u8]) -> Result<Option<Self>> {
        let text = String::from_utf8_lossy(wasm);
        let mut stamps = text.split(STAMP_START).skip(1);
        let Some(stamp) = stamps.next() else { return Ok(None) };
        ensure!(stamps.next().is_none(), "the wasm holds more than one build stamp");
        Self::from_stamp(stamp).context("the build stamp is damaged")?.checked().map(Some)
    }

    fn from_stamp(stamp: &str) -> Option<Self> {
        let mut fields = stamp.split_once(STAMP_END)?.0.splitn(3, '|');
        let name = fields.next()?;
        let accesses = [Access::Open, Access::Gated, Access::Production];
        let access = accesses.into_iter().find(|access| access.name() == name)?;
        let mut field = || fields.next().filter(|value| !value.is_empty()).map(str::to_owned);
        Some(Self { access, backend: field(), client: field() })
    }
}

fn check_value(name: &str, value: &str) -> Result<()> {
    ensure!(!value.is_empty(), "{name} is empty; give it a value or unset it");
    if let Some(odd) = value.chars().find(|&c| !c.is_ascii_graphic() || "<>|".contains(c)) {
        bail!("{name} is {value:?}, but it cannot hold {odd:?}");
    }
    if let Some((_, choices)) = CHOICES.iter().find(|(variable, _)| *variable == name) {
        let listed = choices.join(", ");
        ensure!(choices.contains(&value), "{name} is {value:?}, but it must be one of: {listed}");
    }
    Ok(())
}

fn check_backend(backend: &str, access: Access) -> Result<()> {
    // The address is copied into the security policy, where other punctuation has a meaning.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/[]%".contains(c);
    if let Some(odd) = backend.chars().find(|&c| !is_plain(c)) {
        bail!("it must be a plain address, with no {odd:?}");
    }
    let address: Uri = backend.parse().unwrap_or_default();
    let (Some(scheme), Some(host)) = (address.scheme_str(), address.host()) else {
        bail!("it must be a whole address, such as https://example.org/api");
    };
    let has_port = address.authority().is_some_and(|authority| authority != host);
    ensure!(!host.is_empty(), "it names no host");
    ensure!(!has_port || address.port().is_some(), "its port is not a number up to 65535");

    let is_local = matches!(host, "localhost" | "[::1]")
        || host.parse::<Ipv4Addr>().is_ok_and(|address| address.is_loopback());
    match (scheme, access) {
        ("https", _) => Ok(()),
        (_, Access::Production) => bail!("a production build needs an https address"),
        ("http", _) if is_local => Ok(()),
        _ => bail!("sign-in tokens go there, so it must be https, or http on localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEBUG: Build = Build { release: false, ungated: false };
    const UNGATED: Build = Build { release: true, ungated: true };
    const RELEASE: Build = Build { release: true, ungated: false };
    const COMPLETE: &str = "BACKEND_URL=https://example.org/api/,OAUTH_CLIENT_ID=mindmap";

    fn config(build: Build, settings: &str) -> Result<Config> {
        Config::new(build, |name| {
            let prefix = format!("{}=", name.trim_start_matches("MINDMAP_"));
            settings.split(',').find_map(|setting| setting.strip_prefix(&prefix)).map(Into::into)
        })
    }

    #[test]
    fn only_debug_and_ungated_builds_can_be_open() {
        for (build, require_launch, access) in [
            (DEBUG, "false", Access::Open),
            (UNGATED, "false", Access::Open),
            (DEBUG, "true", Access::Gated),
            (UNGATED, "true", Access::Gated),
            (RELEASE, "false", Access::Production),
        ] {
            let settings = format!("{COMPLETE},REQUIRE_LAUNCH={require_launch}");
            assert_eq!(config(build, &settings).unwrap().access, access, "{build:?}");
        }
    }

    #[test]
    fn bad_settings_are_refused_with_the_cause() {
        for (build, settings, cause) in [
            (RELEASE, "", "needs MINDMAP_BACKEND_URL"),
            (RELEASE, "BACKEND_URL=https://example.org", "needs MINDMAP_OAUTH_CLIENT_ID"),
            (RELEASE, "BACKEND_URL=http://localhost:8000/api", "needs an https address"),
            (DEBUG, "BACKEND_URL=http://example.org/api", "or http on localhost"),
            (DEBUG, "BACKEND_URL=example.org/api", "a whole address"),
            (DEBUG, "BACKEND_URL=https://example.org:port", "its port"),
            (DEBUG, "BACKEND_URL=https://example.org/api?key=1", "no '?'"),
            (DEBUG, "BACKEND_URL=https://me@example.org", "no '@'"),
            (DEBUG, "BACKEND_URL=https://*.example.org", "no '*'"),
            (DEBUG, "BACKEND_URL=https://example.org;img-src", "no ';'"),
            (DEBUG, "MODEL=", "MINDMAP_MODEL is empty"),
            (DEBUG, "MODEL=gpt\n", "cannot hold '\\n'"),
            (DEBUG, "TRANSPORT=chat", "one of: responses_tools, chat_json"),
            (DEBUG, "REASONING_EFFORT=lots", "one of: none"),
            (DEBUG, "REQUIRE_LAUNCH=1", "one of: true, false"),
        ] {
            let error = config(build, settings).unwrap_err().to_string();
            assert!(error.contains(cause), "{settings}: {error}");
        }
    }

    #[test]
    fn a_stamp_reads_back_from_among_other_bytes() {
        for (build, settings) in
            [(RELEASE, COMPLETE), (UNGATED, ""), (DEBUG, "BACKEND_URL=http://[::1]:8000")]
        {
            let config = config(build, settings).unwrap();
            let wasm = [b"\0asm\xff", config.stamp().as_bytes(), b"\xfe>>"].concat();
            assert_eq!(Config::from_wasm(&wasm).unwrap(), Some(config));
        }
    }
}
