//! Keeps its own account of who said what, and holds the project to it. The numbers are written
//! out here, so that a change to the product's limits cannot pass unseen.

use super::clipping::Taken;
use super::offers::Judge;
use super::tokens::{runs, words};
use crate::laws::Undoable;
use mindmap_core::tools::Refusal;
use mindmap_core::*;
use serde_json::Value;
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Default)]
pub struct Oracle {
    pub turns: Vec<Opened>,
    pub draft: String,
    pub level: u8,
    pub coach_said: Vec<Said>,
    /// All that was ever selected.
    pub taken: Vec<Taken>,
    pub notes: Vec<String>,
    /// What each branch started with: the turns that it inherited, and its clips.
    pub starts: BTreeMap<ConversationId, (Vec<TurnId>, Vec<Taken>)>,
    pub past: Vec<Undoable>,
    pub future: Vec<Undoable>,
}

pub struct Opened {
    pub id: TurnId,
    pub conversation: ConversationId,
    pub message: Option<String>,
    pub level: u8,
    /// Itself and every turn before it, copied out, oldest first.
    pub history: Vec<TurnId>,
    pub clips: Vec<Taken>,
}

pub struct Said {
    pub text: String,
    pub is_idea: bool,
    /// Its runs of four words that were nowhere in the writer's work at the time.
    pub fresh: Vec<String>,
    /// Those that were in no message and not in the draft, though a card may have held them.
    pub unsaid: Vec<String>,
}

impl Oracle {
    pub fn open_turn(
        &mut self,
        id: TurnId,
        conversation: ConversationId,
        message: Option<String>,
        chips: Vec<Taken>,
    ) {
        let (mut history, mut clips) =
            match self.turns.iter().rfind(|it| it.conversation == conversation) {
                Some(last) => (last.history.clone(), Vec::new()),
                None => self.starts.get(&conversation).cloned().unwrap_or_default(),
            };
        history.push(id);
        clips.extend(chips);
        self.turns.push(Opened { id, conversation, message, level: self.level, history, clips });
    }

    /// A turn that is tried again follows a study, which alone sets level 3, as it begins or ends.
    pub fn retry(&mut self) {
        let turn = self.turns.last_mut().unwrap();
        if turn.level == 3 || self.level == 3 {
            turn.level = self.level;
        }
    }

    pub fn turn(&self, id: TurnId) -> &Opened {
        self.turns.iter().find(|turn| turn.id == id).unwrap()
    }

    /// The messages that `turn` may quote, oldest first.
    pub fn messages(&self, turn: TurnId) -> Vec<(TurnId, &str)> {
        let own = self.turn(turn).history.iter().map(|&id| self.turn(id));
        own.filter_map(|it| Some((it.id, it.message.as_deref()?))).collect()
    }

    /// Each stretch of a message that `turn` may quote: its own whole, and others' as clipped.
    pub fn stretches(&self, turn: TurnId) -> Vec<(TurnId, &str, Range<usize>)> {
        let whole = self.messages(turn).into_iter().map(|(id, text)| (id, text, 0..text.len()));
        let clips = self.turn(turn).history.iter().flat_map(|&id| &self.turn(id).clips);
        let clipped = clips.filter_map(|clip| {
            let (id, at) = clip.of_writer.clone()?;
            Some((id, self.turn(id).message.as_deref()?, at))
        });
        whole.chain(clipped).collect()
    }

    /// The writer's words are exactly as they wrote them, and nobody else's are among them.
    pub fn check_record(&self, project: &Project) {
        assert_eq!(&**project.draft(), self.draft);
        let expected = self.turns.iter().map(|it| it.message.as_deref().unwrap_or_default());
        assert!(project.turns().map(|(_, turn)| &*turn.message).eq(expected));
    }

    /// Checks one reply of the model, and names what happened in it.
    pub fn check_round(
        &mut self,
        before: &Project,
        project: &Project,
        id: TurnId,
        reply: &Reply,
    ) -> Vec<String> {
        let (old, new) = (Undoable::of(before), Undoable::of(project));
        assert_eq!(
            (old.map, old.archive),
            (new.map, new.archive),
            "only the writer changes the map"
        );
        assert!(new.statuses.starts_with(&old.statuses), "only the writer decides");
        self.check_record(project);
        let turn = project.turn(id).unwrap();
        check_budget(turn);

        let (mut events, mut made) = (Vec::new(), old.statuses.len());
        let round = turn.rounds.last().unwrap();
        for part in round {
            let RoundPart::Call(call) = part else { continue };
            let result: Value = serde_json::from_str(&call.result(project)).unwrap();
            assert_eq!(result["ok"], !call.is_refused());
            let arguments = serde_json::from_str(&call.arguments).unwrap_or_default();
            let judge = Judge { oracle: self, project, turn: self.turn(id), made };
            if matches!(call.outcome, Outcome::Refused { refusal: Refusal::NotRun, .. }) {
                events.push("calls refused unrun".into());
                continue;
            }
            events.push("calls".into());
            if let Outcome::Refused { refusal, .. } = &call.outcome {
                judge.check_refusal(refusal, &arguments);
                shown_words(refusal).into_iter().for_each(|words| self.hear(words, false, project));
                events.extend([
                    format!("{} refused", call.tool),
                    format!("refusal {}", name(refusal)),
                ]);
                continue;
            }
            events.push(format!("{} passed", call.tool));
            if let Outcome::Noted(note) = call.outcome {
                judge.check_note(note, &arguments);
                self.hear(arguments["note"].as_str().unwrap(), false, project);
            }
            for (index, &proposal) in call.proposals().iter().enumerate() {
                let offer = &project.proposal(proposal).unwrap().offer;
                let judge = Judge { oracle: self, project, turn: self.turn(id), made };
                match project.proposal(proposal).unwrap().status {
                    Status::Dropped(reason) => judge.check_said_back(offer, reason),
                    _ => judge.check_offer(offer, &arguments, &arguments["claims"][index]),
                }
                events
                    .push(format!("label {}", offer.label().map_or("none".into(), |it| name(&it))));
                let is_clipped = |it: &Quote| {
                    it.message().is_some_and(|it| !self.turn(id).history.contains(&it))
                };
                if offer.origin().quotes.iter().any(is_clipped) {
                    events.push("quotes through a clip".into());
                }
                self.hear_offer(offer, project);
                made += 1;
            }
        }
        assert_eq!(made, new.statuses.len(), "each proposal comes from a call that passed");
        // An answer that is withheld may have been read as it arrived.
        for part in reply.0.iter().take(32) {
            if let ReplyPart::Text { text, .. } = part {
                self.hear(text, false, project);
            }
        }
        events
    }

    /// The map gained what the accepted proposals showed and no more, and lost nothing.
    pub fn check_landing(&self, before: &Map, project: &Project, accepted: &[&Proposal]) {
        let map = project.map();
        let offers = || accepted.iter().flat_map(|proposal| with_children(&proposal.offer));
        let is_free = || accepted.iter().any(|proposal| self.turn(proposal.turn).level >= 2);
        for (id, card) in map.cards() {
            let old = before.card(id);
            let is_offered = |offer: &Offer| {
                offer.card_text() == Some(&card.text)
                    && offer.origin().quotes == card.origin.quotes
                    && (offer.label() == card.origin.label || self.may_adopt(card))
            };
            match old {
                Some(old) => assert_eq!((&old.text, &old.origin), (&card.text, &card.origin)),
                None => assert!(offers().any(is_offered), "{card:?} was not accepted"),
            }
            if card.parent != old.and_then(|old| old.parent) {
                assert!(
                    offers()
                        .any(|it| it.card_text().is_none() && !matches!(it, Offer::Link { .. }))
                );
                match card.nesting.label {
                    Some(Label::GroupedByCoach) => assert!(!card.nesting.quotes.is_empty()),
                    None => assert!(card.parent.is_none()),
                    label => assert!(label == Some(Label::AiSuggested) && is_free()),
                }
            }
        }
        for (_, link) in map.links().filter(|&(id, _)| before.link(id).is_none()) {
            let is_offered = |offer: &Offer| matches!(offer, Offer::Link { label, .. } if words(label) == words(&link.label));
            assert!(offers().any(is_offered));
            assert_eq!(
                link.origin.quotes.is_empty(),
                link.origin.label == Some(Label::AiSuggested)
            );
            assert!(!link.origin.quotes.is_empty() || is_free());
        }
        let archive = || project.archive().map(|(_, archived)| archived);
        for (id, card) in before.cards().filter(|&(id, _)| map.card(id).is_none()) {
            let was_shown = |offer: &Offer| {
                offer.archives().iter().any(|old| old.id == id && old.text == card.text)
            };
            assert!(offers().any(was_shown), "{card:?} went without the writer's say");
            assert!(
                archive()
                    .flat_map(|it| &it.cards)
                    .any(|it| (&it.text, &it.origin) == (&card.text, &card.origin))
            );
        }
        for (_, link) in before.links().filter(|&(id, _)| map.link(id).is_none()) {
            assert!(archive().any(|archived| archived.links.contains(link)));
        }
    }

    fn may_adopt(&self, card: &Card) -> bool {
        card.origin.label == Some(Label::AiSuggestion) && self.is_adopted(&card.text)
    }

    fn hear_offer(&mut self, offer: &Offer, project: &Project) {
        for offer in with_children(offer) {
            match offer {
                Offer::Idea { idea, .. } => self.hear(&idea.text, true, project),
                Offer::Link { label, origin, .. } if origin.is_ai() => {
                    self.hear(label, false, project)
                }
                _ => {}
            }
        }
    }

    pub fn hear(&mut self, text: &str, is_idea: bool, project: &Project) {
        let without = |mut own: Vec<String>, writings: Vec<&str>| {
            for writing in writings {
                let used = if own.is_empty() { Vec::new() } else { runs(writing, 4) };
                own.retain(|run| !used.contains(run));
            }
            own
        };
        let messages = self.turns.iter().filter_map(|turn| turn.message.as_deref());
        let unsaid = without(runs(text, 4), messages.chain([&*self.draft]).collect());
        let cards = project.map().cards().map(|(_, card)| &*card.text);
        let fresh = without(unsaid.clone(), cards.collect());
        self.coach_said.push(Said { text: text.to_owned(), is_idea, fresh, unsaid });
    }
}

fn check_budget(turn: &Turn) {
    assert!(turn.rounds.len() <= 8 && turn.proposals().count() <= 12);
    assert!(turn.notes().count() <= 5);
    let (mut refusals, mut mirrors) = (0, 0);
    for (index, round) in turn.rounds.iter().enumerate() {
        for part in round {
            let RoundPart::Call(Call { outcome, .. }) = part else { continue };
            let refusal =
                if let Outcome::Refused { refusal, .. } = outcome { Some(refusal) } else { None };
            let is_closed = refusals >= 3 || mirrors >= 2 || index == 7;
            assert_eq!(refusal == Some(&Refusal::NotRun), is_closed);
            refusals += usize::from(refusal.is_some());
            mirrors += usize::from(matches!(refusal, Some(Refusal::Mirror(_))));
        }
    }
}

/// What the reason under Why repeats of the model's words.
fn shown_words(refusal: &Refusal) -> Vec<&str> {
    match refusal {
        Refusal::NotQuoted { piece: words, .. }
        | Refusal::UnknownCard(words)
        | Refusal::NotInEvidence(words)
        | Refusal::NotInDraft(words)
        | Refusal::RequestMisquoted(words) => vec![words],
        Refusal::Children(failures) => failures.iter().flat_map(|it| shown_words(&it.1)).collect(),
        _ => Vec::new(),
    }
}

pub fn with_children(offer: &Offer) -> Vec<&Offer> {
    let children = if let Offer::Regroup(it) = offer { it.added().collect() } else { vec![] };
    [vec![offer], children].concat()
}

fn name(variant: &impl std::fmt::Debug) -> String {
    format!("{variant:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}
