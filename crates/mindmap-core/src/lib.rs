//! Mindmap's rules, with no browser types and no I/O.
//!
//! A [`Project`] is what replaying its [`journal`] gives. The writer changes it through its methods; the
//! coach only through a [`TurnLoop`], whose [`tools`] check every offer against the
//! [`WriterRecord`] and can do no more than make a [`Proposal`].

mod arrangement;
mod branch;
mod brief;
mod change_set;
mod clip;
mod coach_text;
mod conversation;
mod draft;
mod ids;
mod index;
pub mod journal;
mod level;
pub mod limits;
mod map;
mod project;
mod proposal;
mod provenance;
mod record;
mod regroup;
mod role;
mod sort;
mod sources;
mod steering;
mod table;
pub mod text;
pub mod tools;
mod turn_loop;

pub use arrangement::{Arrangement, Move, Preview, PreviewRow, RowChange};
pub use branch::{Branch, Mode, SideChat};
pub use brief::Brief;
pub use change_set::{Change, ChangeSet, Side, WrongText, merge, merge_names, merge_whole};
pub use clip::{Clip, ClipSource, Clipping};
pub use coach_text::CoachText;
pub use conversation::{
    Answerer, Attachments, Call, Ending, Outcome, Phase, Round, RoundPart, Turn,
};
pub use draft::{Anchor, CoachWording, DraftOrigin, Swap, with_echoes, with_sources};
pub use ids::{CardId, ClipId, ConversationId, LinkId, NoteId, ProposalId, SourceId, TurnId};
pub use level::{Level, Study};
pub use map::{Card, EditError, Layout, Link, Map, Point, Spot};
pub use project::{
    Archived, Changes, ClipChange, DraftCard, Fragment, FragmentCard, FragmentLink, Note,
    OutlineCard, Project, Rebased,
};
pub use proposal::{CardRef, DropReason, End, Offer, Proposal, Status, Verdict};
pub use provenance::{Adoption, Label, Origin, Overlap, Wording};
pub use record::{Excerpt, Miss, Quote, QuoteSource, WriterRecord};
pub use regroup::{Child, OldCard, Regroup};
pub use role::Role;
pub use sort::{sort, sort_by_key};
pub use sources::{Citation, Page, SourceText};
pub use steering::{Nudge, Preference};
pub use text::{Span, Text};
pub use turn_loop::{Next, Reply, ReplyPart, TurnLoop};

/// Lets serde leave out a field that holds its default, which keeps the journal small.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn to_json<T: serde::Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("nothing here holds what JSON cannot")
}

/// The usual CRC-32, with a table of 1 kB. Quicker ones add 16 kB to a first visit.
pub static CRC32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
