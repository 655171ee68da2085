//! The launcher opens the app with a single-use grant in the address's fragment.

use super::{Denial, Logging, Token, take_parameters};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub struct Grant {
    id: String,
    named_base: Option<String>,
}

/// What a grant is exchanged for.
#[derive(Debug)]
pub struct Launch {
    pub token: Token,
    pub document: Option<LaunchDocument>,
}

/// The document that was open when the writer launched the app.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaunchDocument {
    pub name: String,
    pub text: String,
}

impl Grant {
    pub const EXCHANGE_PATH: &str = "/handoff/exchange";
    pub const REVOKE_PATH: &str = "/handoff/revoke";

    /// The grant in a fragment, if there is one, and the fragment without the launcher's parts.
    pub fn take(fragment: &str) -> (Option<Self>, String) {
        let ([id, named_base], rest) = take_parameters(fragment, ["wt_grant", "wt_api"]);
        (id.map(|id| Self { id, named_base }), rest)
    }

    /// The JSON that exchanges it. Anyone can craft a launch, so it never chooses the backend.
    pub fn exchange_request(&self, base: &str) -> Result<String, Denial> {
        if self.named_base.as_ref().is_some_and(|named| named.trim_end_matches('/') != base) {
            return Err(Denial::ForeignBackend);
        }
        Ok(json!({ "grant_id": self.id }).to_string())
    }
}

impl Launch {
    pub fn read(reply: &[u8], base: &str, now: u64) -> Result<Self, Denial> {
        let reply: Value = serde_json::from_slice(reply).map_err(|_| Denial::Unreachable)?;
        let token = Token::issued(&reply, base, now).ok_or(Denial::GrantRefused)?;
        let may = |scope: &str| {
            reply["scopes"].as_array().is_some_and(|scopes| scopes.contains(&scope.into()))
        };
        let consent = reply["user"]["loggingConsent"].as_str().filter(|_| may("log:write"));
        let logging = consent.map(|consent| Logging { consent: consent.into(), since: now / 1000 });
        let field = |name: &str| reply["doc"][name].as_str().unwrap_or_default();
        let text = ["beforeCursor", "selectedText", "afterCursor"].map(field).concat();
        // Word ends a paragraph with a lone carriage return, which a text area would rewrite.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let document = (may("doc:read") && !text.trim().is_empty())
            .then(|| LaunchDocument { name: field("documentLabel").to_owned(), text });
        Ok(Self { token: Token { is_launched: true, logging, ..token }, document })
    }
}
