//! Why a tool refused a call.

use super::MirrorFault;
use crate::{CardId, Miss, ProposalId, limits};
use serde::{Deserialize, Serialize};

/// What failed. `Display` words it for the model; the interface words it for the writer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("There is no such tool.")]
    UnknownTool,
    #[error("The arguments do not fit the tool's schema: {0}.")]
    Malformed(String),
    #[error("The text is longer than {limit} characters.")]
    TooLong { limit: usize },
    #[error("Not run: tools are closed for this turn. Answer the writer in text.")]
    NotRun,
    #[error("A turn holds at most {} proposals.", limits::PROPOSALS_PER_TURN)]
    TooManyProposals,

    #[error("A card takes 1 to {} pieces.", limits::PIECES)]
    PieceCount,
    #[error("\"{piece}\" {miss}.")]
    NotQuoted { piece: String, miss: Miss },
    #[error("The idea has no words.")]
    EmptyIdea,
    #[error("Your own ideas are not allowed at this level. Ask a question instead.")]
    IdeasNotAllowed,

    #[error("\"{0}\" names no card and no pending card proposal. Propose the card first.")]
    UnknownCard(String),
    #[error("Both ends are the same card.")]
    SameCard,
    #[error("That would put a card inside itself.")]
    Cycle,
    #[error("Cards nest at most {} deep.", limits::DEPTH)]
    TooDeep,

    #[error("Evidence is one or two pieces of the writer's words.")]
    EvidenceCount,
    #[error("Two pieces of evidence must come, in order, from one message or two adjacent ones.")]
    EvidenceApart,
    #[error("\"{0}\" does not occur within a piece of the evidence.")]
    NotInEvidence(String),
    #[error("The evidence must hold the first card, then the label, then the second card.")]
    EvidenceOrder,
    #[error("The two cards use the same words of the evidence.")]
    EvidenceOverlap,

    #[error(
        "A mirror has 1 to {} claims, each with words and at most {} pieces of evidence.",
        limits::CLAIMS,
        limits::PIECES
    )]
    ClaimCount,
    #[error("{0}")]
    Mirror(Box<MirrorFault>),
    /// The claim with this number, from 1, is sound but not new.
    #[error("Claim {0}: {1} Leave it out.")]
    Claim(usize, Box<Refusal>),

    #[error("`request` must quote one of the writer's last two messages, where they ask for this.")]
    NotRequested,
    #[error("`request` is misquoted: \"{0}\" is not in their messages. Copy the words that ask.")]
    RequestMisquoted(String),
    #[error("A regroup has 1 to {} children.", limits::REGROUP_CHILDREN)]
    ChildCount,
    /// Each failing child as the model gave it, with what failed.
    #[error("Nothing was proposed. Mend these children and send all again.{}", list(.0))]
    Children(Vec<(String, Refusal)>),
    #[error("Set exactly one of pieces, idea and keep.")]
    ChildShape,
    #[error("That card is not beneath the parent.")]
    NotBeneath,

    #[error("An arrangement has 1 to {} moves and removals.", limits::ARRANGEMENT_CHANGES)]
    MoveCount,
    #[error("`after` names \"{0}\", which is not another card directly in `inside` by then.")]
    NotSibling(String),
    #[error("Only cards on the map can be removed, not pending ones.")]
    RemovesPending,

    #[error("\"{0}\" is not word for word in the draft. Copy one unbroken stretch of it.")]
    NotInDraft(String),
    #[error("The note has no words.")]
    EmptyNote,
    #[error("A note asks a question or gives a reader's reaction. It never offers other wording.")]
    NoteRewrites,
    #[error("That passage has had this note already.")]
    AlreadyNoted,
    #[error("A turn leaves at most {} notes.", limits::NOTES_PER_TURN)]
    TooManyNotes,

    #[error("It is there twice in this call.")]
    Repeated,
    #[error("It is already on the map as {0}.")]
    CardOnMap(CardId),
    #[error("The map has that already.")]
    StructureOnMap,
    #[error("It is already pending as {0}.")]
    AlreadyPending(ProposalId),
    #[error("The writer rejected this as {0} and has not said it again since.")]
    Declined(ProposalId),
}

impl Refusal {
    /// The model's own words that the writer is shown in the reason. A mirror's are never shown.
    pub fn shown_words(&self) -> Vec<&str> {
        match self {
            Self::NotQuoted { piece: words, .. }
            | Self::UnknownCard(words)
            | Self::NotInEvidence(words)
            | Self::NotInDraft(words)
            | Self::RequestMisquoted(words) => vec![words],
            Self::Claim(_, refusal) => refusal.shown_words(),
            Self::Children(failures) => {
                failures.iter().flat_map(|(_, refusal)| refusal.shown_words()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn mirror_fault(&self) -> Option<&MirrorFault> {
        if let Self::Mirror(fault) = self { Some(fault) } else { None }
    }
}

fn list(failures: &[(String, Refusal)]) -> String {
    failures.iter().map(|(child, refusal)| format!("\n\"{child}\": {refusal}")).collect()
}
