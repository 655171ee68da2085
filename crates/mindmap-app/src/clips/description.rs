//! Editing a clip's note and tags. What is typed outlasts a search, another tab and a reload.

use crate::{App, Intent, Topic};
use mindmap_core::{ClipChange, ClipId};

const TOPIC: Topic = Topic::Area("clip descriptions");

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    pub note: String,
    pub shares_note: bool,
    /// With commas between them.
    pub tags: String,
}

pub enum DescriptionIntent {
    Open(ClipId),
    TypeNote(ClipId, String),
    TypeTags(ClipId, String),
    ShareNote(ClipId, bool),
    Save(ClipId),
    Cancel(ClipId),
}

impl Intent for DescriptionIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Open(id) => _ = app.open_description(id),
            Self::TypeNote(id, note) => {
                app.keep_unsent(&note_field(id), &note);
                app.open_description(id).note = note;
            }
            Self::TypeTags(id, tags) => {
                app.keep_unsent(&tags_field(id), &tags);
                app.open_description(id).tags = tags;
            }
            Self::ShareNote(id, is_shared) => app.open_description(id).shares_note = is_shared,
            Self::Save(id) => {
                if let Some(Description { note, shares_note, tags }) = app.clip_description(id)
                    && app.change_clips(&[id], &ClipChange::Describe { note, shares_note, tags })
                {
                    app.close_description(id);
                }
            }
            Self::Cancel(id) => app.close_description(id),
        }
    }
}

impl App {
    /// What the clip's editor holds, if it is open.
    pub fn clip_description(&self, id: ClipId) -> Option<Description> {
        self.watch(TOPIC);
        let open = self.clips.descriptions.get(&id).cloned();
        let note = self.unsent(&note_field(id));
        let tags = self.unsent(&tags_field(id));
        let has_typing = note.is_some() || tags.is_some();
        let before = open.or_else(|| has_typing.then(|| self.saved_description(id)))?;
        Some(Description {
            note: note.unwrap_or(before.note),
            tags: tags.unwrap_or(before.tags),
            shares_note: before.shares_note,
        })
    }

    pub(super) fn close_description(&mut self, id: ClipId) {
        self.clips.descriptions.remove(&id);
        self.keep_unsent(&note_field(id), "");
        self.keep_unsent(&tags_field(id), "");
        self.touch(TOPIC);
    }

    fn open_description(&mut self, id: ClipId) -> &mut Description {
        self.touch(TOPIC);
        let saved = self.saved_description(id);
        self.clips.descriptions.entry(id).or_insert(saved)
    }

    fn saved_description(&self, id: ClipId) -> Description {
        let Some(clip) = self.watch_project(Topic::Clips).clip(id) else {
            return Description::default();
        };
        Description {
            note: clip.clipping.note.to_string(),
            shares_note: clip.shares_note,
            tags: clip.tags.join(", "),
        }
    }
}

fn note_field(id: ClipId) -> String {
    format!("note.{id}")
}

fn tags_field(id: ClipId) -> String {
    format!("tags.{id}")
}
