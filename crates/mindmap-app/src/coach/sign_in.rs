//! The ways in to Writing Tools: a launch, a sign-in, or in an ungated build neither.

use super::connection::Session;
use crate::ports::{read_json, write_json};
use crate::{Address, App, Continuation, Effect, HttpRequest, HttpResponse, Intent};
use mindmap_coach::Cause;
use mindmap_coach::access::{Callback, Denial, Grant, Launch, Transaction};

const TRANSACTION: &str = "mindmap.sign-in";

/// What fills the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Connecting,
    /// A gated build's invitation, with why the last try failed.
    Connect(Option<String>),
    App,
}

/// What the address held on arriving from Writing Tools.
pub(crate) enum Arrival {
    Launch(Grant),
    SignIn(Callback),
}

impl Arrival {
    pub(crate) fn take(address: &mut Address) -> Option<Self> {
        let callback = Callback::take(&address.query).map(|(callback, rest)| {
            address.query = rest;
            Self::SignIn(callback)
        });
        let (grant, rest) = Grant::take(&address.fragment);
        let launch = grant.map(|grant| {
            address.fragment = rest;
            Self::Launch(grant)
        });
        launch.or(callback)
    }
}

/// Sends the page to the backend, which sends it back with a [`Callback`].
pub struct SignIn;

impl Intent for SignIn {
    /// A backend without sign-in would leave the writer on its 404 page. An empty token request
    /// finds that out first, and redeems nothing.
    fn apply(self, app: &mut App) {
        let address = format!("{}{}", app.config.backend, Transaction::TOKEN_PATH);
        app.connection_mut().denial = None;
        let request = HttpRequest::post_form(address, String::new());
        app.perform(Effect::Fetch(request, Some(Continuation::new(Probed))));
    }
}

struct Probed(Result<HttpResponse, Cause>);

impl Intent for Probed {
    fn apply(self, app: &mut App) {
        match self.0.map(|response| response.head.status) {
            Ok(404) => app.connection_mut().denial = Some(Denial::NoSignIn),
            Ok(502..) | Err(_) => app.connection_mut().denial = Some(Denial::Unreachable),
            Ok(_) => Authorize.apply(app),
        }
    }
}

struct Authorize;

impl Intent for Authorize {
    fn apply(self, app: &mut App) {
        let now = app.ports.device.now();
        let transaction = Transaction::new(app.random(), app.config.home.clone(), now);
        if write_json(&mut *app.ports.session, TRANSACTION, &transaction) {
            let address =
                transaction.authorize_address(&app.config.backend, &app.config.oauth_client);
            app.park_side_chats();
            app.perform(Effect::Navigate(address));
        } else {
            app.notify(t!("sign-in-no-storage"));
        }
    }
}

/// The backend's reply to a grant or a callback.
struct Redeemed {
    is_launch: bool,
    response: Result<HttpResponse, Cause>,
}

impl Intent for Redeemed {
    fn apply(self, app: &mut App) {
        let backend = &app.config.backend;
        let now = app.ports.device.now();
        let launch = match self.response {
            Ok(HttpResponse { head, .. }) if head.status >= 500 => Err(Denial::Unreachable),
            Ok(response) if self.is_launch => Launch::read(&response.body, backend, now),
            Ok(response) => Transaction::read_token(&response.body, backend, now)
                .map(|token| Launch { token, document: None }),
            Err(_) => Err(Denial::Unreachable),
        };
        app.connection_mut().is_arriving = false;
        match launch {
            Ok(Launch { token, document }) => {
                app.admit(token);
                document.into_iter().for_each(|document| app.receive_document(document));
            }
            Err(denial) => app.connection_mut().denial = Some(denial),
        }
    }
}

impl App {
    pub fn screen(&self) -> Screen {
        let connection = self.connection();
        match connection.session {
            _ if connection.is_arriving => Screen::Connecting,
            Session::Anonymous if self.config.is_gated => Screen::Connect(self.sign_in_problem()),
            _ => Screen::App,
        }
    }

    pub(crate) fn redeem(&mut self, arrival: Arrival) {
        self.finish_typing();
        let is_launch = matches!(arrival, Arrival::Launch(_));
        match self.redeeming_request(arrival) {
            Ok(request) => {
                self.connection_mut().is_arriving = true;
                let reply = Continuation::new(move |response| Redeemed { is_launch, response });
                self.perform(Effect::Fetch(request, Some(reply)));
            }
            Err(denial) => self.connection_mut().denial = Some(denial),
        }
    }

    fn redeeming_request(&mut self, arrival: Arrival) -> Result<HttpRequest, Denial> {
        let backend = &self.config.backend;
        match arrival {
            Arrival::Launch(grant) => {
                let address = format!("{backend}{}", Grant::EXCHANGE_PATH);
                Ok(HttpRequest::post_json(address, grant.exchange_request(backend)?))
            }
            Arrival::SignIn(callback) => {
                let transaction: Option<Transaction> = read_json(&*self.ports.session, TRANSACTION);
                self.ports.session.remove(TRANSACTION);
                let form = transaction.ok_or(Denial::StrayCallback)?.token_request(
                    callback,
                    backend,
                    &self.config.oauth_client,
                    self.ports.device.now(),
                )?;
                Ok(HttpRequest::post_form(format!("{backend}{}", Transaction::TOKEN_PATH), form))
            }
        }
    }
}
