//! A change that the coach offers. Nothing reaches the map until the writer accepts it.

use crate::{
    Arrangement, CardId, CoachText, Label, OldCard, Origin, ProposalId, Regroup, Role, Text, TurnId,
};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub turn: TurnId,
    pub offer: Offer,
    pub status: Status,
    /// The card that accepting made. It outlasts an undo, so that accepting again reuses the id.
    /// For a regroup it is the first of its new cards, whose ids run on from there.
    pub card: Option<CardId>,
    /// What the coach last heard of it.
    pub(crate) told: Verdict,
    /// How often the draft held its words when it was made.
    pub(crate) times_in_draft: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    Card { text: Text, origin: Origin, role: Option<Role> },
    Idea { idea: CoachText, near: Option<CardRef> },
    Link { from: End, to: End, label: Text, origin: Origin },
    Nest { child: End, parent: End, origin: Origin },
    Regroup(Box<Regroup>),
    Arrangement(Box<Arrangement>),
}

/// A card on the map, or one that is itself still a proposal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRef {
    Card(CardId),
    Proposed(ProposalId),
}

/// A card that a proposal joins or moves, with its text at the time.
#[derive(Clone, Debug, PartialEq)]
pub struct End {
    pub card: CardRef,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Pending,
    /// With the card that it made, if it made one.
    Accepted(Option<CardId>),
    /// With the first turn in which the writer could say it again.
    Rejected(TurnId),
    Dropped(DropReason),
}

/// Why a proposal can no longer be accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DropReason {
    #[error("one of its cards was rejected")]
    CardRejected,
    #[error("one of its cards is no longer on the map")]
    CardGone,
    #[error("one of its cards was reworded, so the evidence no longer shows it")]
    CardChanged,
    #[error("it is already on the map")]
    AlreadyOnMap,
    #[error("it is already pending")]
    AlreadyOffered,
    #[error("it would put a card inside itself")]
    Cycle,
    #[error("it would nest cards too deeply")]
    TooDeep,
    #[error("the cards that it would move or replace have changed")]
    SubtreeChanged,
}

/// A [`Status`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pending,
    Accepted,
    Rejected,
    Dropped,
}

impl Status {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Pending => Verdict::Pending,
            Self::Accepted(_) => Verdict::Accepted,
            Self::Rejected(_) => Verdict::Rejected,
            Self::Dropped(_) => Verdict::Dropped,
        }
    }
}

impl Offer {
    /// The text of the card that it would make.
    pub fn card_text(&self) -> Option<&Text> {
        match self {
            Self::Card { text, .. } | Self::Idea { idea: CoachText { text, .. }, .. } => Some(text),
            _ => None,
        }
    }

    /// The cards that it joins: from and to, or child and parent.
    pub fn ends(&self) -> Option<[&End; 2]> {
        match self {
            Self::Link { from, to, .. } => Some([from, to]),
            Self::Nest { child, parent, .. } => Some([child, parent]),
            _ => None,
        }
    }

    /// The cards that must be on the map before it can be.
    pub(crate) fn needs(&self) -> impl Iterator<Item = &End> {
        let needed: Vec<&End> = match self {
            Self::Regroup(regroup) => vec![&regroup.parent],
            Self::Arrangement(arrangement) => arrangement.ends().collect(),
            _ => self.ends().into_iter().flatten().collect(),
        };
        needed.into_iter()
    }

    /// The role that its card would get.
    pub fn role(&self) -> Option<Role> {
        if let Self::Card { role, .. } = self { *role } else { None }
    }

    /// The cards that applying it sends to the archive, descendants included.
    pub fn archives(&self) -> Vec<&OldCard> {
        match self {
            Self::Regroup(regroup) => regroup.replaced(),
            Self::Arrangement(arrangement) => arrangement.removed.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// The cards that it would make, each as an offer of its own.
    pub(crate) fn new_cards(&self) -> Vec<&Self> {
        match self {
            Self::Card { .. } | Self::Idea { .. } => vec![self],
            Self::Regroup(regroup) => regroup.added().collect(),
            Self::Link { .. } | Self::Nest { .. } | Self::Arrangement(_) => Vec::new(),
        }
    }

    /// Whether both are cards, and duplicates.
    pub(crate) fn says_the_same(&self, other: &Self) -> bool {
        let texts = self.card_text().zip(other.card_text());
        texts.is_some_and(|(text, other)| text.is_duplicate_of(other))
    }

    pub fn origin(&self) -> Origin {
        match self {
            Self::Card { origin, .. } | Self::Link { origin, .. } | Self::Nest { origin, .. } => {
                origin.clone()
            }
            Self::Idea { idea, .. } => Origin::of_suggestion(&idea.text),
            Self::Regroup(regroup) => regroup.nesting.clone(),
            Self::Arrangement(arrangement) => arrangement.nesting.clone(),
        }
    }

    pub fn label(&self) -> Option<Label> {
        self.origin().label
    }
}

/// How the model is told that an offer was shown.
impl fmt::Display for Offer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card { text, .. } => write!(formatter, "{text}"),
            Self::Idea { idea, .. } => write!(formatter, "{}", idea.text),
            Self::Link { from, to, label, .. } if label.is_empty() => {
                write!(formatter, "{} → {}", from.text, to.text)
            }
            Self::Link { from, to, label, .. } => {
                write!(formatter, "{} → {label} → {}", from.text, to.text)
            }
            Self::Nest { child, parent, .. } => {
                write!(formatter, "\"{}\" inside \"{}\"", child.text, parent.text)
            }
            Self::Regroup(regroup) => regroup.fmt(formatter),
            Self::Arrangement(arrangement) => arrangement.fmt(formatter),
        }?;
        self.label().map_or(Ok(()), |label| write!(formatter, " [{label}]"))
    }
}

impl fmt::Display for CardRef {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card(id) => id.fmt(formatter),
            Self::Proposed(id) => id.fmt(formatter),
        }
    }
}
