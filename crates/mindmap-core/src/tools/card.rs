//! `propose_card`: a card made of the writer's own characters. Code adds no words.

use super::{Context, Refusal, check_length};
use crate::{Offer, Origin, Quote, Text, limits};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Arguments {
    pieces: Vec<String>,
}

pub(super) fn propose(
    context: &Context,
    Arguments { pieces }: &Arguments,
) -> Result<Offer, Refusal> {
    if !(1..=limits::PIECES).contains(&pieces.len()) {
        return Err(Refusal::PieceCount);
    }
    let mut quotes =
        pieces.iter().map(|it| context.quote(it)).collect::<Result<Vec<Quote>, _>>()?;
    // Pieces that the writer said in one breath are one quote, however the model cut them.
    if pieces.len() > 1
        && let Ok(whole) = context.record.quote(&pieces.join(" "))
    {
        quotes = vec![whole];
    }
    let words: Vec<String> = quotes.iter().map(|quote| quote.words(context.project)).collect();
    let text = Text::from(words.join(" "));
    check_length(&text, limits::CARD_LENGTH)?;
    Ok(Offer::Card { origin: Origin::of_quotes(quotes, &text, context.project), text })
}
