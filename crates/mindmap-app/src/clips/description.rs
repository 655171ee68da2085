//! Editing a clip's note and tags. What is typed outlasts a search, another tab and a reload.
//!
//! A field that has not been typed in follows the clip, and saves nothing.

use crate::{App, Intent, Topic};
use mindmap_core::{Clip, ClipChange, ClipId, EditError, Project, merge, merge_whole};

const TOPIC: Topic = Topic::Area("clip descriptions");

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    pub note: String,
    pub shares_note: bool,
    /// With commas between them.
    pub tags: String,
}

/// An open editor. Its words are unsent text.
#[derive(Default)]
pub(super) struct Editor {
    /// The fields that have been typed in, even if they are now empty.
    touched: Vec<String>,
    shares_note: Option<bool>,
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
                app.type_description(id, note_field(id), &app.saved_description(id).note, &note);
            }
            Self::TypeTags(id, tags) => {
                app.type_description(id, tags_field(id), &app.saved_description(id).tags, &tags);
            }
            Self::ShareNote(id, is_shared) => {
                app.open_description(id).shares_note = Some(is_shared);
            }
            Self::Save(id) => app.save_description(id),
            Self::Cancel(id) => app.close_description(id),
        }
    }
}

impl App {
    /// What the clip's editor holds, if it is open.
    pub fn clip_description(&self, id: ClipId) -> Option<Description> {
        self.watch(TOPIC);
        let editor = self.clips.descriptions.get(&id);
        let [note, tags] = [note_field(id), tags_field(id)].map(|field| self.typed_in(id, &field));
        let is_open = editor.is_some() || note.is_some() || tags.is_some();
        let saved = is_open.then(|| self.saved_description(id))?;
        Some(Description {
            note: note.unwrap_or(saved.note),
            tags: tags.unwrap_or(saved.tags),
            shares_note: editor.and_then(|editor| editor.shares_note).unwrap_or(saved.shares_note),
        })
    }

    pub(super) fn close_description(&mut self, id: ClipId) {
        self.clips.descriptions.remove(&id);
        for field in [note_field(id), tags_field(id)] {
            self.keep_original(&field, None);
            self.keep_unsent(&field, "");
        }
        self.touch(TOPIC);
    }

    fn open_description(&mut self, id: ClipId) -> &mut Editor {
        self.touch(TOPIC);
        self.clips.descriptions.entry(id).or_default()
    }

    fn typed_in(&self, id: ClipId, field: &String) -> Option<String> {
        let editor = self.clips.descriptions.get(&id);
        let is_touched = editor.is_some_and(|editor| editor.touched.contains(field));
        self.unsent(field).or_else(|| is_touched.then(String::new))
    }

    fn type_description(&mut self, id: ClipId, field: String, saved: &str, text: &str) {
        if self.typed_in(id, &field).is_none() {
            self.keep_original(&field, Some(saved));
        }
        self.keep_unsent(&field, text);
        let touched = &mut self.open_description(id).touched;
        if !touched.contains(&field) {
            touched.push(field);
        }
    }

    fn save_description(&mut self, id: ClipId) {
        let [note, tags] = [note_field(id), tags_field(id)]
            .map(|field| Some((self.original_of(&field), self.typed_in(id, &field)?)));
        let shares_note = self.clips.descriptions.get(&id).and_then(|editor| editor.shares_note);
        let is_untouched = note.is_none() && tags.is_none() && shares_note.is_none();
        let save = |project: &mut Project| {
            let saved = Description::of(project.clip(id).ok_or(EditError::Missing)?);
            let merged =
                |typing: Option<(Option<String>, String)>,
                 saved: String,
                 merge: fn(&str, &str, &str) -> String| match typing {
                    Some((original, typed)) => {
                        merge(original.as_ref().unwrap_or(&saved), &typed, &saved)
                    }
                    None => saved,
                };
            let change = ClipChange::Describe {
                note: merged(note, saved.note, merge),
                tags: merged(tags, saved.tags, merge_tags),
                shares_note: shares_note.unwrap_or(saved.shares_note),
            };
            project.change_clips(&[id], &change)
        };
        if is_untouched || self.edit(save).is_some() {
            self.close_description(id);
        }
    }

    fn saved_description(&self, id: ClipId) -> Description {
        self.watch_project(Topic::Clips).clip(id).map(Description::of).unwrap_or_default()
    }
}

impl Description {
    fn of(clip: &Clip) -> Self {
        Self {
            note: clip.clipping.note.to_string(),
            shares_note: clip.shares_note,
            tags: clip.tags.join(", "),
        }
    }
}

fn merge_tags(original: &str, typed: &str, saved: &str) -> String {
    merge_whole(original, typed, saved, ", ")
}

fn note_field(id: ClipId) -> String {
    format!("note.{id}")
}

fn tags_field(id: ClipId) -> String {
    format!("tags.{id}")
}
