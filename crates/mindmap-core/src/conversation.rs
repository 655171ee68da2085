//! What was said. A conversation is a chain of turns, so a branch can share its history.

use crate::tools::{MirrorFault, Refusal};
use crate::{
    CardId, Clipping, CoachText, ConversationId, Level, NoteId, Nudge, Preference, Project,
    ProposalId, Span, Text, TurnId, limits, to_json,
};
use serde::{Deserialize, Serialize};

/// One writer message, or one nudge, and the model calls that answer it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub conversation: ConversationId,
    pub previous: Option<TurnId>,
    /// Its message's place in the conversation, from 1. A nudge shares the number before it.
    pub number: usize,
    /// Exactly as sent. Empty for a nudge.
    pub message: Text,
    pub nudge: Option<Nudge>,
    pub level: Level,
    pub preference: Preference,
    pub attachments: Attachments,
    /// Who answered, the latest last. There are several if another coach took over on a retry.
    pub answerers: Vec<Answerer>,
    pub rounds: Vec<Round>,
    /// Absent while the turn runs, and after a reload interrupted it.
    pub ending: Option<Ending>,
    /// The text that had arrived each time the turn was stopped or failed.
    pub unfinished: Vec<CoachText>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answerer {
    /// The practice coach, which uses no AI.
    Practice,
    Model {
        service: String,
        model: String,
    },
}

/// What the writer had selected on sending. It travels beside the message, not in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attachments {
    pub cards: Vec<CardId>,
    pub passage: Option<Text>,
    /// The quote chips.
    pub clips: Vec<Clipping>,
    /// The stretches of the message that were pasted into it, in order.
    pub pasted: Vec<Span>,
}

/// One model reply. It is stored with its results, so history never holds a call without one.
pub type Round = Vec<RoundPart>;

#[derive(Clone, Debug, PartialEq)]
pub enum RoundPart {
    Text(CoachText, Option<Phase>),
    Call(Call),
}

/// Whether the model meant a text as a remark on the way, or as its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Commentary,
    FinalAnswer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub tool: String,
    pub arguments: String,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Proposed(ProposalId),
    /// A mirror: one card proposal for each claim.
    Reflected(Vec<ProposalId>),
    Noted(NoteId),
    Refused {
        refusal: Refusal,
        attempts_left: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Answered,
    /// The model's last reply had no text.
    Empty,
    Stopped,
    Failed,
}

impl Turn {
    /// Absent for a turn from before this was recorded.
    pub fn answerer(&self) -> Option<&Answerer> {
        self.answerers.last()
    }

    /// One that has said nothing yet is replaced.
    pub(crate) fn add_answerer(&mut self, answerer: &Answerer) {
        let has_spoken = !(self.rounds.is_empty() && self.unfinished.is_empty());
        self.answerers.retain(|earlier| has_spoken && earlier != answerer);
        self.answerers.push(answerer.clone());
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.rounds.iter().flatten().filter_map(|part| match part {
            RoundPart::Call(call) => Some(call),
            RoundPart::Text(..) => None,
        })
    }

    pub fn texts(&self) -> impl Iterator<Item = &CoachText> {
        self.rounds.iter().flatten().filter_map(|part| match part {
            RoundPart::Text(text, _) => Some(text),
            RoundPart::Call(_) => None,
        })
    }

    pub fn proposals(&self) -> impl Iterator<Item = ProposalId> {
        self.calls().flat_map(Call::proposals).copied()
    }

    pub fn notes(&self) -> impl Iterator<Item = NoteId> {
        self.calls().filter_map(|call| match call.outcome {
            Outcome::Noted(id) => Some(id),
            _ => None,
        })
    }

    pub fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.calls().filter_map(|call| match &call.outcome {
            Outcome::Refused { refusal, .. } => Some(refusal),
            _ => None,
        })
    }

    pub(crate) fn failed_mirrors(&self) -> impl Iterator<Item = &MirrorFault> {
        self.refusals().filter_map(Refusal::mirror_fault)
    }

    pub fn attempts_left(&self) -> usize {
        let is_closed = self.failed_mirrors().any(|fault| fault.is_final);
        if is_closed { 0 } else { limits::ATTEMPTS.saturating_sub(self.refusals().count()) }
    }

    /// Whether the next request must forbid tool calls.
    pub fn is_text_only(&self) -> bool {
        self.attempts_left() == 0 || self.rounds.len() + 1 >= limits::MODEL_CALLS
    }

    /// Whether it lacks an answer and has model calls left to get one.
    pub fn is_unanswered(&self) -> bool {
        self.ending != Some(Ending::Answered) && self.rounds.len() < limits::MODEL_CALLS
    }

    /// How many of the conversation's oldest messages the coach no longer sees during this one.
    pub fn hidden_turns(&self) -> usize {
        let surplus = self.number.saturating_sub(limits::HISTORY_TURNS);
        surplus - surplus % limits::HISTORY_STRIDE
    }
}

impl Call {
    pub fn is_refused(&self) -> bool {
        matches!(self.outcome, Outcome::Refused { .. })
    }

    /// What it proposed: nothing, one proposal, or a mirror's claims.
    pub fn proposals(&self) -> &[ProposalId] {
        match &self.outcome {
            Outcome::Proposed(id) => std::slice::from_ref(id),
            Outcome::Reflected(claims) => claims,
            Outcome::Noted(_) | Outcome::Refused { .. } => &[],
        }
    }

    /// The JSON that answers the call.
    pub fn result(&self, project: &Project) -> String {
        if let Outcome::Refused { refusal, attempts_left } = &self.outcome {
            let reason = to_json(&*refusal.to_string());
            return format!(r#"{{"ok":false,"reason":{reason},"attempts_left":{attempts_left}}}"#);
        }
        if let Outcome::Noted(id) = self.outcome {
            return format!(r#"{{"ok":true,"note":"{id}"}}"#);
        }
        let (mut ids, mut offers) = (Vec::new(), Vec::new());
        for &id in self.proposals() {
            ids.push(id.to_string());
            offers.extend(project.proposal(id).map(|proposal| proposal.offer.to_string()));
        }
        let (ids, shown_as) = (ids.join(", "), to_json(&*offers.join("\n")));
        format!(r#"{{"ok":true,"proposal":"{ids}","shown_as":{shown_as}}}"#)
    }
}
