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

    #[error("Evidence is one piece of the writer's words, or two from adjacent messages.")]
    EvidenceCount,
    #[error("Two pieces of evidence must come from two adjacent writer messages, in order.")]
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
    #[error("`request` is misquoted: the writer did not write \"{0}\". Copy the words that ask.")]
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
    pub(crate) fn mirror_fault(&self) -> Option<&MirrorFault> {
        if let Self::Mirror(fault) = self { Some(fault) } else { None }
    }
}

fn list(failures: &[(String, Refusal)]) -> String {
    failures.iter().map(|(child, refusal)| format!("\n\"{child}\": {refusal}")).collect()
}
