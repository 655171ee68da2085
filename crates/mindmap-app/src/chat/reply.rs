//! The coach's side of a turn. What it says comes first, then what it offers, then what was refused.

use super::markdown::{self, Node};
use super::{group, selection};
use crate::layout::Pane;
use crate::target::Target;
use crate::workspace_event::Event;
use crate::{App, Intent, wording};
use mindmap_core::tools::{Refusal, Tool};
use mindmap_core::{Call, Ending, Outcome, ProposalId, Span, Text, Turn, TurnId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum OfferPart {
    /// One decision.
    Group(Vec<ProposalId>),
    /// Each claim is a decision.
    Mirror(Vec<ProposalId>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RefusalLine {
    pub kind: String,
    pub reason: String,
    pub by_hand: Option<ByHand>,
}

/// What the writer can do themselves in place of a refused offer. It starts from nothing, so that
/// the coach's wording or structure cannot pass as theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ByHand {
    Write,
    Link,
    Arrange,
}

impl OfferPart {
    pub(super) fn groups(self) -> Vec<Vec<ProposalId>> {
        match self {
            Self::Group(ids) => vec![ids],
            Self::Mirror(claims) => claims.into_iter().map(|claim| vec![claim]).collect(),
        }
    }
}

impl ByHand {
    /// The key of its button's message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Write => "by-hand-write",
            Self::Link => "by-hand-link",
            Self::Arrange => "by-hand-arrange",
        }
    }
}

impl Intent for ByHand {
    fn apply(self, app: &mut App) {
        app.reveal(Pane::Map);
        match self {
            Self::Write => app.tell_workspace(Event::NewCardWanted),
            Self::Link => app.notify(t!("by-hand-link-hint")),
            Self::Arrange => app.notify(t!("by-hand-arrange-hint")),
        }
    }
}

impl App {
    pub fn reply_texts(&self, id: TurnId) -> Vec<Text> {
        self.watch_turn(id)
            .iter()
            .flat_map(|turn| turn.texts())
            .map(|said| said.text.clone())
            .collect()
    }

    pub fn turn_offers(&self, id: TurnId) -> Vec<OfferPart> {
        let mut proposed = Vec::new();
        let mut mirrors = Vec::new();
        for call in self.shown_calls(id) {
            match &call.outcome {
                Outcome::Proposed(id) => proposed.push(*id),
                Outcome::Reflected(claims) => mirrors.push(OfferPart::Mirror(claims.clone())),
                Outcome::Noted(_) | Outcome::Refused { .. } => {}
            }
        }
        let groups = group::groups(self.project(), proposed.into_iter());
        mirrors.into_iter().chain(groups.into_iter().map(OfferPart::Group)).collect()
    }

    /// The notes that a turn left on the draft.
    pub fn turn_notes(&self, id: TurnId) -> Vec<Text> {
        let note = |call: &Call| match call.outcome {
            Outcome::Noted(note) => Some(self.project().note(note)?.text.text.clone()),
            _ => None,
        };
        self.shown_calls(id).filter_map(note).collect()
    }

    pub fn turn_refusals(&self, id: TurnId) -> Vec<RefusalLine> {
        let line = |call: &Call| match &call.outcome {
            Outcome::Refused { refusal, .. } => Some(refused(call, refusal)),
            _ => None,
        };
        let mut lines: Vec<_> = self.shown_calls(id).filter_map(line).collect();
        lines.dedup();
        lines
    }

    /// None while the reply arrives, since its text would push them from under the pointer.
    fn shown_calls(&self, id: TurnId) -> impl Iterator<Item = &Call> {
        let is_arriving = self.is_answering(id) || self.is_answered_elsewhere(id);
        self.watch_turn(id).filter(|_| !is_arriving).into_iter().flat_map(Turn::calls)
    }

    /// A reply, ready to draw. `place` says which of a turn's texts it is, once it is finished.
    pub fn reply_nodes(&self, text: &str, place: Option<(TurnId, usize)>) -> Vec<Node> {
        let mark = match self.target() {
            Some(&Target::Reply(turn, index, span)) if place == Some((turn, index)) => span,
            _ => Span::default(),
        };
        // The draft is not watched, or typing would have every reply search all of it again.
        selection::mark(markdown::parse(text, self.project().draft()), mark)
    }

    /// What a screen reader is told when this tab has finished answering a turn.
    pub fn reply_announcement(&self, id: TurnId) -> String {
        match self.watch_turn(id).filter(|turn| turn.ending == Some(Ending::Answered)) {
            Some(turn) => {
                let spoken =
                    |text: &str| markdown::plain_text(&markdown::parse(text, &Text::default()));
                let reply: String = turn.texts().map(|said| spoken(&said.text)).collect();
                t!("announce-reply", reply = reply, count = turn.proposals().count())
            }
            None => t!("announce-no-reply"),
        }
    }
}

fn refused(call: &Call, refusal: &Refusal) -> RefusalLine {
    let (kind, by_hand) = match Tool::from_name(&call.tool) {
        Some(Tool::ProposeCard) => ("kind-card", Some(ByHand::Write)),
        Some(Tool::ProposeLink) => ("kind-link", Some(ByHand::Link)),
        Some(Tool::ProposeNest) => ("kind-nest", Some(ByHand::Arrange)),
        Some(Tool::SuggestIdea) => ("kind-idea", Some(ByHand::Write)),
        Some(Tool::ProposeReflection) => ("kind-mirror", None),
        Some(Tool::ProposeRegroup) => ("kind-regroup", Some(ByHand::Arrange)),
        Some(Tool::ProposeArrangement) => ("kind-arrangement", Some(ByHand::Arrange)),
        Some(Tool::NoteOnDraft) => ("kind-note", None),
        None => ("kind-unknown", None),
    };
    let is_unwanted = matches!(
        refusal,
        Refusal::Repeated
            | Refusal::CardOnMap(_)
            | Refusal::StructureOnMap
            | Refusal::AlreadyPending(_)
            | Refusal::Declined(_)
    );
    RefusalLine {
        kind: t!(kind),
        reason: wording::refusal(refusal),
        by_hand: by_hand.filter(|_| !is_unwanted),
    }
}
