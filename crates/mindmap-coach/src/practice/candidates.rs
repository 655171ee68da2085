//! Offers for a small model to pick among. It misquotes when it copies, so code does the cutting.

use super::offers::Offers;
use super::{filter, mirror, quotable_text, regroup, topics};
use mindmap_core::text::abridge;
use mindmap_core::{Nudge, Preference, Project, ReplyPart, Text, Turn, TurnId, limits};
use serde_json::Value;

/// About how many cards are cut from a message.
const CARDS: usize = 6;

/// One decision: a card, a link with its cards, a list with its heading, a regroup or a mirror.
#[derive(Debug)]
struct Candidate {
    summary: String,
    calls: Vec<ReplyPart>,
}

#[derive(Debug, Default)]
pub(crate) struct Candidates {
    numbered: Vec<Candidate>,
    /// A button asked for it, so there is nothing to pick.
    mirror: Option<ReplyPart>,
}

impl Candidates {
    pub fn new(project: &Project, (id, turn): (TurnId, &Turn)) -> Self {
        match turn.nudge {
            _ if !turn.rounds.is_empty() => Self::default(),
            Some(Nudge::ReflectBack) => {
                Self { mirror: mirror::call_for(project, turn), ..Self::default() }
            }
            Some(_) => Self::default(),
            None => {
                let mut numbered = Vec::from_iter(regroup_candidate(project, (id, turn)));
                if turn.preference != Preference::Think {
                    numbered.extend(group(&clause_calls(project, turn)));
                }
                Self { numbered, mirror: None }
            }
        }
    }

    /// In the order of their numbers, which start at 1.
    pub fn summaries(&self) -> impl Iterator<Item = &str> {
        self.numbered.iter().map(|candidate| &*candidate.summary)
    }

    /// The calls for the numbers in `picks`. A number that names nothing is ignored.
    pub fn calls(&self, picks: &[u64]) -> Vec<ReplyPart> {
        let picked = self.numbered.iter().zip(1..).filter(|(_, number)| picks.contains(number));
        let mut calls = Vec::from_iter(self.mirror.clone());
        for call in picked.flat_map(|(candidate, _)| &candidate.calls) {
            // Two links may share a card.
            if !calls.contains(call) {
                calls.push(call.clone());
            }
        }
        // A regroup comes first, and the other candidates would repeat its new cards.
        let is_regroup = calls.first().is_some_and(|call| !argument(call, "request").is_empty());
        calls.truncate(if is_regroup { 1 } else { limits::PROPOSALS_PER_TURN });
        calls
    }
}

fn clause_calls(project: &Project, turn: &Turn) -> Vec<ReplyPart> {
    let clips = project.attached(turn).filter(|clip| clip.is_writers()).map(|clip| &**clip.text());
    let said = quotable_text(project, turn);
    let texts: Vec<&str> = [&*said].into_iter().chain(clips).collect();
    let mut offers = Offers::new(project, turn);
    offers.add_clauses(&texts.join("\n\n"), CARDS);
    if offers.calls.is_empty()
        && turn.level.quotes_draft()
        && filter::asks_for_something(&turn.message)
    {
        offers.add_clauses(&abridge(project.draft(), topics::DRAFT_OPENING), CARDS);
    }
    offers.calls
}

fn regroup_candidate(project: &Project, (id, turn): (TurnId, &Turn)) -> Option<Candidate> {
    let parent = project.map().card(*turn.attachments.cards.first()?)?;
    let calls = vec![regroup::from_list(project, (id, turn))?];
    Some(Candidate { summary: format!("Regroup the cards inside: {}", parent.text), calls })
}

/// Puts each link and each list together with the new cards that it needs.
fn group(calls: &[ReplyPart]) -> Vec<Candidate> {
    let with_cards = |joining: &[&ReplyPart]| -> Vec<ReplyPart> {
        let is_end = |text: &str| {
            let keys = ["from_card", "to_card", "parent", "child"];
            let mut ends = joining.iter().flat_map(|call| keys.map(|key| argument(call, key)));
            ends.any(|end| Text::from(end).is_duplicate_of(&text.into()))
        };
        let cards = calls.iter().filter(|call| card_text(call).is_some_and(|text| is_end(&text)));
        cards.chain(joining.iter().copied()).cloned().collect()
    };
    let mut candidates: Vec<Candidate> = Vec::new();
    let is_listed =
        |candidates: &[Candidate], call| candidates.iter().any(|made| made.calls.contains(call));
    for call in calls.iter().filter(|call| card_text(call).is_none()) {
        let parent = argument(call, "parent");
        if parent.is_empty() {
            let summary =
                ["from_card", "label", "to_card"].map(|key| argument(call, key)).join(" → ");
            candidates.push(Candidate { summary, calls: with_cards(&[call]) });
        } else if !is_listed(&candidates, call) {
            let list: Vec<_> =
                calls.iter().filter(|item| argument(item, "parent") == parent).collect();
            let items: Vec<_> = list.iter().map(|item| argument(item, "child")).collect();
            let summary = format!("{parent}: {}", items.join("; "));
            candidates.push(Candidate { summary, calls: with_cards(&list) });
        }
    }
    for call in calls {
        if let Some(summary) = card_text(call).filter(|_| !is_listed(&candidates, call)) {
            candidates.push(Candidate { summary, calls: vec![call.clone()] });
        }
    }
    candidates
}

fn arguments(call: &ReplyPart) -> Value {
    match call {
        ReplyPart::Call { arguments, .. } => serde_json::from_str(arguments).unwrap_or_default(),
        ReplyPart::Text { .. } => Value::Null,
    }
}

/// Empty if the call has no such text.
fn argument(call: &ReplyPart, key: &str) -> String {
    arguments(call)[key].as_str().unwrap_or_default().to_owned()
}

fn card_text(call: &ReplyPart) -> Option<String> {
    arguments(call)["pieces"][0].as_str().map(str::to_owned)
}
