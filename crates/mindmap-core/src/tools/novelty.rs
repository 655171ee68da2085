//! What every tool refuses: a repeat of something on the map, pending or rejected.

use super::{Context, Refusal};
use crate::record::best_match;
use crate::text::Phrase;
use crate::{Move, Offer, Project, Proposal, Quote, Regroup, Status, TurnId};

pub(super) fn check(context: &Context, offer: &Offer) -> Result<(), Refusal> {
    match offer.card_text().and_then(|text| context.project.map().card_reading(text)) {
        Some(card) => Err(Refusal::CardOnMap(card)),
        None => check_proposals(context, offer, true),
    }
}

/// A new child may repeat a card that it replaces, or one in a regroup that this one rivals.
pub(super) fn check_child(context: &Context, child: &Offer, of: &Regroup) -> Result<(), Refusal> {
    match child.card_text().and_then(|text| of.twin_of(text, context.project.map())) {
        Some(card) => Err(Refusal::CardOnMap(card)),
        None => check_proposals(context, child, false),
    }
}

fn check_proposals(context: &Context, offer: &Offer, in_regroups: bool) -> Result<(), Refusal> {
    let project = context.project;
    let is_pending = |earlier: &Offer| match earlier {
        Offer::Regroup(regroup)
            if in_regroups && regroup.added().any(|child| child.says_the_same(offer)) =>
        {
            true
        }
        _ => repeats(project, offer, earlier),
    };
    let mut pending = project.pending(context.turn.conversation);
    if let Some((id, _)) = pending.find(|(_, earlier)| is_pending(&earlier.offer)) {
        return Err(Refusal::AlreadyPending(id));
    }
    let declined = project.proposals().rev().find(|(_, earlier)| match earlier.status {
        Status::Rejected(since) => {
            repeats(project, offer, &earlier.offer)
                && !is_said_since(context, offer, since)
                && !is_drafted_since(context, earlier)
        }
        _ => false,
    });
    declined.map_or(Ok(()), |(id, _)| Err(Refusal::Declined(id)))
}

fn repeats(project: &Project, offer: &Offer, earlier: &Offer) -> bool {
    let has_same_cards = || {
        let identity = |end: &crate::End| project.identity(end.card);
        offer.needs().map(identity).eq(earlier.needs().map(identity))
    };
    match (offer, earlier) {
        (Offer::Link { .. }, Offer::Link { .. }) | (Offer::Nest { .. }, Offer::Nest { .. }) => {
            has_same_cards()
        }
        (Offer::Regroup(new), Offer::Regroup(old)) => {
            let mut pairs = new.children.iter().zip(&old.children);
            has_same_cards()
                && (new.children.len(), &new.before) == (old.children.len(), &old.before)
                && pairs.all(|(new, old)| new.text().is_duplicate_of(&old.text()))
        }
        (Offer::Arrangement(new), Offer::Arrangement(old)) => {
            let shape = |made: &Move| (made.inside.is_some(), made.after.is_some());
            has_same_cards()
                && new.moves.iter().map(shape).eq(old.moves.iter().map(shape))
                && new.removed == old.removed
        }
        _ => offer.says_the_same(earlier),
    }
}

/// An offer's quotes may be from older messages, whose punctuation was closer to the model's.
fn is_said_since(context: &Context, offer: &Offer, since: TurnId) -> bool {
    let is_in_later_message = |quote: &Quote| {
        let phrase = Phrase::new(&quote.words(context.project));
        let writings = context.record.writings().iter();
        let mut later = writings.filter(|writing| writing.turn.is_some_and(|turn| turn >= since));
        later.any(|writing| best_match(&[*writing], &phrase).is_some())
    };
    let quotes = offer.origin().quotes;
    !quotes.is_empty() && quotes.iter().all(is_in_later_message)
}

/// The draft keeps no history, so saying something again shows as its being there more often.
fn is_drafted_since(context: &Context, rejected: &Proposal) -> bool {
    context.turn.level.quotes_draft()
        && context.project.times_in_draft(&rejected.offer) > rejected.times_in_draft
}
