//! Which coach answers, and the writer's standing with it. The choice is shared by all tabs;
//! credentials are in sessionStorage, and so end with their tab.

use super::server_form::LAST_SERVER;
use super::{Endpoint, Host};
use crate::ports::{read_json, write_json};
use crate::{App, Config, Effect, HttpRequest, Intent, Ports, Topic};
use mindmap_coach::access::{Denial, Grant, Logging, Token};
use mindmap_coach::{Allowance, Cause, Choice, Head, Parameter, Server};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const CHOICE: &str = "mindmap.coach";
const SESSION: &str = "mindmap.session";
const API_KEY: &str = "mindmap.key";
const LOGGING_ENDED: &str = "mindmap.logging-ended";
/// One long timer would be late after the device had slept.
const EXPIRY_CHECK: Duration = Duration::from_secs(2);

/// This tab's dealings with Writing Tools.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Session {
    /// A backend with sign-in switched off serves this too.
    #[default]
    Anonymous,
    SignedIn(Token),
    /// The token has ended, or the backend asked for one. The writer's work stays open.
    Ended,
}

pub(super) struct Connection {
    choice: Choice,
    /// Storage could not take the choice, so it says nothing about it.
    is_choice_only_in_memory: bool,
    pub session: Session,
    api_key: Option<Token>,
    /// The account may not use the AI.
    pub is_barred: bool,
    /// A launch that kept a study log has ended, and only another launch resumes the log.
    pub has_logging_ended: bool,
    /// A launch or sign-in is being redeemed.
    pub is_arriving: bool,
    /// Why the last launch or sign-in failed.
    pub denial: Option<Denial>,
    pub allowance: Allowance,
}

/// Who would answer now.
pub(crate) enum Responder {
    Practice,
    Model(Endpoint),
}

impl Connection {
    pub fn restore(config: &Config, ports: &Ports) -> Self {
        Self {
            choice: stored_choice(config, ports),
            is_choice_only_in_memory: false,
            session: read_json(&*ports.session, SESSION).unwrap_or_default(),
            api_key: read_json(&*ports.session, API_KEY),
            is_barred: false,
            has_logging_ended: read_json(&*ports.session, LOGGING_ENDED).unwrap_or_default(),
            is_arriving: false,
            denial: None,
            allowance: Allowance::default(),
        }
    }
}

fn stored_choice(config: &Config, ports: &Ports) -> Choice {
    let default = if config.prefers_backend { Choice::WritingTools } else { Choice::Practice };
    if config.is_gated {
        Choice::WritingTools
    } else {
        ports.local.get(CHOICE).and_then(|json| Choice::from_json(&json)).unwrap_or(default)
    }
}

pub enum ConnectionIntent {
    UsePracticeCoach,
    UseWritingTools,
    UseBrowser,
    Disconnect,
    DismissDenial,
    CheckExpiry,
}

impl Intent for ConnectionIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::UsePracticeCoach => app.choose_coach(Choice::Practice),
            Self::UseWritingTools => app.choose_coach(Choice::WritingTools),
            Self::UseBrowser => app.choose_coach(Choice::Browser),
            Self::Disconnect => app.disconnect(),
            Self::DismissDenial => app.connection_mut().denial = None,
            Self::CheckExpiry => app.watch_session(),
        }
    }
}

impl App {
    pub fn coach_choice(&self) -> &Choice {
        &self.connection().choice
    }

    pub fn can_choose_coach(&self) -> bool {
        !self.config.is_gated
    }

    pub fn is_signed_in(&self) -> bool {
        matches!(self.connection().session, Session::SignedIn(_))
    }

    pub(super) fn connection(&self) -> &Connection {
        self.watch(Topic::Connection);
        &self.coach.connection
    }

    pub(super) fn connection_mut(&mut self) -> &mut Connection {
        self.touch(Topic::Connection);
        &mut self.coach.connection
    }

    /// Whether anyone would answer. If not, [`App::coach_notices`] says why.
    pub(crate) fn can_ask_coach(&self) -> bool {
        self.known_responder().is_some()
    }

    /// Who answers at this moment, even if this tab has yet to hear of another's choice. Every
    /// request starts here, so no text goes to a coach that the writer has turned off.
    pub(crate) fn responder(&mut self) -> Option<Responder> {
        self.reload_coach_choice(None);
        self.end_expired_session();
        self.known_responder()
    }

    fn known_responder(&self) -> Option<Responder> {
        let connection = self.connection();
        let endpoint = match &connection.choice {
            Choice::Practice => return Some(Responder::Practice),
            Choice::Browser => Endpoint::of_browser(),
            Choice::Custom(server) => Endpoint::of_server(server, self.api_key_for(server)).ok()?,
            Choice::WritingTools if connection.is_barred => return None,
            Choice::WritingTools => Endpoint {
                base: format!("{}/openai", self.config.backend),
                model: self.config.model.clone(),
                bearer: match &connection.session {
                    Session::SignedIn(token) => Some(self.backend_secret(token)?),
                    Session::Anonymous if !self.config.is_gated => None,
                    _ => return None,
                },
                host: Host::WritingTools,
            },
        };
        Some(Responder::Model(endpoint))
    }

    /// The secret that may write to the study log, and on what terms.
    pub(crate) fn study_log_access(&self) -> Option<(String, Logging)> {
        let Session::SignedIn(token) = &self.connection().session else { return None };
        Some((self.backend_secret(token)?, token.logging.clone()?))
    }

    fn backend_secret(&self, token: &Token) -> Option<String> {
        token.secret_for(&self.config.backend, self.ports.device.now()).map(str::to_owned)
    }

    pub(super) fn choose_coach(&mut self, choice: Choice) {
        if !self.config.is_gated {
            self.cancel_trial();
            self.store_choice(choice);
        }
    }

    /// Spares later requests the parameters that the model answered only without.
    pub(super) fn remember_refusals(&mut self, endpoint: &Endpoint, refused: Vec<Parameter>) {
        self.reload_coach_choice(None);
        if let Choice::Custom(server) = &self.coach.connection.choice
            && server.refused != refused
            && server.base() == Ok(&endpoint.base)
            && server.model().as_ref() == Ok(&endpoint.model)
        {
            self.store_choice(Choice::Custom(Server { refused, ..server.clone() }));
        }
    }

    fn store_choice(&mut self, choice: Choice) {
        if let Choice::Custom(server) = &choice {
            write_json(&mut *self.ports.local, LAST_SERVER, server);
        }
        let is_stored = write_json(&mut *self.ports.local, CHOICE, &choice);
        let connection = self.connection_mut();
        connection.choice = choice;
        connection.is_choice_only_in_memory = !is_stored;
    }

    pub(crate) fn reload_coach_choice(&mut self, changed_key: Option<&str>) {
        let connection = &self.coach.connection;
        if changed_key.is_some_and(|key| key != CHOICE) || connection.is_choice_only_in_memory {
            return;
        }
        let choice = stored_choice(&self.config, &self.ports);
        if choice != connection.choice {
            self.connection_mut().choice = choice;
            self.cancel_trial();
        }
    }

    /// The API key, if it was given for this server.
    pub(super) fn api_key_for(&self, server: &Server) -> Option<String> {
        let key = self.connection().api_key.as_ref()?;
        key.secret_for(server.base().ok()?, self.ports.device.now()).map(str::to_owned)
    }

    pub(super) fn set_api_key(&mut self, server: &Server, secret: &str) {
        let base = server.base().ok().filter(|_| !secret.trim().is_empty());
        let key = base.map(|base| Token::key(secret, base));
        write_json(&mut *self.ports.session, API_KEY, &key);
        self.connection_mut().api_key = key;
    }

    pub(super) fn admit(&mut self, token: Token) {
        if token.logging.is_some() {
            self.set_logging_ended(false);
        }
        self.set_session(Session::SignedIn(token));
        self.choose_coach(Choice::WritingTools);
    }

    /// Ends a launcher's token at the backend too. A sign-in's token can only be forgotten.
    fn disconnect(&mut self) {
        if let Session::SignedIn(token) = &self.coach.connection.session
            && let Some(secret) = self.backend_secret(token).filter(|_| token.is_launched)
        {
            let address = format!("{}{}", self.config.backend, Grant::REVOKE_PATH);
            let request = HttpRequest::post_json(address, "{}".to_owned());
            self.perform(Effect::Fetch(HttpRequest { bearer: Some(secret), ..request }, None));
        }
        self.set_logging_ended(false);
        self.set_session(Session::Anonymous);
    }

    /// Learns what a response from Writing Tools says about the writer's allowance.
    pub(super) fn note_allowance(&mut self, head: &Head) {
        // A front server's error says nothing of the allowance either way.
        let is_informed = head.is_success() || head.allowance != Allowance::default();
        if is_informed && head.allowance != self.coach.connection.allowance {
            self.connection_mut().allowance = head.allowance.clone();
        }
    }

    /// Learns what a failure of Writing Tools says about the writer's account.
    pub(super) fn note_backend_failure(&mut self, cause: Cause) {
        match cause {
            Cause::SignedOut => self.end_session(),
            Cause::NotPermitted => self.connection_mut().is_barred = true,
            _ => {}
        }
    }

    /// Checks now, and from now on, that the token is still good.
    pub(crate) fn watch_session(&mut self) {
        self.end_expired_session();
        self.after(EXPIRY_CHECK, ConnectionIntent::CheckExpiry);
    }

    fn end_expired_session(&mut self) {
        if let Session::SignedIn(token) = &self.coach.connection.session
            && self.backend_secret(token).is_none()
        {
            self.end_session();
        }
    }

    /// The backend no longer takes the token.
    pub(crate) fn end_session(&mut self) {
        let session = &self.coach.connection.session;
        if matches!(session, Session::SignedIn(token) if token.logging.is_some()) {
            self.set_logging_ended(true);
        }
        self.set_session(Session::Ended);
    }

    fn set_logging_ended(&mut self, has_ended: bool) {
        write_json(&mut *self.ports.session, LOGGING_ENDED, &has_ended);
        self.connection_mut().has_logging_ended = has_ended;
    }

    fn set_session(&mut self, session: Session) {
        write_json(&mut *self.ports.session, SESSION, &session);
        let connection = self.connection_mut();
        connection.session = session;
        connection.is_barred = false;
        connection.denial = None;
        connection.allowance = Allowance::default();
    }
}
