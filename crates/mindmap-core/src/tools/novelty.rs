//! What every tool refuses: a repeat of something on the map, pending or rejected.

use super::{Context, Refusal};
use crate::text::Phrase;
use crate::{Offer, Project, Quote, Status, TurnId};

pub(super) fn check(context: &Context, offer: &Offer) -> Result<(), Refusal> {
    let project = context.project;
    if let Some(card) = offer.card_text().and_then(|text| project.map().card_reading(text)) {
        return Err(Refusal::CardOnMap(card));
    }
    let mut pending = project.pending(context.turn.conversation);
    if let Some((id, _)) = pending.find(|(_, earlier)| repeats(project, offer, &earlier.offer)) {
        return Err(Refusal::AlreadyPending(id));
    }
    let declined = project.proposals().rev().find(|(_, earlier)| match earlier.status {
        Status::Rejected(since) => {
            repeats(project, offer, &earlier.offer) && !is_said_since(context, offer, since)
        }
        _ => false,
    });
    declined.map_or(Ok(()), |(id, _)| Err(Refusal::Declined(id)))
}

fn repeats(project: &Project, offer: &Offer, earlier: &Offer) -> bool {
    if let (Some(text), Some(earlier)) = (offer.card_text(), earlier.card_text()) {
        return text.is_duplicate_of(earlier);
    }
    let cards = |offer: &Offer| offer.ends().map(|ends| ends.map(|it| project.identity(it.card)));
    std::mem::discriminant(offer) == std::mem::discriminant(earlier)
        && cards(offer) == cards(earlier)
}

fn is_said_since(context: &Context, offer: &Offer, since: TurnId) -> bool {
    let quotes = match offer {
        Offer::Idea { idea, .. } => {
            context.record.matches(&Phrase::new(&idea.text)).take(1).collect()
        }
        _ => offer.origin().quotes,
    };
    let is_recent = |quote: &Quote| quote.message().is_some_and(|turn| turn >= since);
    !quotes.is_empty() && quotes.iter().all(is_recent)
}
