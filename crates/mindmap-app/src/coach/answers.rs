//! Opening a turn and running it to its end. Every message, from any view, is sent through here.

use super::{CallOutcome, Endpoint, ErrorMessage, PracticeWording, Responder};
use crate::navigation::NavigationIntent;
use crate::target::Target;
use crate::{App, CallId, Continuation, Effect, Intent, Topic, projects};
use mindmap_coach::{Run, RunStep, Unseen, practice};
use mindmap_core::{ConversationId, EditError, Ending, Project, TurnId, TurnLoop};
use mindmap_storage::ProjectId;
use rustc_hash::FxHashMap;

type TurnKey = (ProjectId, TurnId);

#[derive(Default)]
pub(super) struct Answers {
    running: FxHashMap<TurnKey, RunningTurn>,
    /// A reload forgets these.
    failures: FxHashMap<TurnKey, ErrorMessage>,
    /// What each conversation's last request left out.
    unseen: FxHashMap<(ProjectId, ConversationId), Unseen>,
    attempts_made: u32,
}

struct RunningTurn {
    /// Tells this try from one that was stopped, whose timers may still fire.
    attempt: Attempt,
    /// Absent while the coach's code loads.
    model_run: Option<ModelRun>,
}

struct ModelRun {
    run: Box<Run>,
    endpoint: Endpoint,
    /// Absent in the pause before a retry.
    call: Option<CallId>,
}

/// One try at answering a recorded turn.
#[derive(Clone, Copy, PartialEq)]
pub struct Attempt {
    key: TurnKey,
    number: u32,
}

/// These two intents alone reach the practice coach and the prompts, so each can load on demand.
pub struct AskPracticeCoach(pub Attempt);
pub struct AskModel(pub Attempt);
/// Stands in for either, if its code cannot be fetched.
pub struct CoachUnavailable(pub Attempt);

impl Intent for AskPracticeCoach {
    fn apply(self, app: &mut App) {
        let attempt @ Attempt { key: (project_id, turn), .. } = self.0;
        if app.current_attempt(attempt).is_none() {
            return;
        }
        let Some(Responder::Practice) = app.responder() else { return app.load_coach(attempt) };
        _ = app
            .edit_project(project_id, |project| practice::answer(project, turn, &PracticeWording));
        app.end_attempt(attempt.key);
    }
}

impl Intent for AskModel {
    fn apply(self, app: &mut App) {
        let attempt @ Attempt { key: (project_id, turn), .. } = self.0;
        if app.current_attempt(attempt).is_none() {
            return;
        }
        let Some(Responder::Model(endpoint)) = app.responder() else {
            return app.load_coach(attempt);
        };
        let started = app.edit_project(project_id, |project| {
            project.set_answerer(turn, endpoint.answerer(None))?;
            Run::start(project, turn, endpoint.model.clone(), &project_id.to_string())
        });
        match started {
            Ok(run) => {
                app.hold_run(attempt, Box::new(run), endpoint);
                SendRequest(attempt).apply(app);
            }
            Err(_) => app.end_attempt(attempt.key),
        }
    }
}

impl Intent for CoachUnavailable {
    fn apply(self, app: &mut App) {
        if app.current_attempt(self.0).is_some() {
            app.coach.answers.failures.insert(self.0.key, t!("chunk-unavailable").into());
            app.abandon_turn(self.0.key, Ending::Failed);
        }
    }
}

struct SendRequest(Attempt);

impl Intent for SendRequest {
    fn apply(self, app: &mut App) {
        let attempt = self.0;
        let Some(ModelRun { run, endpoint, .. }) = app.take_run(attempt) else { return };
        // The writer may have chosen another coach, or been signed out, since the turn began.
        if !matches!(app.responder(), Some(Responder::Model(current)) if current == endpoint) {
            return app.load_coach(attempt);
        }
        let (project_id, turn) = attempt.key;
        if let Some(turn) = app.projects.get(project_id).and_then(|project| project.turn(turn)) {
            app.coach.answers.unseen.insert((project_id, turn.conversation), run.unseen());
        }
        let on_end = Continuation::new(move |outcome| TakeOutcome(attempt, outcome));
        let call = Some(app.call_model(endpoint.clone(), run.request().to_owned(), on_end));
        if let Some(running) = app.current_attempt(attempt) {
            running.model_run = Some(ModelRun { run, endpoint, call });
        }
        app.touch(Topic::Answers);
    }
}

struct TakeOutcome(Attempt, CallOutcome);

impl Intent for TakeOutcome {
    fn apply(self, app: &mut App) {
        let Self(attempt, CallOutcome { result, arrived }) = self;
        let Some(ModelRun { run, endpoint, .. }) = app.take_run(attempt) else { return };
        let (project_id, turn) = attempt.key;
        let answerer = app.answerer_at(&endpoint);
        let refused = run.model().refused.clone();
        let step = app.edit_project(project_id, |project| {
            project.set_answerer(turn, answerer)?;
            run.advance(project, result, &arrived)
        });
        match step {
            Ok(RunStep::Send(run, pause)) => {
                app.hold_run(attempt, run, endpoint);
                if pause.is_zero() {
                    SendRequest(attempt).apply(app);
                } else {
                    app.after(pause, SendRequest(attempt));
                }
            }
            Ok(RunStep::Failed(failure)) => {
                let message = app.explain_failure(&failure, &endpoint);
                app.coach.answers.failures.insert(attempt.key, message);
                app.end_attempt(attempt.key);
            }
            Ok(RunStep::Ended(_)) => {
                app.remember_refusals(&endpoint, refused);
                app.end_attempt(attempt.key);
            }
            Err(_) => app.end_attempt(attempt.key),
        }
    }
}

impl App {
    /// Whether a turn can be opened in `conversation` now.
    pub(crate) fn can_send_in(&self, conversation: ConversationId) -> bool {
        let last = self.watch_project(Topic::Turns).last_turn(conversation);
        let is_busy = |turn| self.is_answering(turn) || self.is_answered_elsewhere(turn);
        self.watch_project(Topic::Branches).is_open(conversation)
            && !last.is_some_and(is_busy)
            && self.can_ask_coach()
    }

    /// Records the turn that `open` makes in the shown project, and has it answered.
    pub(crate) fn send(
        &mut self,
        open: impl FnOnce(&mut Project) -> Result<TurnId, EditError>,
    ) -> Option<TurnId> {
        let turn = self.edit(open)?;
        self.answer(turn);
        Some(turn)
    }

    /// Runs a recorded turn of the shown project, or retries it.
    pub(crate) fn answer(&mut self, turn: TurnId) {
        let Some(project_id) = self.project_id() else { return };
        if self.is_answering(turn) || self.is_answered_elsewhere(turn) {
            return;
        }
        let key = (project_id, turn);
        let answers = &mut self.coach.answers;
        answers.attempts_made += 1;
        let attempt = Attempt { key, number: answers.attempts_made };
        answers.failures.remove(&key);
        answers.running.insert(key, RunningTurn { attempt, model_run: None });
        projects::on_answering(self, project_id, turn, true);
        self.touch(Topic::Answers);
        self.load_coach(attempt);
    }

    fn load_coach(&mut self, attempt: Attempt) {
        match self.responder() {
            Some(Responder::Practice) => self.perform(Effect::LoadPracticeCoach(attempt)),
            Some(Responder::Model(_)) => self.perform(Effect::LoadModelCoach(attempt)),
            // The coach's notices say why there is nobody to ask.
            None => self.abandon_turn(attempt.key, Ending::Failed),
        }
    }

    /// Stops a turn of the shown project, and keeps the text that had arrived.
    pub(crate) fn stop_answer(&mut self, turn: TurnId) {
        if let Some(project_id) = self.project_id() {
            self.abandon_turn((project_id, turn), Ending::Stopped);
        }
    }

    /// Stops every turn of a project that is being deleted or erased.
    pub(crate) fn stop_answers_in(&mut self, project_id: ProjectId) {
        self.close_side_chats_in(project_id);
        self.forget_translations_of(project_id);
        let keys = self.coach.answers.running.keys().filter(|key| key.0 == project_id);
        for key in keys.copied().collect::<Vec<_>>() {
            self.abandon_turn(key, Ending::Stopped);
        }
    }

    /// Ceases to run a turn, and records nothing, since its id now names another.
    pub(crate) fn drop_answer(&mut self, project_id: ProjectId, turn: TurnId) {
        let running = self.coach.answers.running.get(&(project_id, turn));
        if let Some(call) = running.and_then(|running| running.model_run.as_ref()?.call) {
            self.stop_call(call);
        }
        self.end_attempt((project_id, turn));
    }

    /// Whether this tab is running a turn of the shown project.
    pub(crate) fn is_answering(&self, turn: TurnId) -> bool {
        self.running_turn(turn).is_some()
    }

    /// The text of the reply that is arriving for a turn.
    pub fn streamed_reply(&self, turn: TurnId) -> &str {
        let call = self.running_turn(turn).and_then(|running| running.model_run.as_ref()?.call);
        call.map_or("", |call| self.streamed_text(call))
    }

    /// Why a turn of the shown project failed.
    pub(crate) fn turn_failure(&self, turn: TurnId) -> ErrorMessage {
        self.watch(Topic::Answers);
        let known = self.project_id().and_then(|id| self.coach.answers.failures.get(&(id, turn)));
        known.cloned().unwrap_or_else(|| t!("failure-unknown").into())
    }

    pub(super) fn unseen_in(&self, conversation: ConversationId) -> Option<Unseen> {
        self.watch(Topic::Answers);
        self.coach.answers.unseen.get(&(self.project_id()?, conversation)).copied()
    }

    fn running_turn(&self, turn: TurnId) -> Option<&RunningTurn> {
        self.watch(Topic::Answers);
        self.coach.answers.running.get(&(self.project_id()?, turn))
    }

    fn current_attempt(&mut self, attempt: Attempt) -> Option<&mut RunningTurn> {
        let running = self.coach.answers.running.get_mut(&attempt.key);
        running.filter(|running| running.attempt == attempt)
    }

    fn take_run(&mut self, attempt: Attempt) -> Option<ModelRun> {
        self.current_attempt(attempt)?.model_run.take()
    }

    fn hold_run(&mut self, attempt: Attempt, run: Box<Run>, endpoint: Endpoint) {
        if let Some(running) = self.current_attempt(attempt) {
            running.model_run = Some(ModelRun { run, endpoint, call: None });
        }
    }

    fn abandon_turn(&mut self, key: TurnKey, ending: Ending) {
        let Some(running) = self.coach.answers.running.get(&key) else { return };
        let call = running.model_run.as_ref().and_then(|model_run| model_run.call);
        let arrived = call.map(|call| self.stop_call(call)).unwrap_or_default();
        let (project_id, turn) = key;
        _ = self.edit_project(project_id, |project| {
            TurnLoop::start(project, turn)?.abandon(project, ending, &arrived)
        });
        self.end_attempt(key);
    }

    fn end_attempt(&mut self, key: TurnKey) {
        let (project_id, turn) = key;
        self.coach.answers.running.remove(&key);
        projects::on_answering(self, project_id, turn, false);
        self.touch(Topic::Answers);
        if self.project_id() == Some(project_id) {
            self.report_background_failure(turn);
        }
    }

    /// A turn that fails in a conversation that is not open would otherwise fail unseen.
    fn report_background_failure(&mut self, id: TurnId) {
        let Some(turn) = self.project().turn(id) else { return };
        let conversation = turn.conversation;
        if turn.ending == Some(Ending::Failed) && conversation != self.conversation() {
            let name = self.conversation_title(conversation);
            let text = t!("failure-in-branch", name = name, reason = self.turn_failure(id).reason);
            let open = NavigationIntent::Show(Target::Conversation(conversation));
            self.offer(text, t!("branch-open"), open);
        }
    }
}
