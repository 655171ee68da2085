//! The ways in to Writing Tools: a grant from its launcher, or signing in.
//!
//! Times are in Unix milliseconds, and are passed in, as are random bytes.

mod launch;
mod oauth;

pub use launch::{Grant, Launch, LaunchDocument};
pub use oauth::{Callback, Transaction};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fmt;

/// The backend's page for changing account. Its cookie outlasts Mindmap's Disconnect, so signing
/// in again brings the same account back.
pub const ACCOUNT_PATH: &str = "/device";

/// Why the writer did not get in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    /// The launch names a backend other than the configured one.
    ForeignBackend,
    /// The grant has expired, has been used, or was made for another site.
    GrantRefused,
    /// The callback answers no sign-in that this tab started lately.
    StrayCallback,
    /// With the backend's reason.
    SignInRefused(String),
    /// The backend has no sign-in, so only a launch gets in.
    NoSignIn,
    Unreachable,
}

/// A credential, with the one address that it may be sent to.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Token {
    access_token: String,
    base: String,
    expires_at: Option<u64>,
    /// It came from the launcher, which can revoke it.
    #[serde(default)]
    pub is_launched: bool,
    /// Present only if the launcher granted `log:write`.
    #[serde(default)]
    pub logging: Option<Logging>,
}

/// Leave to write to the study log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logging {
    /// The backend's name for what the participant agreed to share.
    pub consent: String,
    /// The launch, in Unix seconds like the journal. Consent does not reach back before it.
    pub since: u64,
}

impl Token {
    /// An API key, which lasts until the tab is closed.
    pub fn key(secret: &str, base: &str) -> Self {
        let (access_token, base) = (secret.trim().to_owned(), base.to_owned());
        Self { access_token, base, expires_at: None, is_launched: false, logging: None }
    }

    /// Reads a token reply. It lasts for `expires_in`, which holds even if this clock is wrong.
    fn issued(reply: &Value, base: &str, now: u64) -> Option<Self> {
        let secret = reply["access_token"].as_str().filter(|secret| !secret.is_empty())?;
        let end = |seconds: u64| now.saturating_add(seconds.saturating_mul(1000));
        Some(Self { expires_at: reply["expires_in"].as_u64().map(end), ..Self::key(secret, base) })
    }

    /// The secret, if it is meant for `base` and still good.
    pub fn secret_for(&self, base: &str, now: u64) -> Option<&str> {
        let is_good = self.base == base && self.time_left(now) != Some(0);
        is_good.then_some(&self.access_token)
    }

    pub(crate) fn time_left(&self, now: u64) -> Option<u64> {
        self.expires_at.map(|end| end.saturating_sub(now))
    }
}

/// Leaves out the secret, so that no log can hold it.
impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Token").field("base", &self.base).finish_non_exhaustive()
    }
}

/// Takes the named parameters out of a query or a fragment, and leaves the rest as it was written.
pub fn take_parameters<const N: usize>(
    parameters: &str,
    names: [&str; N],
) -> ([Option<String>; N], String) {
    let (mut values, mut rest) = ([const { None }; N], Vec::new());
    for pair in parameters.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = form_urlencoded::parse(pair.as_bytes()).next().unwrap_or_default();
        match names.iter().position(|&wanted| wanted == name) {
            Some(index) => values[index] = Some(value.into_owned()),
            None => rest.push(pair),
        }
    }
    (values, rest.join("&"))
}
