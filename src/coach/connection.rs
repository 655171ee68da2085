//! Which coach answers, and the writer's standing with it.

use super::endpoint::Endpoint;
use crate::platform::sign_in::{self, BASE, clock};
use crate::platform::storage;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_coach::access::{Denial, Token};
use mindmap_coach::{Allowance, Cause, Choice, Model, Server, Transport};
use mindmap_storage::Shelf;
use serde::{Deserialize, Serialize};
use std::time::Duration;

const CHOICE: &str = "mindmap.coach";
const SESSION: &str = "mindmap.session";
const KEY: &str = "mindmap.key";
/// One long timer would be late after the device had slept.
const EXPIRY_CHECK: Duration = Duration::from_secs(2);

/// This tab's dealings with Writing Tools.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Session {
    /// A backend with sign-in switched off serves this too.
    #[default]
    Anonymous,
    SignedIn(Token),
    /// The token has ended, or the backend asked for one. The writer's work stays open.
    Ended,
}

#[derive(Clone, Copy)]
pub struct Connection {
    choice: RwSignal<Choice>,
    session: RwSignal<Session>,
    key: RwSignal<Option<Token>>,
    /// The account may not use the AI.
    pub is_barred: RwSignal<bool>,
    /// Why the last launch or sign-in failed.
    pub denial: RwSignal<Option<Denial>>,
    pub allowance: RwSignal<Allowance>,
}

impl Connection {
    pub fn restore() -> Self {
        let has_backend =
            option_env!("MINDMAP_BACKEND_URL").is_some() || !cfg!(feature = "ungated");
        let default = if has_backend { Choice::WritingTools } else { Choice::Practice };
        let connection = Self {
            choice: RwSignal::new(storage::local().read(CHOICE).unwrap_or(default)),
            session: RwSignal::new(storage::session().read(SESSION).unwrap_or_default()),
            key: RwSignal::new(storage::session().read(KEY)),
            is_barred: RwSignal::default(),
            denial: RwSignal::default(),
            allowance: RwSignal::default(),
        };
        connection.notice_expiry();
        set_interval(move || connection.notice_expiry(), EXPIRY_CHECK);
        connection
    }

    pub fn choice(self) -> Choice {
        if cfg!(gated) { Choice::WritingTools } else { self.choice.get() }
    }

    pub fn choose(self, choice: Choice) {
        // If storage is full, the choice still holds for this tab.
        _ = storage::local().write(CHOICE, &choice);
        self.choice.set(choice);
    }

    pub fn session(self) -> Session {
        self.session.get()
    }

    pub fn admit(self, token: Token) {
        self.set_session(Session::SignedIn(token));
        self.choose(Choice::WritingTools);
    }

    pub fn disconnect(self) {
        if let Session::SignedIn(token) = self.session.get_untracked() {
            spawn_local(sign_in::revoke(token));
        }
        self.set_session(Session::Anonymous);
    }

    /// The API key, if it was given for this server.
    pub fn key_for(self, server: &Server) -> Option<String> {
        Some(self.key.get()?.secret_for(server.base().ok()?, clock())?.to_owned())
    }

    pub fn set_key(self, server: &Server, secret: &str) {
        let base = server.base().ok().filter(|_| !secret.trim().is_empty());
        let key = base.map(|base| Token::key(secret, base));
        _ = storage::session().write(KEY, &key);
        self.key.set(key);
    }

    /// Where a model can be asked now. The practice coach has no such place.
    pub fn endpoint(self) -> Option<Endpoint> {
        match self.choice() {
            Choice::Practice => None,
            Choice::Custom(server) => Some(Endpoint {
                base: server.base().ok()?.to_owned(),
                model: server.model().ok()?,
                bearer: self.key_for(&server),
                is_own: true,
            }),
            Choice::WritingTools if self.is_barred.get() => None,
            Choice::WritingTools => {
                let bearer = match self.session() {
                    Session::SignedIn(token) => Some(token.secret_for(BASE, clock())?.to_owned()),
                    Session::Anonymous if !cfg!(gated) => None,
                    _ => return None,
                };
                Some(Endpoint {
                    base: format!("{BASE}/openai"),
                    model: hosted_model(),
                    bearer,
                    is_own: false,
                })
            }
        }
    }

    /// Learns what a failure of Writing Tools says about the writer.
    pub fn heed(self, cause: Cause) {
        match cause {
            Cause::SignedOut => self.set_session(Session::Ended),
            Cause::NotPermitted => self.is_barred.set(true),
            _ => {}
        }
    }

    pub fn notice_expiry(self) {
        if let Session::SignedIn(token) = self.session.get_untracked()
            && token.secret_for(BASE, clock()).is_none()
        {
            self.set_session(Session::Ended);
        }
    }

    fn set_session(self, session: Session) {
        // Removed first, so that an old token cannot outlive a write that fails.
        storage::session().remove(SESSION);
        _ = storage::session().write(SESSION, &session);
        self.session.set(session);
        self.is_barred.set(false);
        self.denial.set(None);
        self.allowance.set(Allowance::default());
    }
}

pub fn default_transport() -> Transport {
    option_env!("MINDMAP_TRANSPORT").and_then(Transport::from_name).unwrap_or_default()
}

/// The model that this build asks Writing Tools for.
pub fn hosted_model() -> Model {
    let name = option_env!("MINDMAP_MODEL").unwrap_or(Model::DEFAULT_NAME);
    let model = Model::new(name, default_transport());
    Model {
        effort: option_env!("MINDMAP_REASONING_EFFORT").map(Into::into).or(model.effort),
        ..model
    }
}
