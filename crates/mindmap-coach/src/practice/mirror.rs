//! Says back the writer's main points: those on the map or on offer, and recent ones that are not.

use super::filter::is_worth_a_card;
use super::ranking::{most_important, statements};
use crate::call;
use mindmap_core::tools::Tool;
use mindmap_core::{Project, ReplyPart, Role, Text, Turn, Verdict};
use serde_json::{Value, json};

const MESSAGES: usize = 4;
const CLAIMS: usize = 4;
/// Of a large map, only the newest cards are weighed.
const CARDS: usize = 100;

/// Nothing if the writer has not yet made a point.
pub(super) fn call_for(project: &Project, turn: &Turn) -> Option<ReplyPart> {
    let map = project.map();
    let messages = project.lineage(turn.previous).filter(|(_, turn)| turn.nudge.is_none());
    let mut recent: Vec<&str> = messages.take(MESSAGES).map(|(_, turn)| &*turn.message).collect();
    recent.reverse();
    let recent = project.without_source_words(&recent.join("\n\n"));

    let on_map = map
        .cards()
        .rev()
        .filter(|(_, card)| !card.origin.is_ai() && card.origin.citation().is_none())
        .take(CARDS);
    let pending = project.pending(turn.conversation).map(|(_, proposal)| &proposal.offer);
    let pending = pending.filter(|offer| offer.label().is_none());
    let mut cards: Vec<(Text, Option<Role>)> =
        on_map.map(|(_, card)| (card.text.clone(), card.role)).collect();
    cards.reverse();
    cards.extend(
        pending.filter_map(|offer| Some((offer.card_text()?.clone(), offer.role()))).take(CARDS),
    );

    let rejected =
        project.proposals().filter(|(_, proposal)| proposal.status.verdict() == Verdict::Rejected);
    let rejected = rejected.filter_map(|(_, proposal)| proposal.offer.card_text());
    let heard: Vec<&Text> = cards.iter().map(|(text, _)| text).chain(rejected).collect();
    let is_unheard = |statement: &Text| {
        !heard.iter().any(|card| {
            statement.is_duplicate_of(card)
                || (is_worth_a_card(card) && statement.contains(&***card))
        })
    };

    let with_role =
        |role| cards.iter().filter(move |card| card.1 == Some(role)).map(|card| card.0.clone());
    let mut points: Vec<Text> = with_role(Role::Claim).chain(with_role(Role::Reason)).collect();
    if points.is_empty() {
        points.extend(cards.iter().map(|card| card.0.clone()).filter(|card| is_worth_a_card(card)));
        points.extend(statements(&recent).filter(is_unheard));
    } else {
        points.truncate(CLAIMS);
    }
    let claim = |text: Text| {
        // A card on the map needs no evidence, and one that was typed has none.
        let evidence = map.card_reading(&text).is_none().then_some(&text);
        json!({ "text": text, "evidence": evidence.as_slice() })
    };
    let claims: Vec<Value> =
        most_important(&recent, points, CLAIMS).into_iter().map(claim).collect();
    (!claims.is_empty()).then(|| call(Tool::ProposeReflection, &json!({ "claims": claims })))
}
