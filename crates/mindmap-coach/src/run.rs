//! One try at answering a turn with a model. The browser, the tests and the command line all
//! drive this one machine, and differ only in how they send bytes.

use crate::context::{self, RequestContext};
use crate::wire::{Envelope, Item, Original, Purpose};
use crate::{Answer, Cause, Failure, Model, Unseen, prompts};
use mindmap_core::{EditError, Ending, Next, Project, Reply, Turn, TurnId, TurnLoop};
use sha2::{Digest, Sha256};
use std::time::Duration;

#[derive(Debug)]
pub struct Run {
    turn_loop: TurnLoop,
    envelope: Envelope,
    context: RequestContext,
    body: String,
    retries: usize,
}

#[derive(Debug)]
pub enum RunStep {
    /// Wait this long, then send the run's request.
    Send(Box<Run>, Duration),
    Ended(Ending),
    /// The turn is recorded as failed, and can be run again.
    Failed(Failure),
}

impl Run {
    /// Starts on a new turn, or retries one. `project_key` tells this project from the writer's
    /// others; it leaves the device only as part of a hash.
    pub fn start(
        project: &mut Project,
        turn: TurnId,
        model: Model,
        project_key: &str,
    ) -> Result<Self, EditError> {
        let turn_loop = TurnLoop::start(project, turn)?;
        let turn = project.turn(turn).ok_or(EditError::Missing)?;
        let digest = Sha256::digest(format!("{project_key}/{}", turn.conversation));
        let cache_key = digest[..12].iter().map(|byte| format!("{byte:02x}")).collect();
        let tools_beside_picks = prompts::tools_beside_picks(turn);
        let envelope = Envelope { model, cache_key, tools_beside_picks, purpose: Purpose::Turn };
        let mut run = Self {
            turn_loop,
            envelope,
            context: RequestContext::default(),
            body: String::new(),
            retries: 0,
        };
        run.rebuild(project)?;
        Ok(run)
    }

    /// The model, with what it has refused so far.
    pub fn model(&self) -> &Model {
        &self.envelope.model
    }

    /// The JSON to post to the transport's path. It never exceeds [`Model::budget`].
    pub fn request(&self) -> &str {
        &self.body
    }

    pub fn unseen(&self) -> Unseen {
        self.context.unseen
    }

    /// Takes what became of the request. `arrived` is the text that came before a failure.
    pub fn advance(
        mut self,
        project: &mut Project,
        outcome: Result<Answer, Failure>,
        arrived: &str,
    ) -> Result<RunStep, EditError> {
        let mut pause = Duration::ZERO;
        match outcome {
            Ok(answer) => {
                let picked = std::mem::take(&mut self.context.candidates).calls(&answer.picks);
                match self.turn_loop.step(project, Reply([picked, answer.reply.0].concat()))? {
                    Next::Ended(ending) => return Ok(RunStep::Ended(ending)),
                    Next::CallModel => self.extend(project, answer.original)?,
                }
            }
            Err(failure) if failure.cause == Cause::StaleReasoning && self.holds_originals() => {
                self.rebuild(project)?;
            }
            Err(Failure { cause: Cause::ParameterRefused(parameter), .. })
                if self.model().is_sent(parameter) =>
            {
                self.envelope.model.refused.push(parameter);
                self.rebuild(project)?;
            }
            Err(failure) => {
                let Some(backoff) = failure.backoff(self.retries) else {
                    self.turn_loop.abandon(project, Ending::Failed, arrived)?;
                    return Ok(RunStep::Failed(failure));
                };
                self.turn_loop.discard(project, arrived)?;
                self.retries += 1;
                pause = backoff;
            }
        }
        Ok(RunStep::Send(Box::new(self), pause))
    }

    pub fn stop(self, project: &mut Project, arrived: &str) -> Result<(), EditError> {
        self.turn_loop.abandon(project, Ending::Stopped, arrived)
    }

    /// Builds the request afresh from what is stored, which has no reasoning and no item ids.
    fn rebuild(&mut self, project: &Project) -> Result<(), EditError> {
        // The state block reports every decision so far, so none is left to deliver.
        self.turn_loop.take_undelivered_decisions(project);
        let turn = self.turn(project)?;
        self.context = RequestContext::new(project, (self.turn_loop.turn(), turn), &self.envelope);
        self.body = self.envelope.body(&self.context.items, turn.is_text_only());
        Ok(())
    }

    /// Adds the last round and its results to the request, and leaves the rest as it was.
    fn extend(&mut self, project: &Project, original: Option<Original>) -> Result<(), EditError> {
        let turn = self.turn(project)?;
        let last = turn.rounds.len() - 1;
        let mut items = context::round(project, (self.turn_loop.turn(), turn), last, original);
        context::add_decisions(
            project,
            &mut items,
            &self.turn_loop.take_undelivered_decisions(project),
        );
        self.context.items.extend(items);
        self.body = self.envelope.body(&self.context.items, turn.is_text_only());
        self.retries = 0;
        if self.body.len() > self.model().budget() { self.rebuild(project) } else { Ok(()) }
    }

    fn holds_originals(&self) -> bool {
        self.context.items.iter().any(|item| matches!(item, Item::Verbatim(_)))
    }

    fn turn<'a>(&self, project: &'a Project) -> Result<&'a Turn, EditError> {
        project.turn(self.turn_loop.turn()).ok_or(EditError::Missing)
    }
}
