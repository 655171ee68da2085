//! Stored turns, refusals, clips and branches.

use super::stored::{Stored, is_default};
use mindmap_core::{self as domain, tools};
use mindmap_core::{CardId, ClipId, ConversationId, NoteId, ProposalId, Span, Text, TurnId};
use serde::{Deserialize, Serialize};

stored_enum!(#[derive(Default)] Level for domain::Level {
    #[default] "L0" => L0,
    "L1" => L1,
    "L2" => L2,
    "L3" => L3,
});

stored_enum!(#[derive(Default)] Preference for domain::Preference {
    "think" => Think,
    #[default] "balanced" => Balanced,
    "map" => Map,
});

stored_enum!(Nudge for domain::Nudge {
    "reflect_back" => ReflectBack,
    "go_deeper" => GoDeeper,
    "connect_ideas" => ConnectIdeas,
    "ask_differently" => AskDifferently,
    "read_draft" => ReadDraft,
    "start_argument" => StartArgument,
    "start_research_paper" => StartResearchPaper,
    "start_personal_essay" => StartPersonalEssay,
    "start_talking" => StartTalking,
});

stored_struct!(#[derive(Default)] Attachments for domain::Attachments {
    "cards" => cards: Vec<CardId> = default,
    "passage" => passage: Option<Text> = default,
    "clips" => clips: Vec<Clipping> = default,
    "pasted" => pasted: Vec<Span> = default,
});

stored_enum!(Answerer for domain::Answerer {
    "practice" => Practice,
    "model" => Model {
        "service" => service: String,
        "model" => model: String,
    },
});

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct CoachText {
    text: Text,
    familiar: String,
}

impl Stored for CoachText {
    type Value = domain::CoachText;

    fn store(said: &Self::Value) -> Self {
        Self { text: said.text.clone(), familiar: said.writer_runs().to_owned() }
    }

    fn load(self) -> Self::Value {
        domain::CoachText::from_stored(self.text, self.familiar)
    }
}

stored_enum!(RoundPart for domain::RoundPart {
    "text" => Text(text: CoachText, phase: Option<Phase>),
    "call" => Call(call: Call),
});

stored_enum!(Phase for domain::Phase {
    "commentary" => Commentary,
    "final_answer" => FinalAnswer,
});

stored_enum!(Ending for domain::Ending {
    "answered" => Answered,
    "empty" => Empty,
    "stopped" => Stopped,
    "failed" => Failed,
});

stored_struct!(Call for domain::Call {
    "tool" => tool: String,
    "arguments" => arguments: String,
    "outcome" => outcome: Outcome,
});

stored_enum!(Outcome for domain::Outcome {
    "proposed" => Proposed(id: ProposalId),
    "reflected" => Reflected(claims: Vec<ProposalId>),
    "noted" => Noted(id: NoteId),
    "refused" => Refused {
        "refusal" => refusal: Refusal,
        "attempts_left" => attempts_left: usize,
    },
});

stored_enum!(Refusal for tools::Refusal {
    "unknown_tool" => UnknownTool,
    "malformed" => Malformed(cause: String),
    "too_long" => TooLong { "limit" => limit: usize, },
    "not_run" => NotRun,
    "too_many_proposals" => TooManyProposals,
    "piece_count" => PieceCount,
    "not_quoted" => NotQuoted {
        "piece" => piece: String,
        "miss" => miss: Miss,
    },
    "empty_idea" => EmptyIdea,
    "ideas_not_allowed" => IdeasNotAllowed,
    "unknown_card" => UnknownCard(name: String),
    "same_card" => SameCard,
    "cycle" => Cycle,
    "too_deep" => TooDeep,
    "evidence_count" => EvidenceCount,
    "evidence_apart" => EvidenceApart,
    "not_in_evidence" => NotInEvidence(words: String),
    "evidence_order" => EvidenceOrder,
    "evidence_overlap" => EvidenceOverlap,
    "claim_count" => ClaimCount,
    "mirror" => Mirror(fault: Box<MirrorFault>),
    "claim" => Claim(number: usize, refusal: Box<Refusal>),
    "not_requested" => NotRequested,
    "request_misquoted" => RequestMisquoted(request: String),
    "child_count" => ChildCount,
    "children" => Children(failures: Vec<(String, Refusal)>),
    "child_shape" => ChildShape,
    "not_beneath" => NotBeneath,
    "move_count" => MoveCount,
    "not_sibling" => NotSibling(name: String),
    "removes_pending" => RemovesPending,
    "not_in_draft" => NotInDraft(quote: String),
    "empty_note" => EmptyNote,
    "note_rewrites" => NoteRewrites,
    "already_noted" => AlreadyNoted,
    "too_many_notes" => TooManyNotes,
    "repeated" => Repeated,
    "card_on_map" => CardOnMap(id: CardId),
    "structure_on_map" => StructureOnMap,
    "already_pending" => AlreadyPending(id: ProposalId),
    "declined" => Declined(id: ProposalId),
});

stored_enum!(Miss for domain::Miss {
    "no_words" => NoWords,
    "absent" => Absent,
    "inside_words" => InsideWords(words: String),
    "only_in_draft" => OnlyInDraft,
    "only_on_card" => OnlyOnCard,
    "from_source" => FromSource,
});

stored_struct!(MirrorFault for tools::MirrorFault {
    "check" => check: MirrorCheck,
    "claim" => claim: String,
    "words" => words: Vec<String>,
    "span" => span: String,
    "is_final" => is_final: bool,
});

stored_enum!(MirrorCheck for tools::MirrorCheck {
    "overlap" => Overlap,
    "only_in_draft" => OnlyInDraft,
    "only_on_card" => OnlyOnCard,
    "from_source" => FromSource,
    "no_evidence" => NoEvidence,
    "evidence" => Evidence,
    "one_message" => OneMessage,
    "order" => Order,
    "negation" => Negation,
    "unsupported" => Unsupported,
});

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Clipping {
    r#in: ClipSource,
    text: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    note: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    clip: Option<ClipId>,
}

impl Stored for Clipping {
    type Value = domain::Clipping;

    fn store(clipping: &Self::Value) -> Self {
        Self {
            r#in: ClipSource::store(clipping.source()),
            text: clipping.text().clone(),
            note: clipping.note.clone(),
            clip: clipping.clip,
        }
    }

    fn load(self) -> Self::Value {
        domain::Clipping::from_stored(self.r#in.load(), self.text, self.note, self.clip)
    }
}

stored_enum!(ClipSource for domain::ClipSource {
    "message" => Message(turn: TurnId, span: Span),
    "reply" => Reply(turn: TurnId, index: usize, span: Span),
    "aside" => SideChat(answer: CoachText),
});

stored_struct!(Clip for domain::Clip {
    "clipping" => clipping: Clipping,
    "home" => home: Option<ConversationId> = default,
    "shares_note" => shares_note: bool = default,
    "tags" => tags: Vec<String> = default,
    "is_pinned" => is_pinned: bool = default,
    "is_trashed" => is_trashed: bool = default,
});

stored_struct!(Branch for domain::Branch {
    "name" => name: Text = default,
    "mode" => mode: Mode,
    "parent" => parent: ConversationId,
    "from" => from: Option<TurnId> = default,
    "clips" => clips: Vec<Clipping> = default,
    "is_deleted" => is_deleted: bool = default,
});

stored_enum!(Mode for domain::Mode {
    "fork" => Fork,
    "clips" => Clips,
    "blank" => Blank,
});
