//! What the writer does, and what must be true of the map afterwards.

use super::arrangements::check_applied;
use super::tokens::words;
use super::{Trial, pick};
use crate::laws::{Undoable, check_map};
use fastrand::Rng;
use mindmap_core::*;

const SUBJECTS: &[&str] = &[
    "money",
    "Fear",
    "the cafe\u{301}",
    "my beter plan",
    "a non-violent protest",
    "public health",
    "health",
    "I",
    "1,500 people",
    "it was -5 and nobody",
    "我",
    "😀 sleep",
];
const VERBS: &[&str] = &[
    "is",
    "causes",
    "is not",
    "can’t buy",
    "hardly helps",
    "can co\u{ad}operate with",
    "really\u{a0}needs",
    "never\r\nbeats",
    "不喜欢",
    "喜欢",
];
const OBJECTS: &[&str] =
    &["happiness", "failure", "money", "health", "hard work", "写作业", "fear"];
const JOINTS: &[&str] = &[" because ", ", but ", " so ", "，", "! ", "? ", ". ", "\n\n"];

fn prose(rng: &mut Rng) -> String {
    let clause = |rng: &mut Rng| [SUBJECTS, VERBS, OBJECTS].map(|list| pick(rng, list)).join(" ");
    (0..rng.u8(..3)).fold(clause(rng), |text, _| text + pick(rng, JOINTS) + &clause(rng))
}

impl Trial<'_> {
    pub(super) fn open_turn(&mut self) -> TurnId {
        let (conversation, chips) = (self.conversation, self.chips());
        let attachments = Attachments {
            clips: chips.iter().map(|it| it.clipping.clone()).collect(),
            ..Attachments::default()
        };
        let message = (self.rng.u8(..8) > 0).then(|| self.typing());
        let id = match &message {
            Some(message) => self.project.say(conversation, message, attachments),
            None => self.project.nudge(conversation, pick(&mut self.rng, &Nudge::ALL), attachments),
        };
        self.oracle.open_turn(id.unwrap(), conversation, message, chips);
        self.count("turns");
        id.unwrap()
    }

    pub(super) fn set_level(&mut self, level: Level) {
        crate::script::set_level(&mut self.project, level).unwrap();
        self.oracle.level = level.number();
    }

    /// The writer's own words, or now and then the coach's, pasted.
    pub(super) fn typing(&mut self) -> String {
        match self.rng.choice(&self.oracle.coach_said).filter(|_| self.rng.u8(..4) == 0) {
            Some(said) => format!("yes, {}", said.text),
            None => prose(&mut self.rng),
        }
    }

    pub(super) fn act(&mut self) {
        self.count("writer actions");
        let before = Undoable::of(&self.project);
        self.project.take_changes();
        match self.rng.u8(..28) {
            0 => {
                self.oracle.draft = format!("{}! {}", self.typing(), self.typing());
                self.project.set_draft(&self.oracle.draft).unwrap();
            }
            1 => {
                let level = pick(&mut self.rng, &Level::ALL);
                self.set_level(level);
            }
            2 => self.project.set_preference(pick(&mut self.rng, &Preference::ALL)).unwrap(),
            3 | 4 => return self.travel(before),
            5..=11 => self.edit(&before),
            12..=15 => self.use_clips(),
            _ => self.decide(&before),
        }
        if self.project.take_changes().stepped {
            self.oracle.past.push(before);
            self.oracle.future.clear();
        }
        check_map(self.project.map());
        self.oracle.check_record(&self.project);
    }

    /// Undo and redo bring back exactly what was, provenance included.
    fn travel(&mut self, now: Undoable) {
        let (past, future) = (&mut self.oracle.past, &mut self.oracle.future);
        let (moved, from, to) = match self.rng.u8(..3) {
            0 => (self.project.redo(), future, past),
            _ => (self.project.undo(), past, future),
        };
        assert_eq!(moved, !from.is_empty());
        if let Some(then) = from.pop() {
            let found = Undoable::of(&self.project);
            assert!(found.map == then.map && found.archive == then.archive, "undo must restore");
            assert_eq!(found.clips, then.clips);
            if found.branches == now.branches {
                to.push(now);
            } else {
                // The writer wants every branch, to go on talking in it.
                assert!(self.project.redo());
                from.push(then);
            }
        }
    }

    fn edit(&mut self, before: &Undoable) {
        let cards: Vec<CardId> = before.map.cards().map(|(id, _)| id).collect();
        let text = self.typing();
        let text = if self.rng.bool() { pick(&mut self.rng, OBJECTS) } else { &text };
        let (project, rng) = (&mut self.project, &mut self.rng);
        let (Some(&card), Some(&other)) = (rng.choice(&cards), rng.choice(&cards)) else {
            project.add_card(text, Spot::default()).unwrap();
            return;
        };
        let (mut deleted, mut reworded, mut typed) = (None, None, None);
        let result = match rng.u8(..9) {
            8 => project.set_role(&[card], Some(pick(rng, &Role::ALL))),
            0 => project.delete(&[*deleted.insert(card)], &[]),
            1 => project.reword_card(*reworded.insert(card), text),
            2 => project.add_link(card, other).map(drop),
            3 => project.outdent(&[card]),
            4 | 5 => project.move_cards(&[(card, Spot::inside(other))]),
            6 if !before.archive.is_empty() => project.restore(pick(rng, &before.archive).0),
            _ => project.add_card(text, Spot::default()).map(|id| typed = Some(id)),
        };
        use EditError::{AlreadyLinked, Cycle, SameCard};
        assert!(
            matches!(result, Ok(()) | Err(Cycle | SameCard | AlreadyLinked)),
            "checks never gate the writer"
        );

        for (id, old) in before.map.cards().filter(|&(id, _)| Some(id) != deleted) {
            let new = project.map().card(id).expect("an edit loses no other card");
            if Some(id) != reworded || words(&old.text) == words(&new.text) {
                assert_eq!(new.origin, old.origin);
                continue;
            }
            let lasting = [Label::AiSuggestion, Label::EchoesCoach];
            assert!(new.origin.quotes.is_empty(), "other words have no sources");
            if old.origin.label.is_some_and(|label| lasting.contains(&label)) {
                let is_adopted = new.origin.is_ai() && self.oracle.is_adopted(&new.text);
                assert!(new.origin.label == old.origin.label || is_adopted);
            } else {
                assert!(new.origin.label.is_none_or(|label| lasting.contains(&label)));
                self.oracle.check_credit(&new.text, &[], new.origin.label);
            }
        }
        if let Some(card) = typed.and_then(|id| project.map().card(id)) {
            self.oracle.check_credit(&card.text, &[], card.origin.label);
        }
        for (id, card) in project.map().cards().filter(|(_, card)| card.parent.is_some()) {
            if deleted.is_some() && before.map.card(id).unwrap().nesting.is_ai() {
                assert!(card.nesting.is_ai(), "deleting a card credits the writer with no nesting");
            }
        }
    }

    fn decide(&mut self, before: &Undoable) {
        let pending = self.project.proposals().filter(|(_, it)| it.status == Status::Pending);
        let pending: Vec<_> = pending.map(|(id, proposal)| (id, proposal.turn)).collect();
        let Some(&(id, turn)) = self.rng.choice(&pending[pending.len().saturating_sub(8)..]) else {
            return;
        };
        let mut chosen = vec![id];
        match self.rng.u8(..6) {
            0 | 1 => self.project.reject(chosen.remove(0)),
            2 => {
                chosen = self.project.turn(turn).unwrap().proposals().collect();
                self.project.accept_all(turn)
            }
            _ => self.project.accept(id, None),
        }
        .unwrap();

        let arrangements = chosen.iter().filter_map(|&id| match self.project.proposal(id)? {
            Proposal { offer: Offer::Arrangement(it), status: Status::Accepted(_), .. } => Some(it),
            _ => None,
        });
        let arrangements: Vec<_> = arrangements.collect();
        if let ([_], [arrangement]) = (&chosen[..], &arrangements[..]) {
            check_applied(&before.map, &self.project, arrangement);
        }
        let is_heading = |id| {
            let moves = arrangements.iter().flat_map(|it| &it.moves);
            let mut ends =
                moves.flat_map(|it| [&it.card].into_iter().chain(&it.inside).chain(&it.after));
            let made = self.project.proposal(id).unwrap().card.map(CardRef::Card);
            ends.any(|end| end.card == CardRef::Proposed(id) || Some(end.card) == made)
        };
        let mut accepted = Vec::new();
        for ((id, proposal), &was) in self.project.proposals().zip(&before.statuses) {
            if proposal.status != was && proposal.status.verdict() == Verdict::Accepted {
                assert!(was == Status::Pending && (chosen.contains(&id) || is_heading(id)));
                accepted.push(proposal);
            }
        }
        self.oracle.check_landing(&before.map, &self.project, &accepted);
        *self.tally.entry("accepted".into()).or_default() += accepted.len();
    }
}
