//! The turn as a state machine. The browser, the tests and the demo all drive this one.
//!
//! The budget is read from the stored turn, so neither Retry nor a reload can renew it.

use crate::journal::Fact;
use crate::text::abridge;
use crate::tools::{Context, Passed, Refusal};
use crate::{
    Call, EditError, Ending, Outcome, Phase, Project, ProposalId, Round, RoundPart, Turn, TurnId,
    Verdict, WriterRecord, limits,
};

/// One complete answer from the model, in whatever format it came.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply(pub Vec<ReplyPart>);

#[derive(Clone, Debug, PartialEq)]
pub enum ReplyPart {
    Text { text: String, phase: Option<Phase> },
    Call { tool: String, arguments: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Send the results of the turn's last round. [`Turn::is_text_only`] says with which tools.
    CallModel,
    Ended(Ending),
}

#[derive(Debug)]
pub struct TurnLoop {
    id: TurnId,
    /// The decisions put in this run's requests. They count as delivered only once it is answered.
    reported: Vec<(ProposalId, Verdict)>,
}

impl TurnLoop {
    /// Starts on the last turn of a conversation: a new one, or one to retry.
    pub fn start(project: &mut Project, id: TurnId) -> Result<Self, EditError> {
        let turn = project.turn(id).ok_or(EditError::Missing)?;
        if !turn.is_unanswered() || project.last_turn(turn.conversation) != Some(id) {
            return Err(EditError::Conflict);
        }
        if turn.ending.is_some() {
            project.record(Fact::Resumed(id))?;
        }
        project.hold_to_study(id)?;
        Ok(Self { id, reported: Vec::new() })
    }

    pub fn turn(&self) -> TurnId {
        self.id
    }

    /// The decisions that the next request must carry: those that no earlier one has.
    pub fn take_undelivered_decisions(&mut self, project: &Project) -> Vec<(ProposalId, Verdict)> {
        let Some(turn) = project.turn(self.id) else { return Vec::new() };
        let decisions = project.undelivered_decisions(turn.conversation, &self.reported);
        self.reported.extend(&decisions);
        decisions
    }

    /// Runs the reply's calls in order and records it with their results. Parts past
    /// [`limits::REPLY_PARTS`] are ignored, and must not be replayed to the model.
    pub fn step(&mut self, project: &mut Project, Reply(parts): Reply) -> Result<Next, EditError> {
        let turn = self.running(project)?;
        let is_text_only = turn.is_text_only();
        let mut budget = Budget {
            attempts: turn.attempts_left(),
            proposals: limits::PROPOSALS_PER_TURN.saturating_sub(turn.proposals().count()),
            notes: limits::NOTES_PER_TURN.saturating_sub(turn.notes().count()),
            failed_mirrors: turn.failed_mirrors().count(),
            is_closed: is_text_only,
        };
        let mut round = Round::new();
        for part in parts.into_iter().take(limits::REPLY_PARTS) {
            match part {
                ReplyPart::Text { text, .. } if text.trim().is_empty() => {}
                ReplyPart::Text { text, phase } => {
                    let text = abridge(text.trim(), limits::REPLY_LENGTH);
                    round.push(RoundPart::Text(project.note_coach_text(text.into()), phase));
                }
                ReplyPart::Call { tool, arguments } => {
                    let outcome = self.run(project, &mut budget, &tool, &arguments)?;
                    round.push(RoundPart::Call(stored_call(&tool, arguments, outcome)));
                }
            }
        }
        let ending = conclude(&round, is_text_only);
        if ending.is_none() {
            // An answer beside a refused call took it to have passed. It may have streamed.
            for premature in round.extract_if(.., |part| is_answer(part)) {
                if let RoundPart::Text(said, _) = premature {
                    project.record_shown_words(&said.text)?;
                }
            }
        }
        project.record(Fact::Replied(self.id, round))?;
        let Some(ending) = ending else { return Ok(Next::CallModel) };
        if ending == Ending::Answered && !self.reported.is_empty() {
            project.record(Fact::Told(std::mem::take(&mut self.reported)))?;
        }
        project.record(Fact::Ended(self.id, ending, None))?;
        Ok(Next::Ended(ending))
    }

    /// Notes text that the page showed from a reply that broke off and will be asked for again.
    pub fn discard(&self, project: &mut Project, arrived: &str) -> Result<(), EditError> {
        project.record_shown_words(arrived)
    }

    /// Ends the turn as [`Ending::Stopped`] or [`Ending::Failed`], keeping the text that arrived.
    pub fn abandon(
        self,
        project: &mut Project,
        ending: Ending,
        arrived: &str,
    ) -> Result<(), EditError> {
        self.running(project)?;
        let arrived =
            Some(abridge(arrived.trim(), limits::REPLY_LENGTH)).filter(|text| !text.is_empty());
        let unfinished = arrived.map(|text| project.note_coach_text(text.into()));
        project.record(Fact::Ended(self.id, ending, unfinished))
    }

    fn running<'a>(&self, project: &'a Project) -> Result<&'a Turn, EditError> {
        project.turn(self.id).filter(|turn| turn.ending.is_none()).ok_or(EditError::Conflict)
    }

    fn run(
        &self,
        project: &mut Project,
        budget: &mut Budget,
        tool: &str,
        arguments: &str,
    ) -> Result<Outcome, EditError> {
        let checked = if budget.is_closed || budget.attempts == 0 {
            Err(Refusal::NotRun)
        } else {
            let (turn, record) = (self.running(project)?, WriterRecord::new(project, self.id));
            Context { project, turn, record, failed_mirrors: budget.failed_mirrors }
                .run(tool, arguments)
        };
        match checked.and_then(|passed| budget.spend(passed)) {
            Ok(Passed::Offer(offer)) => project.propose(self.id, offer).map(Outcome::Proposed),
            Ok(Passed::Mirror(claims)) => {
                let mut ids = Vec::new();
                for (offer, said_back) in claims {
                    let id = project.propose(self.id, offer)?;
                    said_back
                        .map_or(Ok(()), |reason| project.record(Fact::SaidBack(id, reason)))?;
                    ids.push(id);
                }
                Ok(Outcome::Reflected(ids))
            }
            Ok(Passed::Note(passage, text)) => {
                project.add_note(self.id, passage, text).map(Outcome::Noted)
            }
            Err(refusal) => {
                let shown = refusal.shown_words();
                shown.into_iter().try_for_each(|words| project.record_shown_words(words))?;
                Ok(budget.refuse(refusal))
            }
        }
    }
}

/// What the rest of a batch of calls may still spend.
struct Budget {
    attempts: usize,
    proposals: usize,
    notes: usize,
    failed_mirrors: usize,
    is_closed: bool,
}

impl Budget {
    fn spend(&mut self, passed: Passed) -> Result<Passed, Refusal> {
        let (left, cost, refusal) = match &passed {
            Passed::Offer(_) => (&mut self.proposals, 1, Refusal::TooManyProposals),
            Passed::Mirror(claims) => {
                (&mut self.proposals, claims.len(), Refusal::TooManyProposals)
            }
            Passed::Note(..) => (&mut self.notes, 1, Refusal::TooManyNotes),
        };
        *left = left.checked_sub(cost).ok_or(refusal)?;
        Ok(passed)
    }

    fn refuse(&mut self, refusal: Refusal) -> Outcome {
        let fault = refusal.mirror_fault();
        self.failed_mirrors += usize::from(fault.is_some());
        let is_final = fault.is_some_and(|fault| fault.is_final);
        self.attempts = if is_final { 0 } else { self.attempts.saturating_sub(1) };
        Outcome::Refused { refusal, attempts_left: self.attempts }
    }
}

fn stored_call(tool: &str, arguments: String, outcome: Outcome) -> Call {
    const TOOL_NAME_LENGTH: usize = 64;
    let is_oversized = limits::exceeds(&arguments, limits::ARGUMENTS_LENGTH);
    let arguments = if is_oversized { "{}".to_owned() } else { arguments };
    Call { tool: tool.chars().take(TOOL_NAME_LENGTH).collect(), arguments, outcome }
}

/// Whether the round ends the turn, and how.
fn conclude(round: &Round, is_text_only: bool) -> Option<Ending> {
    let is_call = |part: &RoundPart| matches!(part, RoundPart::Call(_));
    let is_refused = |part: &RoundPart| {
        matches!(part, RoundPart::Call(Call { outcome: Outcome::Refused { .. }, .. }))
    };
    if is_text_only || !round.iter().any(is_call) {
        return Some(if round.iter().all(is_call) { Ending::Empty } else { Ending::Answered });
    }
    (round.iter().any(is_answer) && !round.iter().any(is_refused)).then_some(Ending::Answered)
}

fn is_answer(part: &RoundPart) -> bool {
    matches!(part, RoundPart::Text(_, Some(Phase::FinalAnswer)))
}
