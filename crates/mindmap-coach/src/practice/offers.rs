//! Chooses which of the writer's clauses to offer, and the links and nesting between them.

use super::clauses::{Clause, Tie, clauses, is_stressed, statements};
use crate::call;
use mindmap_core::text::{collapse_spaces, count_words};
use mindmap_core::tools::Tool;
use mindmap_core::{CardId, Map, Project, Proposal, ReplyPart, Span, Text, Turn, Verdict, limits};
use rustc_hash::FxHashSet;
use serde_json::json;

/// A longer stretch is not a card.
const CARD_LENGTH: usize = 400;
/// A list is offered whole, within the limit on a turn's proposals.
const LIST_ITEMS: usize = (limits::PROPOSALS_PER_TURN - 1) / 2;
const STRESSED: usize = 2;
const MIRRORED_MESSAGES: usize = 4;
const MIRRORED_CLAIMS: usize = 3;

#[derive(Default)]
pub(super) struct Offers {
    pub calls: Vec<ReplyPart>,
    /// The new cards among the calls.
    pub cards: Vec<Text>,
    /// The two cards of the first link.
    pub linked: Option<[Text; 2]>,
    pub heading: Option<Text>,
    /// Whether there were more clauses than it offered.
    pub left_some: bool,
}

pub(super) struct Chooser<'a> {
    project: &'a Project,
    turn: &'a Turn,
    offers: Offers,
}

impl<'a> Chooser<'a> {
    pub fn new(project: &'a Project, turn: &'a Turn) -> Self {
        Self { project, turn, offers: Offers::default() }
    }

    /// Offers about `most` cards from `text`: first those that the writer stressed, and then those
    /// that they tied together.
    pub fn choose(mut self, text: &str, most: usize) -> Offers {
        let all = clauses(text);
        let words = |span: Span| Text::from(collapse_spaces(span.of(text)));
        let mut is_tied = vec![false; all.len()];
        // Links leave room for a list, which would mislead if only its first items were offered.
        let listed = all.iter().filter(|it| matches!(it.tie, Tie::Listed(_))).count();
        let most_linked = most.max(2).min(if listed > 0 {
            LIST_ITEMS.saturating_sub(listed)
        } else {
            usize::MAX
        });
        let stressed = all.iter().filter(|it| is_stressed(it.span.of(text)));
        let stressed = stressed.map(|it| words(it.span)).filter(is_statement);
        stressed.take(STRESSED.min(most_linked)).for_each(|card| self.card(&card));
        for (index, clause) in all.iter().enumerate() {
            let earlier = index.checked_sub(1).map(|it| all[it].span);
            is_tied[index] = match (clause.tie, earlier) {
                (Tie::Joined(label), Some(from)) if self.offers.cards.len() + 2 <= most_linked => {
                    let evidence = [Span { start: from.start, ..clause.span }.of(text)];
                    self.link([words(from), words(clause.span)], label.of(text), &evidence)
                }
                (Tie::Joined(label), None) => self.link_to_last_message(text, label, clause.span),
                (Tie::Listed(heading), _) if self.offers.cards.len() <= LIST_ITEMS => {
                    let evidence = Span { start: heading.start, ..clause.span }.of(text);
                    self.nest(words(clause.span), words(heading), evidence)
                }
                _ => false,
            };
        }
        let is_loose = |(index, _): &(usize, &Clause)| !is_tied[*index];
        let loose = all.iter().enumerate().filter(is_loose).map(|(_, it)| words(it.span));
        let loose: Vec<_> = loose.filter(|it| is_statement(it) && self.is_new(it)).collect();
        let room = most.saturating_sub(self.offers.cards.len());
        // One clause too many is not worth leaving out.
        self.offers.left_some = loose.len() > room + 1;
        for card in weightiest(text, loose, room + usize::from(!self.offers.left_some)) {
            self.card(&card);
        }
        self.offers
    }

    /// Says back the weightiest sentences of the last few messages, whole.
    pub fn mirror(mut self) -> Offers {
        let messages =
            self.project.lineage(self.turn.previous).filter(|(_, it)| it.nudge.is_none());
        let mut recent: Vec<&str> =
            messages.take(MIRRORED_MESSAGES).map(|(_, it)| &*it.message).collect();
        recent.reverse();
        let text = recent.join("\n\n");
        let said = statements(&text).map(|it| Text::from(collapse_spaces(it)));
        let adds = |it: &Text| clauses(it).iter().any(|part| self.is_new(&part.span.of(it).into()));
        let unheard = said
            .filter(|it| is_statement(it) && self.is_new(it) && adds(it) && !self.was_declined(it));
        self.offers.cards = weightiest(&text, unheard.collect(), MIRRORED_CLAIMS);
        let claims: Vec<_> =
            self.offers.cards.iter().map(|it| json!({ "text": it, "evidence": [it] })).collect();
        if !claims.is_empty() {
            self.offers.calls.push(call(Tool::ProposeReflection, &json!({ "claims": claims })));
        }
        self.offers
    }

    fn was_declined(&self, text: &Text) -> bool {
        let rejected =
            self.project.proposals().filter(|(_, it)| it.status.verdict() == Verdict::Rejected);
        rejected.filter_map(|(_, it)| it.offer.card_text()).any(|it| it.is_duplicate_of(text))
    }

    /// "…I'm not sure." and then, in the next message, "Because it is bad."
    fn link_to_last_message(&mut self, text: &str, label: Span, clause: Span) -> bool {
        let Some(earlier) = self.turn.previous.and_then(|id| self.project.turn(id)) else {
            return false;
        };
        let Some(from) = clauses(&earlier.message).pop().map(|it| it.span.of(&earlier.message))
        else {
            return false;
        };
        let cards = [from, clause.of(text)].map(|words| Text::from(collapse_spaces(words)));

        let evidence = [from, Span { start: label.start, ..clause }.of(text)];
        !self.is_new(&cards[0]) && self.link(cards, label.of(text), &evidence)
    }

    fn link(&mut self, cards: [Text; 2], label: &str, evidence: &[&str]) -> bool {
        let arguments = json!({ "from_card": cards[0], "to_card": cards[1], "label": label, "evidence": evidence });
        let is_offered = cards.iter().all(is_statement)
            && self.join(&cards, evidence, call(Tool::ProposeLink, &arguments));
        if is_offered {
            self.offers.linked.get_or_insert(cards);
        }
        is_offered
    }

    fn nest(&mut self, child: Text, parent: Text, evidence: &str) -> bool {
        let arguments = json!({ "child": child, "parent": parent, "evidence": [evidence] });
        let is_offered =
            self.join(&[parent.clone(), child], &[evidence], call(Tool::ProposeNest, &arguments));
        if is_offered {
            self.offers.heading.get_or_insert(parent);
        }
        is_offered
    }

    /// Offers whichever of two cards is new, and then the call that joins them.
    fn join(&mut self, cards: &[Text; 2], evidence: &[&str], joining: ReplyPart) -> bool {
        let can_join = self.offers.calls.len() + 3 <= limits::PROPOSALS_PER_TURN
            && !cards[0].is_duplicate_of(&cards[1])
            && !self.are_joined(cards)
            && !cards.iter().any(|card| limits::exceeds(card, CARD_LENGTH))
            && !evidence.iter().any(|piece| limits::exceeds(piece, limits::EVIDENCE_LENGTH));
        if can_join {
            cards.iter().for_each(|card| self.card(card));
            self.offers.calls.push(joining);
        }
        can_join
    }

    fn card(&mut self, text: &Text) {
        if self.is_new(text) && self.offers.calls.len() < limits::PROPOSALS_PER_TURN {
            self.offers.calls.push(call(Tool::ProposeCard, &json!({ "pieces": [text] })));
            self.offers.cards.push(text.clone());
        }
    }

    fn are_joined(&self, cards: &[Text; 2]) -> bool {
        let is_offered = |(_, proposal): (_, &Proposal)| {
            let ends = proposal.offer.ends().into_iter().flatten();
            ends.filter(|end| cards.iter().any(|card| card.is_duplicate_of(&end.text))).count() == 2
        };
        let map = self.project.map();
        let on_map = map.card_reading(&cards[0]).zip(map.card_reading(&cards[1]));
        self.project.pending(self.turn.conversation).any(is_offered)
            || on_map.is_some_and(|(first, second)| touch(map, first, second))
    }

    fn is_new(&self, text: &Text) -> bool {
        let pending = self.project.pending(self.turn.conversation);
        let mut offered =
            pending.filter_map(|(_, it)| it.offer.card_text()).chain(&self.offers.cards);
        !offered.any(|card| card.is_duplicate_of(text))
            && self.project.map().card_reading(text).is_none()
    }
}

/// Whether two cards are linked, or one is inside the other.
pub(super) fn touch(map: &Map, first: CardId, second: CardId) -> bool {
    let leads =
        |from, to| map.link_between(from, to).is_some() || map.ancestors(from).any(|it| it == to);
    leads(first, second) || leads(second, first)
}

pub(super) fn main_point(text: &str) -> Option<Text> {
    let all = clauses(text).into_iter().map(|it| Text::from(collapse_spaces(it.span.of(text))));
    weightiest(text, all.filter(is_statement).collect(), 1).pop()
}

/// More than a "yes", and short enough for a card.
fn is_statement(text: &Text) -> bool {
    count_words(text) >= 2 && !limits::exceeds(text, CARD_LENGTH) && !is_question(text)
}

pub(super) fn is_question(text: &str) -> bool {
    text.trim_end().ends_with(['?', '？', '؟'])
}

/// The `most` different clauses that the writer stressed, or that best use the words that they keep
/// coming back to, in the order said. Long words stand in for the ones that carry meaning.
fn weightiest(text: &str, mut cards: Vec<Text>, most: usize) -> Vec<Text> {
    let (mut used, mut repeated) = (FxHashSet::default(), FxHashSet::default());
    for word in Text::from(text).words().iter().filter(|it| it.span.range().len() > 4) {
        if !used.insert(word.key()) {
            repeated.insert(word.key());
        }
    }
    let weight = |card: &Text| {
        let worth = |key| usize::from(used.contains(&key)) + usize::from(repeated.contains(&key));
        let total: usize = card.words().iter().map(|it| worth(it.key())).sum();
        (is_stressed(card), 100 * total / (card.words().len() + 6))
    };
    let mut chosen: Vec<Text> = Vec::new();
    for _ in 0..most {
        let others = cards.iter().filter(|card| !chosen.iter().any(|it| it.is_duplicate_of(card)));
        chosen.extend(others.rev().max_by_key(|card| weight(card)).cloned());
    }
    cards.retain(|card| chosen.extract_if(.., |it| it == card).count() > 0);
    cards
}
