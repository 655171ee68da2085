//! Getting and keeping credentials. They live in sessionStorage, and so end with the tab.

use super::http::{FORM, JSON, Request};
use super::{address, storage};
use mindmap_coach::access::{Callback, Denial, Grant, Launch, Token, Transaction};
use mindmap_storage::Shelf;
use std::time::Duration;

/// The Writing Tools API: the only one that this build signs in to.
pub const BASE: &str = match option_env!("MINDMAP_BACKEND_URL") {
    Some(base) => base,
    None => "http://localhost:8000/api",
};
const CLIENT: &str = match option_env!("MINDMAP_OAUTH_CLIENT_ID") {
    Some(client) => client,
    None => "writing-tools-mindmap",
};
const PATIENCE: Duration = Duration::from_secs(20);
const TRANSACTION: &str = "mindmap.sign-in";

/// Unix milliseconds.
pub fn clock() -> u64 {
    js_sys::Date::now() as u64
}

/// Sends the page to the backend, which sends it back with a [`Callback`].
pub fn begin() {
    let mut random = [0; _];
    getrandom::fill(&mut random).expect("browsers have a source of randomness");
    let transaction = Transaction::new(random, address::home(), clock());
    match storage::session().write(TRANSACTION, &transaction) {
        Ok(()) => address::leave_for(&transaction.authorize_address(BASE, CLIENT)),
        Err(_) => crate::notice::notify(t!("sign-in-no-storage")),
    }
}

pub async fn redeem(callback: Callback) -> Result<Token, Denial> {
    let transaction = storage::session().read::<Transaction>(TRANSACTION);
    storage::session().remove(TRANSACTION);
    let form =
        transaction.ok_or(Denial::StrayCallback)?.token_request(callback, BASE, CLIENT, clock())?;
    let reply = post(Transaction::TOKEN_PATH, None, (FORM, &form)).await?;
    Transaction::read_token(&reply, BASE, clock())
}

pub async fn exchange(grant: Grant) -> Result<Launch, Denial> {
    let reply = post(Grant::EXCHANGE_PATH, None, (JSON, &grant.exchange_request(BASE)?)).await?;
    Launch::read(&reply, BASE, clock())
}

/// Ends a launcher's token at the backend. A sign-in's token can only be forgotten.
pub async fn revoke(token: Token) {
    if let Some(secret) = token.secret_for(BASE, clock()).filter(|_| token.is_launched) {
        _ = post(Grant::REVOKE_PATH, Some(secret), (JSON, "{}")).await;
    }
}

/// Adds an event to the study log. A refusal says nothing of the session: the coach may still work.
pub async fn log(token: &Token, event: &str) -> Option<()> {
    let (address, bearer) = (&format!("{BASE}/log"), Some(token.secret_for(BASE, clock())?));
    let request = Request { address, bearer, body: Some((JSON, event)), patience: PATIENCE };
    request.fetch().await.ok()?.0.is_success().then_some(())
}

async fn post(path: &str, bearer: Option<&str>, body: (&str, &str)) -> Result<Vec<u8>, Denial> {
    let address = &format!("{BASE}{path}");
    match (Request { address, bearer, body: Some(body), patience: PATIENCE }).fetch().await {
        Ok((head, reply)) if head.status < 500 => Ok(reply),
        _ => Err(Denial::Unreachable),
    }
}
