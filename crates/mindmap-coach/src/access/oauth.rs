//! Signing in by authorization code, with PKCE.

use super::{Denial, Token, take_parameters};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mindmap_core::text::abridge;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

const LIFETIME: u64 = 10 * 60 * 1000;
const REASON_LENGTH: usize = 200;

/// A sign-in under way, kept while the page is at the backend.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Transaction {
    state: String,
    verifier: String,
    redirect_uri: String,
    created_at: u64,
}

/// What the backend put in the address on sending the writer back.
pub struct Callback {
    state: Option<String>,
    code: Result<String, String>,
}

impl Callback {
    /// The callback in a query, if there is one, and the query without the callback's parts.
    pub fn take(query: &str) -> Option<(Self, String)> {
        let names = ["code", "error", "error_description", "state", "iss"];
        let ([code, error, description, state, _], rest) = take_parameters(query, names);
        let code = match error {
            Some(error) => Err(description.unwrap_or(error)),
            None => Ok(code?),
        };
        Some((Self { state, code }, rest))
    }
}

impl Transaction {
    pub const TOKEN_PATH: &str = "/auth/oauth2/token";

    pub fn new(random: [u8; 80], redirect_uri: String, now: u64) -> Self {
        let (verifier, state) = random.split_at(48);
        let [verifier, state] = [verifier, state].map(|bytes| URL_SAFE_NO_PAD.encode(bytes));
        Self { state, verifier, redirect_uri, created_at: now }
    }

    /// Where to send the page.
    pub fn authorize_address(&self, base: &str, client: &str) -> String {
        let challenge = URL_SAFE_NO_PAD.encode(Sha256::digest(&self.verifier));
        let request = [
            ("response_type", "code"),
            ("scope", "openai:chat"),
            ("state", &self.state),
            ("code_challenge", &challenge),
            ("code_challenge_method", "S256"),
        ];
        format!("{base}/auth/oauth2/authorize?{}", self.form(base, client, &request))
    }

    /// The form that redeems the callback's code. The state is compared before anything else is
    /// believed, so that a crafted link cannot even put its words on the page.
    pub fn token_request(
        self,
        callback: Callback,
        base: &str,
        client: &str,
        now: u64,
    ) -> Result<String, Denial> {
        let is_fresh = now.saturating_sub(self.created_at) <= LIFETIME;
        if !is_fresh || callback.state.as_ref() != Some(&self.state) {
            return Err(Denial::StrayCallback);
        }
        let code = callback.code.map_err(|reason| refused(&reason))?;
        let request = [
            ("grant_type", "authorization_code"),
            ("code", &code),
            ("code_verifier", &self.verifier),
        ];
        Ok(self.form(base, client, &request))
    }

    pub fn read_token(reply: &[u8], base: &str, now: u64) -> Result<Token, Denial> {
        let reply: Value = serde_json::from_slice(reply).map_err(|_| Denial::Unreachable)?;
        let reason = reply["error_description"].as_str().or(reply["error"].as_str());
        Token::issued(&reply, base, now).ok_or_else(|| refused(reason.unwrap_or_default()))
    }

    fn form(&self, base: &str, client: &str, request: &[(&str, &str)]) -> String {
        let origin = base.match_indices('/').nth(2).map_or(base, |(path, _)| &base[..path]);
        let parties =
            [("client_id", client), ("redirect_uri", &self.redirect_uri), ("resource", origin)];
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(parties.iter().chain(request))
            .finish()
    }
}

fn refused(reason: &str) -> Denial {
    Denial::SignInRefused(abridge(reason, REASON_LENGTH))
}
