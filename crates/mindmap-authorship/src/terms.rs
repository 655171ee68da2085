//! The categories that reports, logs and study tables share. Their names are stable, since
//! researchers' scripts read them.

use crate::Wording;
use mindmap_core::tools::Refusal;
use mindmap_core::{Label, Offer, Origin, Project, Quote, Verdict};
use mindmap_formats::direction::{link_text, nesting_text};

pub(crate) const VERDICTS: [Verdict; 4] =
    [Verdict::Accepted, Verdict::Rejected, Verdict::Dropped, Verdict::Pending];

/// Where a card, link or nesting came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSource {
    /// The writer made it, or reworded it.
    Typed,
    /// The coach offered it, from the writer's messages.
    Quoted,
    /// The same, from words that the writer had pasted into them.
    Pasted,
    Drafted,
    Translated,
    Echoed,
    Ai,
    Cited,
    Imported,
    Unmatched,
}

impl CardSource {
    pub const ALL: [Self; 10] = [
        Self::Typed,
        Self::Quoted,
        Self::Pasted,
        Self::Drafted,
        Self::Translated,
        Self::Echoed,
        Self::Ai,
        Self::Cited,
        Self::Imported,
        Self::Unmatched,
    ];

    pub fn of(origin: &Origin, project: &Project) -> Self {
        let is_pasted = |quote: &Quote| {
            let turn = quote.message().and_then(|id| project.turn(id));
            turn.is_some_and(|turn| {
                turn.attachments.pasted.iter().any(|span| span.overlaps(quote.span()))
            })
        };
        match origin.label {
            Some(Label::Translated) => Self::Translated,
            Some(label) if label.is_ai() => Self::Ai,
            Some(label) if label.is_of_source() => Self::Cited,
            Some(Label::EchoesCoach) => Self::Echoed,
            Some(Label::Imported) => Self::Imported,
            Some(Label::Unmatched) => Self::Unmatched,
            _ if origin.quotes.iter().any(is_pasted) => Self::Pasted,
            Some(Label::FromDraft) => Self::Drafted,
            None if origin.quotes.is_empty() => Self::Typed,
            _ => Self::Quoted,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Typed => "typed",
            Self::Quoted => "quoted",
            Self::Pasted => "pasted",
            Self::Drafted => "drafted",
            Self::Translated => "translated",
            Self::Echoed => "echoed",
            Self::Ai => "ai",
            Self::Cited => "cited",
            Self::Imported => "imported",
            Self::Unmatched => "unmatched",
        }
    }
}

/// Why a check refused the coach, with none of the words that it refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wording,
    Mirror,
    Evidence,
    Idea,
    Repeat,
    Limit,
    Invalid,
}

impl Cause {
    pub const ALL: [Self; 7] = [
        Self::Wording,
        Self::Mirror,
        Self::Evidence,
        Self::Idea,
        Self::Repeat,
        Self::Limit,
        Self::Invalid,
    ];

    pub fn of(refusal: &Refusal) -> Self {
        use Refusal::*;
        match refusal {
            NotQuoted { .. } | NotInDraft(_) => Self::Wording,
            Mirror(_) => Self::Mirror,
            EvidenceCount | EvidenceApart | NotInEvidence(_) | EvidenceOrder | EvidenceOverlap
            | NotRequested | RequestMisquoted(_) => Self::Evidence,
            IdeasNotAllowed | NoteRewrites => Self::Idea,
            AlreadyNoted | Repeated | CardOnMap(_) | StructureOnMap | AlreadyPending(_)
            | Declined(_) => Self::Repeat,
            NotRun | TooManyProposals | TooManyNotes => Self::Limit,
            Claim(_, refusal) => Self::of(refusal),
            Children(failures) => {
                failures.first().map_or(Self::Invalid, |(_, refusal)| Self::of(refusal))
            }
            _ => Self::Invalid,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Wording => "wording",
            Self::Mirror => "mirror",
            Self::Evidence => "evidence",
            Self::Idea => "idea",
            Self::Repeat => "repeat",
            Self::Limit => "limit",
            Self::Invalid => "invalid",
        }
    }
}

pub fn offer_kind(offer: &Offer) -> &'static str {
    match offer {
        Offer::Card { .. } => "card",
        Offer::Idea { .. } => "idea",
        Offer::Link { .. } => "link",
        Offer::Nest { .. } => "nesting",
        Offer::Regroup(_) => "regroup",
        Offer::Arrangement(_) => "arrangement",
    }
}

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pending => "pending",
        Verdict::Accepted => "accepted",
        Verdict::Rejected => "rejected",
        Verdict::Dropped => "dropped",
    }
}

pub fn label_name(label: Label) -> &'static str {
    match label {
        Label::FromDraft => "from_draft",
        Label::FromMessages(_) => "from_messages",
        Label::Stitched => "stitched",
        Label::Condensed => "condensed",
        Label::EchoesCoach => "echoes_coach",
        Label::GroupedByCoach => "grouped",
        Label::AiSuggested => "ai_suggested",
        Label::AiSuggestion => "ai_suggestion",
        Label::Translated => "translated",
        Label::Imported => "imported",
        Label::FromSource => "from_source",
        Label::AfterSource => "after_source",
        Label::Unmatched => "unmatched",
    }
}

impl Wording<'_> {
    /// The catalogue's message for a name above.
    pub(crate) fn term(&self, group: &str, name: &str) -> String {
        self.get(&key(group, name))
    }

    pub(crate) fn label(&self, label: Label) -> String {
        let count = if let Label::FromMessages(count) = label { count } else { 0 };
        self.with(&key("label", label_name(label)), &[("count", count.into())])
    }
}

pub(super) fn key(group: &str, name: &str) -> String {
    format!("{group}-{}", name.replace('_', "-"))
}

/// What an offer says, in symbols that need no translation.
pub fn offer_text(offer: &Offer) -> String {
    match offer {
        Offer::Card { text, .. } => text.to_string(),
        Offer::Idea { idea, .. } => idea.text.to_string(),
        Offer::Link { from, to, label, .. } => link_text(&from.text, label, &to.text),
        Offer::Nest { child, parent, .. } => nesting_text(&parent.text, &child.text),
        Offer::Regroup(regroup) => {
            let children: Vec<_> =
                regroup.children.iter().map(|child| child.text().to_string()).collect();
            nesting_text(&regroup.parent.text, &children.join("; "))
        }
        Offer::Arrangement(arrangement) => {
            let moved = arrangement.moves.iter().map(|made| match &made.inside {
                Some(inside) => nesting_text(&inside.text, &made.card.text),
                None => made.card.text.to_string(),
            });
            let removed = arrangement.removed.iter().map(|old| format!("− {}", old.text));
            moved.chain(removed).collect::<Vec<_>>().join("; ")
        }
    }
}
