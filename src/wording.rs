//! The core's labels and reasons, worded for the writer.

use mindmap_core::{EditError, Label, Origin, limits};

pub fn label(origin: &Origin) -> Option<String> {
    let overlap = origin.adoption.as_ref().and_then(|adoption| adoption.overlap);
    Some(match origin.label? {
        Label::FromDraft => t!("label-from-draft"),
        Label::FromMessages(count) => t!("label-from-messages", count = count),
        Label::Stitched => t!("label-stitched"),
        Label::Condensed => t!("label-condensed"),
        Label::EchoesCoach => t!("label-echoes-coach"),
        Label::GroupedByCoach => t!("label-grouped"),
        Label::AiSuggested => t!("label-ai-suggested"),
        Label::AiSuggestion => match overlap {
            Some(overlap) => t!("label-ai-suggestion-overlap", percent = overlap.current),
            None => t!("label-ai-suggestion"),
        },
        Label::Imported => t!("label-imported"),
    })
}

pub fn edit_error(error: EditError) -> String {
    match error {
        EditError::Missing | EditError::Conflict => t!("edit-missing"),
        EditError::Cycle => t!("edit-cycle"),
        EditError::TooDeep => t!("edit-too-deep", limit = limits::DEPTH),
        EditError::SameCard => t!("edit-same-card"),
        EditError::AlreadyLinked => t!("edit-already-linked"),
        EditError::Empty => t!("edit-empty"),
        EditError::TooLong { limit } => t!("edit-too-long", limit = number(limit)),
        EditError::MapFull => {
            t!("edit-map-full", cards = number(limits::CARDS), links = number(limits::LINKS))
        }
    }
}

/// A number with the digit grouping of the interface's language.
pub fn number(value: usize) -> String {
    js_sys::Number::from(value as f64).to_locale_string("en").into()
}
