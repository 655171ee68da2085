//! Turns the page that Trunk wrote into the page that ships.

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use sha2::{Digest, Sha256};

use crate::{Access, Config};

/// Puts `content` in the place of `blank`, which one of our own source files has left for it.
pub fn fill(text: &str, blank: &str, content: &str) -> Result<String> {
    let (before, after) =
        text.split_once(blank).with_context(|| format!("there is no `{blank}` to fill in"))?;
    Ok([before, content, after].concat())
}

/// Adds the styles, then the policy, which must come last since it holds the others' hashes.
pub(crate) fn finish(page: &str, styles: &str, config: &Config) -> Result<String> {
    ensure!(!styles.to_lowercase().contains("</style"), "a style sheet cannot hold `</style`");
    let page = fill(page, "<!-- styles -->", &format!("<style>{styles}</style>"))?
        // A script's hash must match what the browser sees. Browsers turn CRLF into LF, and
        // `trunk serve` would fill in its reload script after the hash was taken.
        .replace("\r\n", "\n")
        .replace("'{{__TRUNK_ADDRESS__}}'", "location.host")
        .replace("{{__TRUNK_WS_BASE__}}", "/");
    fill(&page, "<!-- policy -->", &policy_element(&page, config))
}

/// The policy is an element, since a static host may offer no way to set a header.
pub(crate) fn policy_element(page: &str, config: &Config) -> String {
    let connections = match (config.access, &config.backend) {
        (Access::Production, Some(backend)) => format!("{backend}/"),
        _ => "http: https:".to_owned(),
    };
    let policy = [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", hashes(page, "script")),
        &format!("style-src{}", hashes(page, "style")),
        "img-src 'self' data: blob:",
        "manifest-src 'self'",
        &format!("connect-src 'self' {connections}"),
        "base-uri 'none'",
        "form-action 'none'",
    ];
    format!(r#"<meta http-equiv="Content-Security-Policy" content="{}" />"#, policy.join("; "))
}

/// A policy source for the text of each `tag` element, each after a space.
fn hashes(page: &str, tag: &str) -> String {
    let (start, end) = (format!("<{tag}"), format!("</{tag}>"));
    page.split_inclusive(&end)
        .filter_map(|piece| piece.strip_suffix(&end)?.split_once(&start)?.1.split_once('>'))
        .map(|(_, text)| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
        .collect()
}
