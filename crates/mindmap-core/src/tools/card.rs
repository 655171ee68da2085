//! `propose_card`: a card made of the writer's own characters. Code adds no words.

use super::{Context, Refusal, check_length, idea};
use crate::text::has_words;
use crate::{Label, Offer, Origin, Quote, Role, Text, limits};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Arguments {
    pieces: Vec<String>,
    role: Option<Role>,
}

pub(super) fn propose(context: &Context, arguments: &Arguments) -> Result<Offer, Refusal> {
    let mut offer = of_pieces(context, &arguments.pieces)?;
    if let Offer::Card { role, .. } = &mut offer {
        *role = arguments.role;
    }
    Ok(offer)
}

pub(super) fn of_pieces(context: &Context, pieces: &[String]) -> Result<Offer, Refusal> {
    if !(1..=limits::PIECES).contains(&pieces.len()) {
        return Err(Refusal::PieceCount);
    }
    let joined = pieces.join(" ");
    let quotes: Result<Vec<_>, _> = pieces.iter().map(|piece| context.quote(piece)).collect();
    let quotes = match quotes {
        Err(_) if !context.turn.level.checks_wording() && has_words(&joined) => {
            return idea::of_text(context, &joined, None);
        }
        quotes => quotes?,
    };
    // Pieces that the writer said in one breath are one quote, however the model cut them. A
    // message still wins over the draft.
    let is_drafted = |quote: &Quote| quote.message().is_none();
    let whole = (pieces.len() > 1).then(|| context.record.try_quote(&joined)).flatten();
    let whole = whole.filter(|whole| !is_drafted(whole) || quotes.iter().any(is_drafted));
    of_quotes(context, whole.map_or(quotes, |whole| vec![whole]), Label::Stitched)
}

/// `pieced` is the label for separate pieces of one message.
pub(super) fn of_quotes(
    context: &Context,
    quotes: Vec<Quote>,
    pieced: Label,
) -> Result<Offer, Refusal> {
    let words: Vec<String> = quotes.iter().map(|quote| quote.words(context.project)).collect();
    let text = Text::from(words.join(" "));
    check_length(&text, limits::CARD_LENGTH)?;
    let mut origin = Origin::of_quotes(quotes, &text, context.project);
    if origin.label == Some(Label::Stitched) {
        origin.label = Some(pieced);
    }
    Ok(Offer::Card { text, origin, role: None })
}
