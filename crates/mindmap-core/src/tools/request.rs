//! A regroup and an arrangement both rest on the writer's asking for them.

use super::{Context, Refusal, cite};
use crate::record::best_match;
use crate::text::Phrase;
use crate::{Label, Miss, Origin, limits};

/// The mark for cards that are nested at the writer's `request`, which must be a recent quote.
pub(super) fn nesting(context: &Context, request: &str) -> Result<Origin, Refusal> {
    let messages = context.record.messages();
    let latest = &messages[..messages.len().min(limits::REQUEST_MESSAGES)];
    if let Some((message, span)) = best_match(latest, &Phrase::new(request)) {
        let quotes = vec![message.quote(span)];
        return Ok(Origin { quotes, ..Origin::labelled(Label::GroupedByCoach) });
    }
    if !context.turn.level.checks_wording() {
        return Ok(Origin::labelled(Label::AiSuggested));
    }
    Err(match context.record.find(request) {
        Err(Miss::Absent | Miss::InsideWords(_)) => Refusal::RequestMisquoted(cite(request)),
        _ => Refusal::NotRequested,
    })
}
