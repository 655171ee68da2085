//! `propose_link`: an arrow between two cards, labelled with the writer's own joining words.

use super::evidence::{self, Evidence, Mention};
use super::{Context, Named, Refusal, check_length};
use crate::provenance::Attributor;
use crate::text::collapse_spaces;
use crate::{Label, Level, Offer, Origin, Project, Quote, Text, limits};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Arguments {
    from_card: String,
    to_card: String,
    label: String,
    #[serde(default)]
    evidence: Vec<String>,
}

pub(super) fn propose(context: &Context, arguments: &Arguments) -> Result<Offer, Refusal> {
    let [from, to] = Named::find_pair(context, [&arguments.from_card, &arguments.to_card])?;
    if let (Some(from), Some(to)) = (from.id(), to.id())
        && context.project.map().link_between(from, to).is_some()
    {
        return Err(Refusal::StructureOnMap);
    }
    check_length(&arguments.label, limits::LABEL_LENGTH)?;
    let quotes = evidence::quote(context, &arguments.evidence);
    let (label, origin) =
        ground(context.project, context.turn.level, quotes, &from, &arguments.label, &to)?;
    Ok(Offer::Link { from: from.end, to: to.end, label, origin })
}

/// The label and origin that the evidence earns a link. Accepting asks again, as cards change.
pub(crate) fn ground(
    project: &Project,
    level: Level,
    quotes: Result<Vec<Quote>, Refusal>,
    from: &Named,
    label: &str,
    to: &Named,
) -> Result<(Text, Origin), Refusal> {
    let label = collapse_spaces(label);
    match quotes.and_then(|quotes| prove(project, quotes, from, &label, to)) {
        Err(_) if level.allows_suggestions() => {
            Ok((label.into(), Origin::labelled(Label::AiSuggested)))
        }
        proof => proof,
    }
}

fn prove(
    project: &Project,
    quotes: Vec<Quote>,
    from: &Named,
    label: &str,
    to: &Named,
) -> Result<(Text, Origin), Refusal> {
    let evidence = Evidence::new(project, &quotes);
    let (starts, ends) = (evidence.card_mentions(from)?, evidence.card_mentions(to)?);
    let labels = if label.is_empty() { None } else { Some(evidence.mentions(label)?) };

    let mut readings = Vec::new();
    for &start in &starts {
        let middle = match &labels {
            Some(labels) => match labels.iter().find(|&&label| start.precedes(label)) {
                None => continue,
                found => found.copied(),
            },
            None => None,
        };
        for &end in ends.iter().filter(|&&end| middle.unwrap_or(start).precedes(end)) {
            let chain: Vec<Mention> =
                [Some(start), middle, Some(end)].into_iter().flatten().collect();
            let is_stitched = chain.iter().any(|mention| mention.is_altered)
                || chain.windows(2).any(|pair| evidence.has_words_between(pair[0], pair[1]));
            readings.push((is_stitched, middle));
        }
    }
    let (is_stitched, middle) = readings.into_iter().min().ok_or(Refusal::EvidenceOrder)?;

    let words = middle.map(|label| collapse_spaces(evidence.words(label))).unwrap_or_default();
    let label = if is_stitched { Some(Label::Stitched) } else { Label::of_sources(&quotes) };
    let words = Text::from(words);
    let origin = Origin { label, quotes, ..Origin::default() };
    let origin = Attributor::new(project, [&words]).link(&words, origin);
    Ok((words, origin))
}
