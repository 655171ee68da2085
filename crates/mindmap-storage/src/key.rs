//! The keys of records. Both stores use the same ones, and a key's value never changes.

use serde::{Deserialize, Serialize};
use std::fmt;
use uuid::Uuid;

/// No key of format 1 starts with this, so a tab that still runs that release sees none of ours.
pub const PREFIX: &str = "mindmap.2.";
/// Listings lie together, so that one read finds every project.
pub(crate) const LIST_PREFIX: &str = "mindmap.2.list.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProjectId(pub Uuid);

impl ProjectId {
    pub fn parse(text: &str) -> Option<Self> {
        Uuid::try_parse(text).ok().map(Self)
    }

    /// The project that a stored key belongs to.
    pub fn of_key(key: &str) -> Option<Self> {
        Name::parse(key).map(|(id, _)| id)
    }

    /// The prefix of the keys of its journal and unsent text.
    pub(crate) fn content_prefix(self) -> String {
        format!("{PREFIX}{self}.")
    }

    pub(crate) fn listing_prefix(self) -> String {
        format!("{LIST_PREFIX}{self}.")
    }

    /// The id of a recovered copy. Every tab derives the same one, so the copy is made once.
    pub(crate) fn derive(self, cause: u64) -> Self {
        let (high, low) = self.0.as_u64_pair();
        Self(Uuid::from_u64_pair(digest([high, cause]), digest([low, cause])))
    }
}

impl fmt::Display for ProjectId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.simple().fmt(formatter)
    }
}

/// One load of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TabId(pub Uuid);

impl TabId {
    pub fn from_random(bytes: [u8; 16]) -> Self {
        Self(uuid::Builder::from_random_bytes(bytes).into_uuid())
    }

    pub fn parse(text: &str) -> Option<Self> {
        Uuid::try_parse(text).ok().map(Self)
    }

    /// Stands for the tab of unsent text that came from a file or from format 1.
    pub(crate) fn absent(number: u64) -> Self {
        Self(Uuid::from_u64_pair(0, number))
    }

    pub(crate) fn is_absent(self) -> bool {
        self.0.as_u64_pair().0 == 0
    }
}

impl fmt::Display for TabId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.simple().fmt(formatter)
    }
}

/// A state of a journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    /// How many parts lead up to it.
    pub depth: u32,
    /// Tells apart the states that two tabs reached at once. Zero for the empty journal.
    pub id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PartName {
    /// The state after it.
    pub position: Position,
    /// The id of the state before it. A checkpoint has none: it holds the whole journal.
    pub parent: Option<u64>,
}

impl PartName {
    pub fn parent_position(self) -> Option<Position> {
        Some(Position { depth: self.position.depth.checked_sub(1)?, id: self.parent? })
    }
}

/// A record within its project. Records are written in this order, so that none is stored before
/// what it relies on: a message is in the journal before it leaves the unsent text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Name {
    Erased,
    Deleted { version: u64 },
    About { version: u64 },
    Part(PartName),
    Unsent { tab: TabId, version: u64 },
}

impl Name {
    pub fn is_listing(self) -> bool {
        !matches!(self, Self::Part(_) | Self::Unsent { .. })
    }

    pub fn key(self, project: ProjectId) -> String {
        match self {
            Self::Erased => format!("{LIST_PREFIX}{project}.erased"),
            Self::Deleted { version } => format!("{LIST_PREFIX}{project}.deleted.{version:x}"),
            Self::About { version } => format!("{LIST_PREFIX}{project}.about.{version:x}"),
            Self::Part(PartName { position: Position { depth, id }, parent }) => match parent {
                Some(parent) => format!("{PREFIX}{project}.part.{depth}.{id:x}.{parent:x}"),
                None => format!("{PREFIX}{project}.checkpoint.{depth}.{id:x}"),
            },
            Self::Unsent { tab, version } => format!("{PREFIX}{project}.unsent.{tab}.{version:x}"),
        }
    }

    /// The inverse of [`Self::key`].
    pub fn parse(key: &str) -> Option<(ProjectId, Self)> {
        let rest = key.strip_prefix(LIST_PREFIX).or_else(|| key.strip_prefix(PREFIX))?;
        let words: Vec<&str> = rest.split('.').collect();
        let hex = |word: &str| u64::from_str_radix(word, 16).ok();
        let part = |depth: &str, id, parent| {
            let depth = depth.parse().ok().filter(|&depth| depth < u32::MAX / 2)?;
            Some(Self::Part(PartName { position: Position { depth, id: hex(id)? }, parent }))
        };
        let name = match words[1..] {
            ["erased"] => Self::Erased,
            ["deleted", version] => Self::Deleted { version: hex(version)? },
            ["about", version] => Self::About { version: hex(version)? },
            ["part", depth, id, parent] => part(depth, id, Some(hex(parent)?))?,
            ["checkpoint", depth, id] => part(depth, id, None)?,
            ["unsent", tab, version] => {
                Self::Unsent { tab: TabId::parse(tab)?, version: hex(version)? }
            }
            _ => return None,
        };
        Some((ProjectId::parse(words[0])?, name))
    }
}

/// FNV-1a, which unlike the standard hashers is the same in every build.
pub(crate) fn digest(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let bytes = numbers.into_iter().flat_map(u64::to_le_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
