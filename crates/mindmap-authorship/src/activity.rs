//! The timeline and the activity list.

use crate::terms::key;
use crate::{Event, Kind, Wording, events, offer_kind};
use mindmap_core::journal::Timestamp;
use mindmap_core::text::{abridge, collapse_spaces};
use mindmap_core::{Project, Verdict};
use mindmap_formats::export::{Picture, whole_map};
use serde::{Deserialize, Serialize};

const SHOWN_LENGTH: usize = 160;

/// A change to the map, with all that led up to it since the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// What to ask [`map_after`] for.
    pub entries: usize,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub at: Timestamp,
    pub what: String,
    pub words: String,
    pub is_ai: bool,
}

/// Who an activity list is worded for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reader {
    Writer,
    Reviewer,
}

/// Oldest first. The last is the present, whether or not it changed the map.
pub fn activity(project: &Project, reader: Reader, wording: &Wording) -> Vec<Moment> {
    let mut events = events(project);
    // Neither says anything of who wrote the map.
    events.retain(|event| !matches!(event.kind, Kind::ClipSaved | Kind::Branched(_)));
    let actions: Vec<_> = events.chunk_by(|left, right| left.entries == right.entries).collect();
    let moment = |actions: &[&[Event]]| Moment {
        entries: actions.last().map_or(0, |action| action[0].entries),
        lines: actions
            .iter()
            .flat_map(|action| told(action))
            .map(|event| line(project, event, reader, wording))
            .collect(),
    };
    actions.split_inclusive(|action| action.iter().any(Event::is_of_map)).map(moment).collect()
}

/// The map as it was, framed with the map as it is.
pub fn map_after(project: &Project, entries: usize) -> String {
    let mut earlier = Project::default();
    earlier.replay(project.journal().iter().take(entries).cloned().collect());
    Picture::of(&whole_map(&earlier))
        .framed_with(&Picture::of(&whole_map(project)))
        .sized_for_thumbnail()
        .svg("")
}

/// "Accepted" already says that the card was added.
fn told(action: &[Event]) -> impl Iterator<Item = &Event> {
    let accepts = action.iter().any(|event| event.kind == Kind::Decided(Verdict::Accepted));
    action.iter().filter(move |event| !(accepts && event.is_of_map()))
}

fn line(project: &Project, event: &Event, reader: Reader, wording: &Wording) -> Line {
    let proposal = event.proposal.and_then(|id| project.proposal(id));
    let detail = match event.kind {
        Kind::Refused(_, cause) => wording.term("cause", cause.name()).into(),
        Kind::LevelSet => wording.term("level", &event.level.number().to_string()).into(),
        Kind::ManyChanges(count) => count.into(),
        _ => proposal.map_or("", |proposal| offer_kind(&proposal.offer)).into(),
    };
    let is_said_to_writer = matches!(
        event.kind,
        Kind::Message
            | Kind::Nudge
            | Kind::Stopped
            | Kind::Undo
            | Kind::Redo
            | Kind::Decided(Verdict::Accepted | Verdict::Rejected)
    );
    let group =
        if is_said_to_writer && reader == Reader::Reviewer { "review-event" } else { "event" };
    let mut what = wording.with(&key(group, event.kind.name()), &[("detail", detail)]);
    if let Some(label) = event.label {
        what = format!("{what} · {}", wording.label(label));
    }
    let words = event.words.as_ref().map_or("", |words| words.text());
    let words = abridge(&collapse_spaces(words), SHOWN_LENGTH);
    Line { at: event.at, what, words, is_ai: event.label.is_some_and(|label| label.is_ai()) }
}
