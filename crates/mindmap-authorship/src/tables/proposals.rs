//! The rows of the proposals' table.

use super::summary::Work;
use super::{Row, cell};
use crate::{Event, Kind, label_name, offer_kind, offer_text, verdict_name};
use mindmap_core::{Project, Proposal, ProposalId, Verdict};
use rustc_hash::FxHashMap;

pub(super) const COLUMNS: [&str; 13] = [
    "proposal",
    "conversation",
    "turn",
    "level",
    "kind",
    "label",
    "status",
    "proposed_at",
    "seconds_to_decide",
    "times_undone",
    "on_map",
    "edited",
    "text",
];

pub(super) fn rows(work: &Work) -> Vec<Row> {
    let mut histories = FxHashMap::<_, Vec<&Event>>::default();
    for event in &work.chronicle.events {
        histories.entry(event.proposal).or_default().push(event);
    }
    let row = |(id, proposal)| {
        row(work.project, id, proposal, &histories.remove(&Some(id)).unwrap_or_default()).into()
    };
    work.proposals().map(row).collect()
}

fn row(
    project: &Project,
    id: ProposalId,
    proposal: &Proposal,
    history: &[&Event],
) -> [String; COLUMNS.len()] {
    let Proposal { offer, card, .. } = proposal;
    let verdict = proposal.status.verdict();
    let turn = project.turn(proposal.turn);
    let [made, last] = [history.first(), history.last()].map(|event| event.map(|event| event.at));
    let is_decided = matches!(verdict, Verdict::Accepted | Verdict::Rejected);
    let wait = last.zip(made).filter(|_| is_decided).map(|(last, made)| last.saturating_sub(made));
    let undone = history.iter().filter(|event| event.kind == Kind::Decided(Verdict::Pending));
    let offered = offer.card_text().filter(|_| verdict == Verdict::Accepted);
    let standing = offered.and(*card).and_then(|id| project.map().card(id));
    [
        id.to_string(),
        cell(turn.map(|turn| turn.conversation)),
        proposal.turn.to_string(),
        cell(history.first().map(|event| event.level.number())),
        offer_kind(offer).to_owned(),
        cell(offer.label().map(label_name)),
        verdict_name(verdict).to_owned(),
        cell(made),
        cell(wait),
        undone.count().to_string(),
        cell(offered.map(|_| standing.is_some())),
        cell(standing.map(|card| Some(&card.text) != offered)),
        offer_text(offer),
    ]
}
