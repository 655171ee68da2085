//! Collects a turn's offers, leaving out any that a check would refuse as a repeat.

use super::clauses::{Clause, Tie, clauses};
use super::filter::{has_content, is_worth_a_card};
use super::ranking::{card_text, most_important};
use super::vocabulary::EMPHASIS;
use crate::call;
use mindmap_core::tools::Tool;
use mindmap_core::{CardId, Map, Project, Proposal, ReplyPart, Role, Span, Text, Turn, limits};
use serde_json::json;

/// A list is offered whole, within the limit on a turn's proposals.
const LIST_ITEMS: usize = (limits::PROPOSALS_PER_TURN - 1) / 2;
const EMPHASIZED_CARDS: usize = 2;

pub(super) struct Offers<'a> {
    project: &'a Project,
    turn: &'a Turn,
    pub calls: Vec<ReplyPart>,
    /// The new cards among the calls.
    cards: Vec<Text>,
    /// Whether there were more clauses than it offered.
    pub left_some: bool,
}

impl<'a> Offers<'a> {
    pub fn new(project: &'a Project, turn: &'a Turn) -> Self {
        Self { project, turn, calls: Vec::new(), cards: Vec::new(), left_some: false }
    }

    /// Offers about `most` cards from `text`: first those that the writer stressed, and then those
    /// that they tied together.
    pub fn add_clauses(&mut self, text: &str, most: usize) {
        let all = clauses(text);
        let words = |span: Span| card_text(text, span);
        // Links leave room for a list, which would mislead if only its first items were offered.
        let listed = all.iter().filter(|clause| matches!(clause.tie, Tie::Listed(_))).count();
        let most_linked =
            if listed > 0 { most.min(LIST_ITEMS.saturating_sub(listed)) } else { most };
        let emphasized = all.iter().map(|clause| words(clause.span));
        let emphasized =
            emphasized.filter(|card| EMPHASIS.occurs_in(card) && is_worth_a_card(card));
        emphasized
            .take(EMPHASIZED_CARDS.min(most_linked))
            .for_each(|card| self.add_card(&card, None));

        let mut loose = Vec::new();
        for (index, &Clause { span, tie }) in all.iter().enumerate() {
            let earlier = index.checked_sub(1).map(|previous| all[previous].span);
            let is_tied = match (tie, earlier) {
                (Tie::Joined(label), Some(from)) if self.cards.len() + 2 <= most_linked => {
                    let evidence = [Span { start: from.start, ..span }.of(text)];
                    self.add_link([words(from), words(span)], label.of(text), &evidence)
                }
                (Tie::Joined(label), None) => self.link_to_last_message(text, label, span),
                (Tie::Listed(heading), _) if self.cards.len() <= LIST_ITEMS => {
                    let evidence = Span { start: heading.start, ..span }.of(text);
                    self.add_nesting(words(span), words(heading), evidence)
                }
                _ => false,
            };
            loose.extend((!is_tied).then(|| words(span)));
        }
        loose.retain(|card| is_worth_a_card(card) && self.is_new(card));
        let room = most.saturating_sub(self.cards.len());
        // One clause too many is not worth leaving out.
        self.left_some = loose.len() > room + 1;
        for card in most_important(text, loose, room + usize::from(!self.left_some)) {
            self.add_card(&card, None);
        }
    }

    pub fn add_card(&mut self, text: &Text, role: Option<Role>) {
        if self.is_new(text) && self.calls.len() < limits::PROPOSALS_PER_TURN {
            self.calls.push(call(Tool::ProposeCard, &json!({ "pieces": [text], "role": role })));
            self.cards.push(text.clone());
        }
    }

    /// Returns whether it could be offered.
    pub fn add_nesting(&mut self, child: Text, parent: Text, evidence: &str) -> bool {
        let arguments = json!({ "child": child, "parent": parent, "evidence": [evidence] });
        let is_sound = |card: &Text| !self.is_new(card) || has_content(card);
        let cards = [parent, child];
        cards.iter().all(is_sound)
            && self.join(&cards, &[evidence], call(Tool::ProposeNest, &arguments))
    }

    /// Whether no card, on the map or on offer, says this.
    pub fn is_new(&self, text: &Text) -> bool {
        let pending = self.project.pending(self.turn.conversation);
        let mut offered =
            pending.filter_map(|(_, proposal)| proposal.offer.card_text()).chain(&self.cards);
        !offered.any(|card| card.is_duplicate_of(text))
            && self.project.map().card_reading(text).is_none()
    }

    /// "I like the plan." and then, in the next message, "Because it is cheap."
    fn link_to_last_message(&mut self, text: &str, label: Span, clause: Span) -> bool {
        let Some(earlier) = self.turn.previous.and_then(|id| self.project.turn(id)) else {
            return false;
        };
        let Some(last) = clauses(&earlier.message).pop() else { return false };
        let cards = [card_text(&earlier.message, last.span), card_text(text, clause)];
        let evidence =
            [last.span.of(&earlier.message), Span { start: label.start, ..clause }.of(text)];
        !self.is_new(&cards[0]) && self.add_link(cards, label.of(text), &evidence)
    }

    fn add_link(&mut self, cards: [Text; 2], label: &str, evidence: &[&str]) -> bool {
        let arguments = json!({ "from_card": cards[0], "to_card": cards[1], "label": label, "evidence": evidence });
        cards.iter().all(|card| is_worth_a_card(card))
            && self.join(&cards, evidence, call(Tool::ProposeLink, &arguments))
    }

    /// Offers whichever of two cards is new, and then the call that joins them.
    fn join(&mut self, cards: &[Text; 2], evidence: &[&str], joining: ReplyPart) -> bool {
        let can_join = self.calls.len() + 3 <= limits::PROPOSALS_PER_TURN
            && !cards[0].is_duplicate_of(&cards[1])
            && !self.are_joined(cards)
            && !evidence.iter().any(|piece| limits::exceeds(piece, limits::EVIDENCE_LENGTH));
        if can_join {
            cards.iter().for_each(|card| self.add_card(card, None));
            self.calls.push(joining);
        }
        can_join
    }

    fn are_joined(&self, cards: &[Text; 2]) -> bool {
        let is_offered = |(_, proposal): (_, &Proposal)| {
            let ends = proposal.offer.ends().into_iter().flatten();
            ends.filter(|end| cards.iter().any(|card| card.is_duplicate_of(&end.text))).count() == 2
        };
        let map = self.project.map();
        let on_map = map.card_reading(&cards[0]).zip(map.card_reading(&cards[1]));
        self.project.pending(self.turn.conversation).any(is_offered)
            || on_map.is_some_and(|(first, second)| are_related(map, first, second))
    }
}

/// Whether two cards are linked, or one is inside the other.
pub(super) fn are_related(map: &Map, first: CardId, second: CardId) -> bool {
    let leads =
        |from, to| map.link_between(from, to).is_some() || map.ancestors(from).any(|id| id == to);
    leads(first, second) || leads(second, first)
}
