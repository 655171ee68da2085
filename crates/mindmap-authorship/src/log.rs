//! Events as JSON Lines, for a participant's download and for the Writing Tools study log.
//!
//! The backend filters by top-level key alone. So text goes only under the keys that it knows, and
//! is left out here first: every other value is a number, an id or a name from this crate.

use crate::{Actor, Event, Kind, Words, label_name, offer_kind};
use mindmap_core::Project;
use mindmap_core::journal::Timestamp;
use mindmap_core::text::count_words;
use serde_json::{Value, json};

const SCHEMA_VERSION: u8 = 1;

/// What a participant has agreed to share. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Consent {
    None,
    Usage,
    AiOutput,
    Document,
}

impl Consent {
    /// A name that is not known allows nothing.
    pub fn from_name(name: &str) -> Self {
        match name {
            "usage" => Self::Usage,
            "ai_output" => Self::AiOutput,
            "document" => Self::Document,
            _ => Self::None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct LogFilter {
    /// Tells this project's events from those of the participant's others.
    pub project: String,
    pub consent: Consent,
    /// Events before this time are left out.
    pub since: Timestamp,
    /// So are this many after it, which have been sent already.
    pub skip: usize,
}

/// One line an event. What came with the demo or a copy is nobody's work, and is left out.
pub fn log<'a>(
    project: &'a Project,
    events: &'a [Event],
    filter: &'a LogFilter,
) -> impl Iterator<Item = String> {
    let own = events.iter().filter(|event| event.actor != Actor::Copied).zip(1..);
    let wanted =
        own.filter(|(event, _)| filter.consent > Consent::None && event.at >= filter.since);
    wanted.skip(filter.skip).map(|(event, sequence)| line(project, filter, event, sequence))
}

fn line(project: &Project, filter: &LogFilter, event: &Event, sequence: usize) -> String {
    let turn = event.turn.and_then(|id| project.turn(id));
    let proposal = event.proposal.and_then(|id| project.proposal(id));
    let mut line = json!({
        "event": event.kind.name(),
        "timestamp": event.at,
        "schema_version": SCHEMA_VERSION,
        "page": "mindmap",
        "participant": event.actor.code(),
        "project": filter.project,
        "sequence": sequence,
        "conversation": turn.map(|turn| turn.conversation.to_string()),
        "turn": event.turn.map(|id| id.to_string()),
        "level": event.level.number(),
        "proposal": event.proposal.map(|id| id.to_string()),
        "kind": proposal.map(|proposal| offer_kind(&proposal.offer)),
        "card": event.card.map(|id| id.to_string()),
        "link": event.link.map(|id| id.to_string()),
        "label": event.label.map(label_name),
        "word_count": event.words.as_ref().map(|words| count_words(words.text())),
    });
    match event.kind {
        Kind::Refused(tool, cause) => {
            (line["tool"], line["cause"]) =
                (tool.map(|tool| tool.name()).into(), cause.name().into());
        }
        Kind::ManyChanges(count) => line["count"] = count.into(),
        Kind::Message | Kind::Nudge => {
            line["button"] = json!(turn.and_then(|turn| turn.nudge));
            line["preference"] = json!(turn.map(|turn| turn.preference));
            line["clips"] = turn.map(|turn| project.attached(turn).count()).into();
        }
        Kind::Branched(id) => {
            line["branch"] = id.to_string().into();
            line["mode"] = json!(project.branch(id).map(|branch| branch.mode));
        }
        _ => {}
    }
    if let Some(words) = &event.words {
        let (key, needed) = match words {
            Words::Message(_) => ("message", Consent::Document),
            Words::Map(_) => ("target", Consent::Document),
            Words::Reply(_) => ("response", Consent::AiOutput),
            Words::Idea(_) => ("generation", Consent::AiOutput),
        };
        line[key] = (filter.consent >= needed).then(|| words.text()).into();
    }
    if let Value::Object(fields) = &mut line {
        fields.retain(|_, value| !value.is_null());
    }
    line.to_string()
}
