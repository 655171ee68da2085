//! The coach's tools. Each checks its call against the project as it is at that moment, and
//! gives an [`Offer`], a note or a [`Refusal`]. None can change anything.

mod arrangement;
mod card;
mod evidence;
mod headings;
mod idea;
pub(crate) mod link;
mod naming;
pub(crate) mod nest;
mod note;
mod novelty;
mod reflection;
mod refusal;
mod regroup;
mod request;

pub(crate) use naming::Named;
pub use reflection::{MirrorCheck, MirrorFault};
pub use refusal::Refusal;

use crate::text::abridge;
use crate::{CoachText, DropReason, Offer, Project, Quote, Span, Turn, WriterRecord, limits};
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    ProposeCard,
    ProposeLink,
    ProposeNest,
    SuggestIdea,
    ProposeReflection,
    ProposeRegroup,
    ProposeArrangement,
    NoteOnDraft,
}

impl Tool {
    pub const ALL: [Self; 8] = [
        Self::ProposeCard,
        Self::ProposeLink,
        Self::ProposeNest,
        Self::SuggestIdea,
        Self::ProposeReflection,
        Self::ProposeRegroup,
        Self::ProposeArrangement,
        Self::NoteOnDraft,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::ProposeCard => "propose_card",
            Self::ProposeLink => "propose_link",
            Self::ProposeNest => "propose_nest",
            Self::SuggestIdea => "suggest_idea",
            Self::ProposeReflection => "propose_reflection",
            Self::ProposeRegroup => "propose_regroup",
            Self::ProposeArrangement => "propose_arrangement",
            Self::NoteOnDraft => "note_on_draft",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tool| tool.name() == name)
    }
}

/// What a call that passes its checks gives.
pub(crate) enum Passed {
    Offer(Offer),
    /// The claims. One that is on the map or pending already is only said back, and has the reason.
    Mirror(Vec<(Offer, Option<DropReason>)>),
    /// With its passage in the draft.
    Note(Span, CoachText),
}

/// All that a tool may look at.
pub(crate) struct Context<'a> {
    pub project: &'a Project,
    pub turn: &'a Turn,
    pub record: WriterRecord<'a>,
    pub failed_mirrors: usize,
}

impl Context<'_> {
    pub fn run(&self, name: &str, arguments: &str) -> Result<Passed, Refusal> {
        let tool = Tool::from_name(name).ok_or(Refusal::UnknownTool)?;
        if limits::exceeds(arguments, limits::ARGUMENTS_LENGTH) {
            return Err(Refusal::TooLong { limit: limits::ARGUMENTS_LENGTH });
        }
        let offer = match tool {
            Tool::ProposeCard => card::propose(self, &parse(arguments)?),
            Tool::ProposeLink => link::propose(self, &parse(arguments)?),
            Tool::ProposeNest => nest::propose(self, &parse(arguments)?),
            Tool::SuggestIdea => idea::suggest(self, &parse(arguments)?),
            Tool::ProposeReflection => return reflection::propose(self, &parse(arguments)?),
            Tool::ProposeRegroup => regroup::propose(self, &parse(arguments)?),
            Tool::ProposeArrangement => arrangement::propose(self, &parse(arguments)?),
            Tool::NoteOnDraft => return note::leave(self, &parse(arguments)?),
        }?;
        novelty::check(self, &offer)?;
        Ok(Passed::Offer(offer))
    }

    fn quote(&self, piece: &str) -> Result<Quote, Refusal> {
        self.record.quote(piece).map_err(|miss| Refusal::NotQuoted { piece: cite(piece), miss })
    }
}

fn parse<T: DeserializeOwned>(arguments: &str) -> Result<T, Refusal> {
    serde_json::from_str(arguments).map_err(|error| Refusal::Malformed(cite(&error.to_string())))
}

/// As much of a text as a refusal repeats.
fn cite(text: &str) -> String {
    abridge(text, 160)
}

fn check_length(text: &str, limit: usize) -> Result<(), Refusal> {
    if limits::exceeds(text, limit) { Err(Refusal::TooLong { limit }) } else { Ok(()) }
}
