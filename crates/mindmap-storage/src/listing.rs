//! A project's line in the list, known without opening it.
//!
//! Whether it is deleted is a record of its own, which no save writes. So a reply that arrives
//! late, in this tab or another, cannot bring a deleted project back.

use crate::key::Name;
use crate::records::{Head, Records};
use crate::{Millis, Unsent, frame};
use mindmap_core::Project;
use mindmap_core::journal::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub title: String,
    pub modified: Timestamp,
    /// The name of the launcher's document that it belongs to.
    pub document: Option<String>,
    /// A deleted project stays whole until it is erased.
    pub is_deleted: bool,
    /// Opening it opens its recovered copy.
    pub is_damaged: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct About {
    pub title: String,
    pub modified: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub document: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub damaged: bool,
}

impl About {
    /// A project with nothing else goes by its unsent message.
    pub fn of(project: &Project, unsent: &Unsent, modified: Timestamp) -> Self {
        let title = Some(project.title()).filter(|title| !title.is_empty());
        Self {
            title: title.unwrap_or_else(|| unsent.opening()),
            modified,
            document: project.document().map(str::to_owned),
            damaged: false,
        }
    }
}

impl Records {
    /// `None` if nothing of the project is stored, or it was erased.
    pub fn listing(&self) -> Option<Listing> {
        let is_listed = self.all.keys().any(|name| matches!(name, Name::About { .. }));
        let About { title, modified, document, damaged } =
            self.about().cloned().unwrap_or_default();
        (is_listed && !self.is_erased()).then(|| Listing {
            title,
            modified,
            document,
            is_deleted: self.is_deleted(),
            is_damaged: damaged,
        })
    }

    pub fn about(&self) -> Option<&About> {
        self.listing_heads()
            .find_map(|head| if let Head::About(about) = head { Some(about) } else { None })
    }

    pub fn set_about(&mut self, about: &About, now: Millis) {
        if self.about() != Some(about) {
            self.add(
                Name::About { version: self.next_version(now) },
                frame::encode(about, &[]),
                now,
            );
        }
    }

    pub fn is_deleted(&self) -> bool {
        let latest = self.listing_heads().find(|head| matches!(head, Head::Deleted(_)));
        matches!(latest, Some(Head::Deleted(true)))
    }

    pub fn set_deleted(&mut self, is_deleted: bool, now: Millis) {
        self.add(
            Name::Deleted { version: self.next_version(now) },
            frame::encode(&is_deleted, &[]),
            now,
        );
    }

    /// The latest of each kind comes first.
    fn listing_heads(&self) -> impl Iterator<Item = &Head> {
        let records = self.all.range(..=Name::About { version: u64::MAX }).rev();
        records.filter_map(|(_, record)| record.head.as_ref().ok())
    }

    /// The time, unless the clock has gone back.
    fn next_version(&self, now: Millis) -> u64 {
        let versions = self.all.keys().filter_map(|name| match name {
            Name::About { version } | Name::Deleted { version } => Some(version.saturating_add(1)),
            _ => None,
        });
        versions.fold(now, u64::max)
    }
}
