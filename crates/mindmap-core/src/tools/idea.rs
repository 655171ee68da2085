//! `suggest_idea`: a card in the coach's words, labelled as that. Words that turn out to be the
//! writer's make an ordinary quote.

use super::{Context, Named, Refusal, card, check_length};
use crate::text::{collapse_spaces, has_words};
use crate::{CardRef, Label, Offer, limits};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Arguments {
    text: String,
    near_card: Option<String>,
}

pub(super) fn suggest(context: &Context, arguments: &Arguments) -> Result<Offer, Refusal> {
    of_text(context, &arguments.text, arguments.near_card.as_deref())
}

pub(super) fn of_text(context: &Context, text: &str, near: Option<&str>) -> Result<Offer, Refusal> {
    if !context.turn.level.allows_suggestions() {
        return Err(Refusal::IdeasNotAllowed);
    }
    if !has_words(text) {
        return Err(Refusal::EmptyIdea);
    }
    check_length(text, limits::CARD_LENGTH)?;
    let near = Named::find_optional(context, near)?.map(|named| named.end.card);
    if let Some(quote) = context.record.try_quote(text) {
        return card::of_quotes(context, vec![quote], Label::Stitched);
    }
    Ok(as_the_coachs(context, text, near))
}

pub(super) fn as_the_coachs(context: &Context, text: &str, near: Option<CardRef>) -> Offer {
    Offer::Idea { idea: context.project.note_coach_text(collapse_spaces(text).into()), near }
}
