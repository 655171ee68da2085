//! Connecting an AI coach in one step. The coach changes only once the new one has answered.

use super::endpoint::models_request;
use super::trial::Candidate;
use super::{ConnectionIntent, SignIn};
use crate::navigation::Dialog;
use crate::{Address, App, Continuation, Effect, HttpResponse, Intent, Topic};
use mindmap_coach::access::take_parameters;
use mindmap_coach::{Cause, Choice, Provider, Server, authority, is_local};

const TOPIC: Topic = Topic::Area("connect");

/// The search for servers on this computer.
#[derive(Default)]
pub(super) struct Search {
    has_started: bool,
    unanswered: usize,
    found: Vec<LocalModel>,
}

/// A way to connect whose model is tried before it becomes the coach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ConnectWay {
    Browser,
    ThisComputer,
    Key,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LocalModel {
    pub provider: Provider,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LocalModels {
    pub found: Vec<LocalModel>,
    pub is_searching: bool,
    /// Why none was found.
    pub advice: Option<String>,
}

/// A type of its own, so that the code that tries a coach can load with the dialog.
pub struct OpenConnectDialog;

impl Intent for OpenConnectDialog {
    fn apply(self, app: &mut App) {
        if app.can_choose_coach() {
            app.cancel_trial();
            app.show_dialog(Dialog::ConnectCoach);
        }
    }
}

pub enum ConnectIntent {
    UseBrowser,
    /// Nothing is asked of this computer's ports before this.
    SearchThisComputer,
    UseLocalModel(LocalModel),
    UseWritingTools,
    UseKey(Provider, String),
}

impl Intent for ConnectIntent {
    fn apply(self, app: &mut App) {
        match self {
            _ if !app.can_choose_coach() => {}
            Self::UseBrowser => app.try_way(ConnectWay::Browser, Candidate::Browser),
            Self::SearchThisComputer => app.search_this_computer(),
            Self::UseLocalModel(LocalModel { provider, name }) => {
                let server = Server { model: name, ..provider.preset() };
                app.try_way(ConnectWay::ThisComputer, Candidate::Server { server, api_key: None });
            }
            Self::UseWritingTools if app.is_signed_in() => {
                ConnectionIntent::UseWritingTools.apply(app);
                app.close_dialog(Dialog::ConnectCoach);
            }
            Self::UseWritingTools => SignIn.apply(app),
            Self::UseKey(provider, secret) => {
                let api_key = Some(secret.trim().to_owned()).filter(|secret| !secret.is_empty());
                let server = provider.preset();
                app.try_way(ConnectWay::Key, Candidate::Server { server, api_key });
            }
        }
    }
}

/// Takes `#model=name&port=1234`, which `cargo xtask run --model` prints, out of the address.
pub(crate) fn take_model_link(address: &mut Address) -> Option<Server> {
    let ([Some(model), Some(port)], rest) = take_parameters(&address.fragment, ["model", "port"])
    else {
        return None;
    };
    address.fragment = rest;
    let address = format!("http://127.0.0.1:{}/v1", port.parse::<u16>().ok()?);
    Some(Server { address, model, ..Provider::LlamaCpp.preset() })
}

struct Listed(Provider, Result<HttpResponse, Cause>);

impl Intent for Listed {
    fn apply(self, app: &mut App) {
        let Self(provider, response) = self;
        let names = response.ok().and_then(|listing| Server::listed_models(&listing.body));
        let search = &mut app.coach.search;
        search.unanswered -= 1;
        search.found.extend(names.into_iter().flatten().map(|name| LocalModel { provider, name }));
        app.touch(TOPIC);
    }
}

impl App {
    /// Whether the practice coach answers, and so the chat offers to connect an AI coach.
    pub fn is_practising(&self) -> bool {
        *self.coach_choice() == Choice::Practice
    }

    /// Only a page that is itself served from this computer follows such a link.
    pub(crate) fn follow_model_link(&mut self, server: Server) {
        let host = authority(&self.config.home).split(':').next();
        if self.can_choose_coach() && matches!(host, Some("localhost" | "127.0.0.1")) {
            self.notify(t!("model-link-followed", model = &server.model));
            self.choose_coach(Choice::Custom(server));
        }
    }

    pub fn local_models(&self) -> LocalModels {
        self.watch(TOPIC);
        let Search { has_started, unanswered, found } = &self.coach.search;
        let advice = || match is_local(&self.config.home) {
            true => t!("local-none"),
            false => format!("{} {}", t!("local-none"), t!("local-blocked")),
        };
        LocalModels {
            found: found.clone(),
            is_searching: *unanswered > 0,
            advice: (*has_started && *unanswered == 0 && found.is_empty()).then(advice),
        }
    }

    /// The trial's outcome shows beside it.
    pub fn tried_way(&self) -> Option<ConnectWay> {
        self.watch(TOPIC);
        self.coach.tried_way
    }

    fn try_way(&mut self, way: ConnectWay, candidate: Candidate) {
        self.coach.tried_way = Some(way);
        self.touch(TOPIC);
        self.start_trial(candidate);
    }

    fn search_this_computer(&mut self) {
        if self.coach.search.unanswered > 0 {
            return;
        }
        let unanswered = Provider::LOCAL.len();
        self.coach.search = Search { has_started: true, unanswered, found: Vec::new() };
        for provider in Provider::LOCAL {
            let reply = Continuation::new(move |response| Listed(provider, response));
            self.perform(Effect::Fetch(models_request(provider.address(), None), Some(reply)));
        }
        self.touch(TOPIC);
    }
}
