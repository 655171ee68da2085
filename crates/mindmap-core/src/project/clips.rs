//! The library of clips. All that is done to it is one undo step, but for erasing.

use super::editing::card_text;
use super::{Project, check_count, check_length};
use crate::journal::{Edit, Fact};
use crate::map::Place;
use crate::table::Table;
use crate::text::collapse_spaces;
use crate::{
    CardId, Clip, ClipId, ClipSource, Clipping, ConversationId, EditError, Origin, Quote, Text,
    limits,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Clips {
    all: Table<ClipId, Clip>,
    /// Bottom first. An id stays when its clip goes, so that undo finds every place as it was.
    order: Vec<ClipId>,
}

/// Something that can be done to several clips at once.
#[derive(Clone, Debug, PartialEq)]
pub enum ClipChange {
    Pin(bool),
    Trash(bool),
    Home(Option<ConversationId>),
    /// Adds tags, with commas between them.
    Tag(String),
    /// Replaces the note and the tags.
    Describe {
        note: String,
        shares_note: bool,
        tags: String,
    },
}

impl Project {
    pub fn clip(&self, id: ClipId) -> Option<&Clip> {
        self.clips.all.get(id)
    }

    /// In the writer's order, trashed ones too. A new clip comes first.
    pub fn clips(&self) -> impl Iterator<Item = (ClipId, &Clip)> {
        self.clips.order.iter().rev().filter_map(|&id| Some((id, self.clip(id)?)))
    }

    /// Saves a clip of each selection that has none there yet, and counts the new ones.
    pub fn save_clips(
        &mut self,
        clippings: &[Clipping],
        home: Option<ConversationId>,
    ) -> Result<usize, EditError> {
        self.step(|step| {
            // From the end, so that the library lists them as they were read.
            for clipping in clippings.iter().rev() {
                let is_twin = |(_, clip): (_, &Clip)| {
                    clip.clipping.source() == clipping.source()
                        && (clip.home, clip.is_trashed) == (home, false)
                };
                if !step.clips().any(is_twin) {
                    let (id, mut clipping) = (step.clips.all.next_id(), clipping.clone());
                    clipping.clip = Some(id);
                    step.apply(Edit::Clip(id, Some(Box::new(Clip::new(clipping, home)))))?;
                }
            }
            Ok(step.edits().len())
        })
    }

    pub fn change_clips(&mut self, ids: &[ClipId], change: &ClipChange) -> Result<(), EditError> {
        self.step(|step| {
            for &id in ids {
                let mut clip = step.clip(id).ok_or(EditError::Missing)?.clone();
                change.make(&mut clip)?;
                if step.clip(id) != Some(&clip) {
                    step.apply(Edit::Clip(id, Some(Box::new(clip))))?;
                }
            }
            Ok(())
        })
    }

    /// Moves a clip to where `other` stands.
    pub fn move_clip(&mut self, id: ClipId, other: ClipId) -> Result<(), EditError> {
        let place = self.clips.place(other)?;
        self.clip(id).ok_or(EditError::Missing)?;
        if id == other { Ok(()) } else { self.step(|step| step.apply(Edit::MoveClip(id, place))) }
    }

    /// Deletes trashed clips for good. Undo forgets that they ever were.
    pub fn erase_clips(&mut self, ids: &[ClipId]) -> Result<(), EditError> {
        if !ids.iter().all(|&id| self.clip(id).is_some_and(|clip| clip.is_trashed)) {
            return Err(EditError::Missing);
        }
        self.record(Fact::Erased(ids.to_vec()))
    }

    /// A chip as it would be sent now, unless its clip is trashed or gone.
    pub fn sendable(&self, chip: &Clipping) -> Option<Clipping> {
        match chip.clip {
            Some(id) => self.clip(id).filter(|clip| !clip.is_trashed).map(Clip::shared),
            None => Some(chip.clone()),
        }
    }

    /// The writer's words become a quote of their message, and the coach's an AI suggestion.
    pub fn add_cards_from(&mut self, clippings: &[Clipping]) -> Result<Vec<CardId>, EditError> {
        self.step(|step| {
            let add = |clipping| {
                let (text, origin) = step.card_of(clipping)?;
                step.add(None, text, origin, Place::default())
            };
            clippings.iter().map(add).collect()
        })
    }

    fn card_of(&self, clipping: &Clipping) -> Result<(Text, Origin), EditError> {
        if let ClipSource::Message(turn, span) = *clipping.source() {
            return self.quoted_card(Quote::of_message(turn, span));
        }
        let text = card_text(&collapse_spaces(clipping.text()))?;
        let origin = Origin::of_suggestion(&text);
        Ok((text, origin))
    }
}

impl Clips {
    pub fn next_id(&self) -> ClipId {
        self.all.next_id()
    }

    /// Returns the clip that was there.
    pub fn set(&mut self, id: ClipId, clip: Option<Clip>) -> Result<Option<Clip>, EditError> {
        let (is_new, before) = (id >= self.all.next_id(), self.all.remove(id));
        if let Some(clip) = clip {
            self.all.insert(id, clip)?;
            self.order.extend(is_new.then_some(id));
        }
        Ok(before)
    }

    /// Returns the place that it had.
    pub fn put(&mut self, id: ClipId, place: usize) -> Result<usize, EditError> {
        let before = self.place(id)?;
        self.order.remove(before);
        self.order.insert(place.min(self.order.len()), id);
        Ok(before)
    }

    fn place(&self, id: ClipId) -> Result<usize, EditError> {
        self.order.iter().position(|&other| other == id).ok_or(EditError::Missing)
    }
}

impl ClipChange {
    fn make(&self, clip: &mut Clip) -> Result<(), EditError> {
        match self {
            Self::Pin(is_pinned) => clip.is_pinned = *is_pinned,
            Self::Trash(is_trashed) => clip.is_trashed = *is_trashed,
            Self::Home(home) => clip.home = *home,
            Self::Tag(tags) => add_tags(&mut clip.tags, tags)?,
            Self::Describe { note, shares_note, tags } => {
                check_length(note, limits::NOTE_LENGTH)?;
                (clip.clipping.note, clip.shares_note) = (note.trim().into(), *shares_note);
                clip.tags.clear();
                add_tags(&mut clip.tags, tags)?;
            }
        }
        Ok(())
    }
}

fn add_tags(tags: &mut Vec<String>, typed: &str) -> Result<(), EditError> {
    for tag in typed.split([',', '，', '、', '،']) {
        check_length(tag.trim(), limits::TAG_LENGTH)?;
        let tag = collapse_spaces(tag).to_lowercase();
        if !tag.is_empty() && !tags.contains(&tag) {
            tags.push(tag);
            check_count(tags.len(), limits::TAGS)?;
        }
    }
    Ok(())
}
