//! Setting up an OpenAI-compatible server, and testing it.

use super::{CallOutcome, Endpoint, ErrorMessage, wording};
use crate::ports::{read_json, write_json};
use crate::{App, Effect, HttpRequest, HttpResponse, Intent, Reply, Topic};
use mindmap_coach::{Cause, Choice, Run, Server, ServerProblem, Transport};
use mindmap_core::{Attachments, ConversationId, Project};

/// Kept apart from the choice, so that trying another coach does not lose it.
const LAST_SERVER: &str = "mindmap.server";
const TOPIC: Topic = Topic::Area("server-trial");

#[derive(Default)]
pub(super) struct TrialState {
    trial: Trial,
    /// Rises with each change of the form, so that a test of earlier settings is ignored.
    number: u32,
    listed_models: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Trial {
    #[default]
    Untried,
    Running,
    Passed,
    Failed(ErrorMessage),
}

#[derive(Clone, Default, PartialEq)]
pub struct ServerForm {
    pub server: Server,
    pub api_key: String,
    pub listed_models: Vec<String>,
    pub trial: Trial,
}

pub enum ServerIntent {
    /// Goes back to the server that was last set up.
    UseOwnServer,
    UsePreset(Server),
    SetAddress(String),
    SetModel(String),
    SetTransport(Transport),
    SetContext(String),
    SetApiKey(String),
    Test,
}

impl Intent for ServerIntent {
    fn apply(self, app: &mut App) {
        let mut server = app.own_server();
        match self {
            Self::Test => return app.start_trial(server),
            Self::UseOwnServer => {}
            Self::UsePreset(preset) => server = preset,
            Self::SetAddress(address) => server.address = address,
            Self::SetModel(model) => server.model = model,
            Self::SetTransport(transport) => server.transport = transport,
            // A stray comma or space does not empty the field.
            Self::SetContext(typed) => {
                server.context = typed.replace(|c: char| !c.is_ascii_digit(), "").parse().ok();
            }
            Self::SetApiKey(secret) => app.set_api_key(&server, &secret),
        }
        write_json(&mut *app.ports.local, LAST_SERVER, &server);
        app.choose_coach(Choice::Custom(server));
        app.coach.trial.number += 1;
        app.set_trial(Trial::Untried);
    }
}

/// A step of the trial with this number.
struct TrialStep(u32, TrialResult);

enum TrialResult {
    Listed(Result<HttpResponse, Cause>),
    Answered(Endpoint, CallOutcome),
}

impl Intent for TrialStep {
    fn apply(self, app: &mut App) {
        if self.0 != app.coach.trial.number {
            return;
        }
        let trial = match self.1 {
            // Not every server lists its models, so only the turn decides.
            TrialResult::Listed(response) => {
                let names =
                    response.ok().and_then(|response| Server::listed_models(&response.body));
                app.coach.trial.listed_models = names.unwrap_or_default();
                app.ask_for_trial_turn().map_or_else(Trial::Failed, |()| Trial::Running)
            }
            TrialResult::Answered(endpoint, outcome) => match outcome.result {
                Ok(_) => Trial::Passed,
                Err(failure) => Trial::Failed(app.explain_failure(&failure, &endpoint)),
            },
        };
        app.set_trial(trial);
    }
}

impl App {
    pub fn server_form(&self) -> ServerForm {
        self.watch(TOPIC);
        let server = self.own_server();
        ServerForm {
            api_key: self.api_key_for(&server).unwrap_or_default(),
            listed_models: self.coach.trial.listed_models.clone(),
            trial: self.coach.trial.trial.clone(),
            server,
        }
    }

    fn own_server(&self) -> Server {
        let blank = || Server { transport: self.config.model.transport, ..Server::default() };
        match self.coach_choice() {
            Choice::Custom(server) => server.clone(),
            _ => read_json(&*self.ports.local, LAST_SERVER).unwrap_or_else(blank),
        }
    }

    fn set_trial(&mut self, trial: Trial) {
        self.coach.trial.trial = trial;
        self.touch(TOPIC);
    }

    /// Asks the server for its models, and then for a real turn.
    fn start_trial(&mut self, server: Server) {
        let base = match server.base() {
            Ok(base) => base,
            Err(problem) => {
                return self.set_trial(Trial::Failed(wording::server_problem(problem).into()));
            }
        };
        self.coach.trial.number += 1;
        let number = self.coach.trial.number;
        let bearer = self.api_key_for(&server);
        let request = HttpRequest { bearer, ..HttpRequest::get(format!("{base}/models")) };
        let reply = Reply::new(move |response| TrialStep(number, TrialResult::Listed(response)));
        self.perform(Effect::Fetch(request, Some(reply)));
        self.set_trial(Trial::Running);
    }

    /// The turn holds none of the writer's work.
    fn ask_for_trial_turn(&mut self) -> Result<(), ErrorMessage> {
        let server = self.own_server();
        let explain = |problem| match (problem, self.coach.trial.listed_models.first()) {
            (ServerProblem::Model, Some(name)) => t!("flaw-model-listed", model = name),
            _ => wording::server_problem(problem),
        };
        let endpoint = Endpoint {
            base: server.base().map_err(explain)?.to_owned(),
            model: server.model().map_err(explain)?,
            bearer: self.api_key_for(&server),
            is_own: true,
        };
        let mut project = Project::default();
        let run = project
            .say(ConversationId::MAIN, &t!("trial-message"), Attachments::default())
            .and_then(|turn| Run::start(&mut project, turn, endpoint.model.clone(), ""))
            .map_err(crate::wording::edit_error)?;
        let number = self.coach.trial.number;
        let tested = endpoint.clone();
        let on_end =
            Reply::new(move |outcome| TrialStep(number, TrialResult::Answered(tested, outcome)));
        self.call_model(endpoint, run.request().to_owned(), on_end);
        Ok(())
    }
}
