//! One turn: the writer's message, and how the turn ended.

use super::{BranchBeginning, Quotation};
use crate::coach::ErrorMessage;
use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_core::{Branch, Ending, Nudge, Quote, Span, Text, Turn, TurnId};

/// What the writer sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// Present on the first turn of a branch.
    pub beginning: Option<BranchBeginning>,
    pub clips: Vec<Quotation>,
    pub passage: Option<String>,
    pub message: Text,
    pub nudge: Option<Nudge>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TurnEnd {
    Arriving,
    InAnotherTab,
    Answered,
    Unanswered {
        /// The text that had arrived.
        unfinished: Option<Text>,
        reason: ErrorMessage,
        is_failure: bool,
        /// Whether Retry can be pressed now, if it is offered at all.
        retry: Option<bool>,
    },
}

/// What a finished turn has that can be clipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnActions {
    pub has_message: bool,
    pub has_reply: bool,
}

pub enum TurnIntent {
    Retry(TurnId),
    BranchFrom(TurnId),
}

impl Intent for TurnIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Retry(turn) if app.can_retry(turn) == Some(true) => app.answer(turn),
            Self::Retry(_) => {}
            Self::BranchFrom(turn) => {
                app.plan_branch(Branch { from: Some(turn), ..Branch::default() })
            }
        }
    }
}

impl App {
    pub fn turn_opening(&self, id: TurnId) -> Option<Opening> {
        let turn = self.watch_turn(id)?;
        let is_first = self.project().begun_by(turn).is_some();
        Some(Opening {
            beginning: is_first.then(|| self.branch_beginning(turn.conversation)).flatten(),
            clips: turn.attachments.clips.iter().map(|clipping| self.quotation(clipping)).collect(),
            passage: (turn.attachments.passage.as_ref())
                .map(|words| self.passage_label(words, usize::MAX)),
            message: turn.message.clone(),
            nudge: turn.nudge,
        })
    }

    /// The stretches of a turn's message that were asked to be shown.
    pub fn message_marks(&self, id: TurnId) -> Vec<Span> {
        match self.target() {
            Some(Target::Turn(turn, span)) if *turn == id => span.iter().copied().collect(),
            Some(Target::Quotes(quotes)) => {
                quotes.iter().filter(|quote| quote.message() == Some(id)).map(Quote::span).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn turn_end(&self, id: TurnId) -> Option<TurnEnd> {
        let turn = self.watch_turn(id)?;
        let reason = match turn.ending {
            _ if self.is_answering(id) => return Some(TurnEnd::Arriving),
            Some(Ending::Answered) => return Some(TurnEnd::Answered),
            None if self.is_answered_elsewhere(id) => return Some(TurnEnd::InAnotherTab),
            None => t!("turn-interrupted").into(),
            Some(Ending::Empty) => t!("turn-empty").into(),
            Some(Ending::Stopped) => t!("turn-stopped").into(),
            Some(Ending::Failed) => self.turn_failure(id),
        };
        let was_abandoned = matches!(turn.ending, Some(Ending::Stopped | Ending::Failed));
        Some(TurnEnd::Unanswered {
            unfinished: turn
                .unfinished
                .last()
                .filter(|_| was_abandoned)
                .map(|said| said.text.clone()),
            reason,
            is_failure: turn.ending == Some(Ending::Failed),
            retry: self.can_retry(id),
        })
    }

    pub fn turn_actions(&self, id: TurnId) -> Option<TurnActions> {
        let turn = self.watch_turn(id).filter(|_| !self.is_answering(id))?;
        Some(TurnActions {
            has_message: turn.nudge.is_none(),
            has_reply: turn.texts().next().is_some(),
        })
    }

    /// The open conversation's last turn, while this tab is answering it.
    pub fn arriving_turn(&self) -> Option<TurnId> {
        let last = self.watch_project(Topic::Turns).last_turn(self.conversation());
        last.filter(|&turn| self.is_answering(turn))
    }

    /// Nothing, if the turn is past retrying.
    fn can_retry(&self, id: TurnId) -> Option<bool> {
        let conversation = self.conversation();
        let project = self.watch_project(Topic::Turns);
        // A fork may end on a turn that is not its own.
        let turn = project.turn(id).filter(|turn| turn.conversation == conversation)?;
        let is_due = turn.is_unanswered() && project.last_turn(conversation) == Some(id);
        is_due.then(|| self.can_send_in(conversation))
    }

    pub(super) fn watch_turn(&self, id: TurnId) -> Option<&Turn> {
        self.watch_project(Topic::Turn(id)).turn(id)
    }
}

pub fn nudge_name(nudge: Nudge) -> String {
    t!(match nudge {
        Nudge::ReflectBack => "nudge-reflect",
        Nudge::GoDeeper => "nudge-deeper",
        Nudge::ConnectIdeas => "nudge-connect",
        Nudge::AskDifferently => "nudge-differently",
        Nudge::ReadDraft => "nudge-read-draft",
        Nudge::StartArgument => "start-argument",
        Nudge::StartResearchPaper => "start-research",
        Nudge::StartPersonalEssay => "start-personal",
        Nudge::StartTalking => "start-talk",
    })
}
