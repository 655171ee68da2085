//! The core's labels and reasons, worded for the writer.

use crate::locale::number;
use mindmap_core::tools::{MirrorCheck, Refusal};
use mindmap_core::{Citation, DropReason, EditError, Label, Miss, Origin, Role, limits};

pub fn label(origin: &Origin) -> Option<String> {
    let overlap = origin.adoption.as_ref().and_then(|adoption| adoption.overlap);
    Some(match origin.label? {
        Label::FromDraft => t!("label-from-draft"),
        Label::FromMessages(count) => t!("label-from-messages", count = count),
        Label::Stitched => t!("label-stitched"),
        Label::Condensed => t!("label-condensed"),
        Label::EchoesCoach => t!("label-echoes-coach"),
        Label::GroupedByCoach => t!("label-grouped"),
        Label::AiSuggested => t!("label-ai-suggested"),
        Label::AiSuggestion => match overlap {
            Some(overlap) => t!("label-ai-suggestion-overlap", percent = overlap.current),
            None => t!("label-ai-suggestion"),
        },
        Label::Unmatched => t!("label-unmatched"),
        Label::Translated => t!("label-translated"),
        Label::Imported => t!("label-imported"),
        Label::FromSource => origin.citation().map_or_else(|| t!("label-from-source"), citation),
        Label::AfterSource => match origin.citation() {
            Some(cited) => t!("label-after", source = citation(cited)),
            None => t!("label-after-source"),
        },
    })
}

pub fn citation(Citation { name, page, .. }: &Citation) -> String {
    page.as_ref()
        .map_or_else(|| name.to_string(), |page| t!("citation", name = &**name, page = &**page))
}

pub fn role(role: Role) -> String {
    t!(match role {
        Role::Claim => "role-claim",
        Role::Reason => "role-reason",
        Role::Evidence => "role-evidence",
        Role::Objection => "role-objection",
        Role::Question => "role-question",
    })
}

pub fn edit_error(error: EditError) -> String {
    match error {
        EditError::Missing | EditError::Conflict => t!("edit-missing"),
        EditError::Cycle => t!("edit-cycle"),
        EditError::TooDeep => t!("edit-too-deep", limit = limits::DEPTH),
        EditError::SameCard => t!("edit-same-card"),
        EditError::AlreadyLinked => t!("edit-already-linked"),
        EditError::Empty => t!("edit-empty"),
        EditError::TooLong { limit } => t!("edit-too-long", limit = number(limit)),
        EditError::TooMany { limit } => t!("edit-too-many", limit = limit),
        EditError::SourcesFull => t!("edit-sources-full", megabytes = limits::SOURCES_BYTES >> 20),
        EditError::MapFull => {
            t!("edit-map-full", cards = number(limits::CARDS), links = number(limits::LINKS))
        }
    }
}

pub fn refusal(reason: &Refusal) -> String {
    match reason {
        Refusal::UnknownTool | Refusal::Malformed(_) | Refusal::ChildShape => {
            t!("refusal-malformed")
        }
        Refusal::TooLong { limit } => t!("refusal-too-long", limit = number(*limit)),
        Refusal::NotRun => t!("refusal-not-run"),
        Refusal::TooManyProposals => t!("refusal-too-many", limit = limits::PROPOSALS_PER_TURN),
        Refusal::PieceCount => t!("refusal-piece-count", limit = limits::PIECES),
        Refusal::NotQuoted { piece, miss } => match miss {
            Miss::NoWords => t!("refusal-no-words"),
            Miss::Absent => t!("refusal-absent", piece = piece),
            Miss::InsideWords(stretch) => {
                t!("refusal-inside-words", piece = piece, stretch = stretch)
            }
            Miss::FromSource => t!("refusal-from-source", piece = piece),
            Miss::OnlyOnCard => t!("refusal-only-on-card", piece = piece),
            Miss::OnlyInDraft => t!("refusal-only-in-draft", piece = piece),
        },
        Refusal::EmptyIdea | Refusal::EmptyNote => t!("refusal-no-words"),
        Refusal::IdeasNotAllowed => t!("refusal-no-ideas"),
        Refusal::UnknownCard(name) => t!("refusal-unknown-card", name = name),
        Refusal::SameCard => t!("refusal-same-card"),
        Refusal::Cycle => edit_error(EditError::Cycle),
        Refusal::TooDeep => edit_error(EditError::TooDeep),
        Refusal::EvidenceCount => t!("refusal-evidence-count"),
        Refusal::EvidenceApart => t!("refusal-evidence-apart"),
        Refusal::NotInEvidence(words) => t!("refusal-not-in-evidence", words = words),
        Refusal::EvidenceOrder => t!("refusal-evidence-order"),
        Refusal::EvidenceOverlap => t!("refusal-evidence-overlap"),
        Refusal::ClaimCount => t!("refusal-claim-count", limit = limits::CLAIMS),
        Refusal::Mirror(fault) => t!(match fault.check {
            MirrorCheck::Overlap => "refusal-mirror-overlap",
            MirrorCheck::Evidence => "refusal-mirror-evidence",
            MirrorCheck::OneMessage => "refusal-mirror-one-message",
            MirrorCheck::OnlyInDraft => "refusal-mirror-only-in-draft",
            MirrorCheck::OnlyOnCard => "refusal-mirror-only-on-card",
            MirrorCheck::FromSource => "refusal-mirror-from-source",
            MirrorCheck::NoEvidence => "refusal-mirror-no-evidence",
            MirrorCheck::Order => "refusal-mirror-order",
            MirrorCheck::Negation => "refusal-mirror-negation",
            MirrorCheck::Unsupported => "refusal-mirror-unsupported",
        }),
        Refusal::Claim(_, reason) => refusal(reason),
        Refusal::NotRequested => t!("refusal-not-requested"),
        Refusal::RequestMisquoted(request) => t!("refusal-request-misquoted", request = request),
        Refusal::ChildCount => t!("refusal-child-count", limit = limits::REGROUP_CHILDREN),
        Refusal::Children(failures) => {
            failures.iter().map(|(_, reason)| refusal(reason)).collect::<Vec<_>>().join("\n")
        }
        Refusal::NotBeneath => t!("refusal-not-beneath"),
        Refusal::MoveCount => t!("refusal-move-count", limit = limits::ARRANGEMENT_CHANGES),
        Refusal::NotSibling(_) => t!("refusal-not-sibling"),
        Refusal::RemovesPending => t!("refusal-removes-pending"),
        Refusal::NotInDraft(piece) => t!("refusal-not-in-draft", piece = piece),
        Refusal::NoteRewrites => t!("refusal-note-rewrites"),
        Refusal::AlreadyNoted => t!("refusal-already-noted"),
        Refusal::TooManyNotes => t!("refusal-too-many-notes", limit = limits::NOTES_PER_TURN),
        Refusal::CardOnMap(_) | Refusal::StructureOnMap => t!("refusal-on-map"),
        Refusal::AlreadyPending(_) | Refusal::Repeated => t!("refusal-pending"),
        Refusal::Declined(_) => t!("refusal-declined"),
    }
}

pub fn drop_reason(reason: DropReason) -> String {
    t!(match reason {
        DropReason::CardRejected => "dropped-card-rejected",
        DropReason::CardGone => "dropped-card-gone",
        DropReason::CardChanged => "dropped-card-changed",
        DropReason::AlreadyOnMap => "dropped-on-map",
        DropReason::AlreadyOffered => "dropped-already-offered",
        DropReason::Cycle => "dropped-cycle",
        DropReason::TooDeep => "dropped-too-deep",
        DropReason::SubtreeChanged => "dropped-subtree-changed",
    })
}

/// A project's title, which a blank project lacks.
pub fn title(title: String) -> String {
    if title.is_empty() { t!("untitled") } else { title }
}
