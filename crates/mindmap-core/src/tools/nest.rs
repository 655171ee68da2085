//! `propose_nest`: one card inside another.

use super::evidence::{self, Evidence, Mention};
use super::{Context, Named, Refusal, headings};
use crate::text::abridge;
use crate::{Answerer, EditError, Label, Level, Offer, Origin, Project, Quote, limits};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Arguments {
    child: String,
    parent: String,
    #[serde(default)]
    evidence: Vec<String>,
}

pub(super) fn propose(context: &Context, arguments: &Arguments) -> Result<Offer, Refusal> {
    let [child, parent] = Named::find_pair(context, [&arguments.child, &arguments.parent])?;
    if let (Some(child), Some(parent)) = (child.id(), parent.id()) {
        let map = context.project.map();
        if map.ancestors(child).next() == Some(parent) {
            return Err(Refusal::StructureOnMap);
        }
        map.check_nesting(child, parent).map_err(|error| match error {
            EditError::TooDeep => Refusal::TooDeep,
            _ => Refusal::Cycle,
        })?;
    }
    let quotes = match headings::evidence(context, &child, &parent) {
        Some(quotes) => Ok(quotes),
        None => evidence::quote(context, &arguments.evidence),
    };
    let origin = ground(context.project, context.turn.level, quotes, &child, &parent)?;
    Ok(Offer::Nest { child: child.end, parent: parent.end, origin })
}

/// The origin that the evidence earns a nesting. Accepting asks again, as cards change.
pub(crate) fn ground(
    project: &Project,
    level: Level,
    quotes: Result<Vec<Quote>, Refusal>,
    child: &Named,
    parent: &Named,
) -> Result<Origin, Refusal> {
    match quotes.and_then(|quotes| prove(project, quotes, child, parent)) {
        Err(_) if level.allows_suggestions() => Ok(Origin::labelled(Label::AiSuggested)),
        proof => proof,
    }
}

fn prove(
    project: &Project,
    quotes: Vec<Quote>,
    child: &Named,
    parent: &Named,
) -> Result<Origin, Refusal> {
    let evidence = Evidence::new(project, &quotes);
    let children = evidence.card_mentions(child)?;
    if !answers_question_about(project, &quotes, parent) {
        let parents = evidence.card_mentions(parent)?;
        let stands_apart = |&child: &Mention| {
            parents.iter().any(|&parent| parent.precedes(child) || child.precedes(parent))
        };
        if !children.iter().any(stands_apart) {
            return Err(Refusal::EvidenceOverlap);
        }
    }
    Ok(Origin { quotes, ..Origin::labelled(Label::GroupedByCoach) })
}

/// Whether the evidence is the writer's answer to a question of the practice coach that quoted
/// `card`. A model's question does not count, since a model could quote any card to that end.
fn answers_question_about(project: &Project, quotes: &[Quote], card: &Named) -> bool {
    let [quote] = quotes else { return false };
    let asking = quote.message().and_then(|answer| project.turn(project.turn(answer)?.previous?));
    let asking = asking.filter(|turn| turn.answerer() == Some(&Answerer::Practice));
    let Some(question) = asking.and_then(|turn| turn.texts().last()) else { return false };
    let is_quoted =
        |words: &str| question.text.contains(&abridge(words, limits::QUOTED_IN_QUESTION));
    is_quoted(&card.end.text) || matches!(&card.pieces[..], [first_words] if is_quoted(first_words))
}
