//! What the piece is for: the assignment, the reader and the length. It goes with each request.

use crate::{App, Intent, Topic};
use mindmap_core::{Brief, Text, limits, merge};
use std::time::Duration;

const TYPING: Topic = Topic::Area("brief typing");
/// Typing is recorded at most this long after it starts.
const RECORD_AFTER: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BriefField {
    Assignment,
    Reader,
    Length,
}

impl BriefField {
    pub const ALL: [Self; 3] = [Self::Assignment, Self::Reader, Self::Length];

    /// Its name in a study link, and in the keys of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Assignment => "assignment",
            Self::Reader => "reader",
            Self::Length => "length",
        }
    }

    pub(crate) fn of(self, brief: &mut Brief) -> &mut Text {
        match self {
            Self::Assignment => &mut brief.assignment,
            Self::Reader => &mut brief.reader,
            Self::Length => &mut brief.length,
        }
    }
}

/// The fields that have been typed in and not yet recorded.
#[derive(Default)]
pub(crate) struct State([Option<Typing>; 3]);

struct Typing {
    /// What the field said before, to tell who has changed it since.
    original: String,
    text: String,
}

pub enum BriefIntent {
    /// The whole text of the field.
    Type(BriefField, String),
    Record,
}

impl Intent for BriefIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Type(field, text) => {
                if !app.is_typing_in_brief() {
                    app.after(RECORD_AFTER, Self::Record);
                }
                if app.check_length(&text, limits::BRIEF_LENGTH) {
                    let earlier = app.brief.0[field as usize].take();
                    let original =
                        earlier.map_or_else(|| app.brief_text(field), |typing| typing.original);
                    app.brief.0[field as usize] = Some(Typing { original, text });
                    app.touch(TYPING);
                }
            }
            Self::Record => app.record_brief_typing(),
        }
    }
}

impl App {
    pub fn brief_text(&self, field: BriefField) -> String {
        self.watch(TYPING);
        let saved =
            || field.of(&mut self.watch_project(Topic::Settings).brief().clone()).to_string();
        self.brief.0[field as usize].as_ref().map_or_else(saved, |typing| typing.text.clone())
    }

    pub(crate) fn is_typing_in_brief(&self) -> bool {
        self.brief.0.iter().any(Option::is_some)
    }

    pub(crate) fn record_brief_typing(&mut self) {
        let State(typed) = std::mem::take(&mut self.brief);
        if typed.iter().any(Option::is_some) {
            self.touch(TYPING);
            self.edit(|project| {
                let mut brief = project.brief().clone();
                for (field, typing) in BriefField::ALL.into_iter().zip(typed) {
                    if let Some(Typing { original, text }) = typing {
                        let saved = field.of(&mut brief);
                        let merged = merge(&original, &text, saved);
                        // With no room for both, the words in view win.
                        let fits = !limits::exceeds(&merged, limits::BRIEF_LENGTH);
                        *saved = if fits { merged } else { text }.into();
                    }
                }
                project.set_brief(brief)
            });
        }
    }
}
