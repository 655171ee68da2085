//! Trying a model with one small, real turn that holds none of the writer's work. A model that
//! passes becomes the coach.

use super::endpoint::models_request;
use super::{CallOutcome, Endpoint, ErrorMessage, wording};
use crate::navigation::Dialog;
use crate::{App, CallId, Continuation, Effect, HttpRequest, HttpResponse, Intent, Topic};
use mindmap_coach::{Cause, Choice, Model, Parameter, Run, RunStep, Server, ServerProblem};
use mindmap_core::{Attachments, ConversationId, Ending, Project};

const TOPIC: Topic = Topic::Area("coach-trial");

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Trial {
    #[default]
    Untried,
    /// With what to expect.
    Running(String),
    /// With what was found out.
    Passed(String),
    Failed(ErrorMessage),
}

#[derive(Clone)]
pub(super) enum Candidate {
    Server { server: Server, api_key: Option<String> },
    Browser,
}

#[derive(Default)]
pub(super) struct TrialState {
    trial: Trial,
    /// Rises when a trial is cancelled, so that what is still on its way is ignored.
    number: u32,
    call: Option<CallId>,
    /// The address of the server that was last asked, and its models.
    listed: (String, Vec<String>),
}

/// The trial with this number goes on.
struct Continue(u32, Candidate, Stage);

enum Stage {
    Listed(Result<HttpResponse, Cause>),
    ReadyToSend(Box<TrialTurn>),
    Answered(Box<TrialTurn>, CallOutcome),
    ContextReported(Result<HttpResponse, Cause>),
}

struct TrialTurn {
    project: Project,
    run: Box<Run>,
    endpoint: Endpoint,
}

impl Intent for Continue {
    fn apply(self, app: &mut App) {
        let Self(number, candidate, stage) = self;
        if number != app.coach.trial.number {
            return;
        }
        let result = match stage {
            // Not every server lists its models, so only the turn decides.
            Stage::Listed(response) => {
                let names = response.ok().and_then(|listing| Server::listed_models(&listing.body));
                app.coach.trial.listed.1 = names.unwrap_or_default();
                app.touch(TOPIC);
                app.start_trial_turn(candidate)
            }
            Stage::ReadyToSend(turn) => return app.send_trial_turn(candidate, turn),
            Stage::Answered(turn, outcome) => app.advance_trial_turn(candidate, *turn, outcome),
            Stage::ContextReported(response) => app
                .check_context(candidate, &response.map(|report| report.body).unwrap_or_default()),
        };
        if let Err(message) = result {
            app.set_trial(Trial::Failed(message));
        }
    }
}

impl App {
    pub fn trial(&self) -> Trial {
        self.watch(TOPIC);
        self.coach.trial.trial.clone()
    }

    pub(super) fn listed_models(&self, server: &Server) -> Vec<String> {
        self.watch(TOPIC);
        let (base, names) = &self.coach.trial.listed;
        if server.base() == Ok(base) { names.clone() } else { Vec::new() }
    }

    pub(super) fn start_trial(&mut self, candidate: Candidate) {
        self.cancel_trial();
        let started = match &candidate {
            Candidate::Browser => self.start_trial_turn(candidate).map(|()| t!("trial-browser")),
            Candidate::Server { server, api_key } => match server.base() {
                Ok(base) => {
                    self.coach.trial.listed = (base.to_owned(), Vec::new());
                    let request = models_request(base, api_key.clone());
                    self.fetch_for_trial(request, candidate, Stage::Listed);
                    Ok(t!("trial-running"))
                }
                Err(problem) => Err(wording::server_problem(problem).into()),
            },
        };
        self.set_trial(started.map_or_else(Trial::Failed, Trial::Running));
    }

    pub(super) fn cancel_trial(&mut self) {
        self.coach.trial.number += 1;
        if let Some(call) = self.coach.trial.call.take() {
            self.stop_call(call);
        }
        self.set_trial(Trial::Untried);
    }

    fn set_trial(&mut self, trial: Trial) {
        self.coach.trial.trial = trial;
        self.touch(TOPIC);
    }

    fn fetch_for_trial(
        &mut self,
        request: HttpRequest,
        candidate: Candidate,
        stage: fn(Result<HttpResponse, Cause>) -> Stage,
    ) {
        let number = self.coach.trial.number;
        let reply = Continuation::new(move |response| Continue(number, candidate, stage(response)));
        self.perform(Effect::Fetch(request, Some(reply)));
    }

    fn start_trial_turn(&mut self, candidate: Candidate) -> Result<(), ErrorMessage> {
        let explain = |problem| match (problem, self.coach.trial.listed.1.first()) {
            (ServerProblem::Model, Some(name)) => t!("flaw-model-listed", model = name),
            _ => wording::server_problem(problem),
        };
        let endpoint = match &candidate {
            Candidate::Browser => Endpoint::of_browser(),
            Candidate::Server { server, api_key } => {
                Endpoint::of_server(server, api_key.clone()).map_err(explain)?
            }
        };
        // The server may have changed since it refused something.
        let model = Model { refused: Vec::new(), ..endpoint.model.clone() };
        let mut project = Project::default();
        let run = project
            .say(ConversationId::MAIN, &t!("trial-message"), Attachments::default())
            .and_then(|turn| Run::start(&mut project, turn, model, ""))
            .map_err(crate::wording::edit_error)?;
        self.send_trial_turn(candidate, Box::new(TrialTurn { project, run: run.into(), endpoint }));
        Ok(())
    }

    fn send_trial_turn(&mut self, candidate: Candidate, turn: Box<TrialTurn>) {
        let number = self.coach.trial.number;
        let (endpoint, body) = (turn.endpoint.clone(), turn.run.request().to_owned());
        let on_end = Continuation::new(move |outcome| {
            Continue(number, candidate, Stage::Answered(turn, outcome))
        });
        self.coach.trial.call = Some(self.call_model(endpoint, body, on_end));
    }

    fn advance_trial_turn(
        &mut self,
        mut candidate: Candidate,
        TrialTurn { mut project, run, endpoint }: TrialTurn,
        outcome: CallOutcome,
    ) -> Result<(), ErrorMessage> {
        self.coach.trial.call = None;
        let mut context_address = None;
        if let Candidate::Server { server, .. } = &mut candidate {
            server.refused.clone_from(&run.model().refused);
            context_address = server.context_address();
        }
        let step = run.advance(&mut project, outcome.result, &outcome.arrived);
        match (step.map_err(crate::wording::edit_error)?, context_address) {
            (RunStep::Send(run, pause), _) => {
                let stage = Stage::ReadyToSend(Box::new(TrialTurn { project, run, endpoint }));
                self.after(pause, Continue(self.coach.trial.number, candidate, stage));
            }
            (RunStep::Failed(failure), _) => return Err(self.explain_failure(&failure, &endpoint)),
            (RunStep::Ended(Ending::Empty), _) => return Err(t!("trial-empty").into()),
            // The turn has loaded the model, so now its context is known.
            (RunStep::Ended(_), Some(address)) => {
                self.fetch_for_trial(HttpRequest::get(address), candidate, Stage::ContextReported);
            }
            (RunStep::Ended(_), None) => self.adopt(candidate, None),
        }
        Ok(())
    }

    fn check_context(
        &mut self,
        mut candidate: Candidate,
        report: &[u8],
    ) -> Result<(), ErrorMessage> {
        let Candidate::Server { server, .. } = &mut candidate else { return Ok(()) };
        let least = *Model::CONTEXTS.start();
        let finding = match server.reported_context(report) {
            None => Some(t!("ollama-context-hint")),
            Some(tokens) if tokens < least => {
                return Err(t!("ollama-context-small", tokens = tokens).into());
            }
            Some(tokens) if tokens < server.context.unwrap_or(Model::DEFAULT_CONTEXT) => {
                server.context = Some(tokens);
                Some(t!("trial-context-lowered", tokens = tokens))
            }
            Some(_) => None,
        };
        self.adopt(candidate, finding);
        Ok(())
    }

    fn adopt(&mut self, candidate: Candidate, finding: Option<String>) {
        let mut findings = vec![t!("trial-passed")];
        findings.extend(finding);
        let choice = match candidate {
            Candidate::Browser => Choice::Browser,
            Candidate::Server { server, api_key } => {
                if let Some(secret) = api_key {
                    self.set_api_key(&server, &secret);
                }
                if server.refused.contains(&Parameter::Effort) {
                    findings.push(t!("trial-no-effort"));
                }
                Choice::Custom(server)
            }
        };
        self.choose_coach(choice);
        if self.open_dialog() == Some(Dialog::Settings) {
            self.set_trial(Trial::Passed(findings.join(" ")));
        } else {
            self.close_dialog(Dialog::ConnectCoach);
            self.notify(findings.join(" "));
        }
    }
}
