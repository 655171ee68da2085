//! Finds events by replaying the journal and watching the project change. So no second record is
//! kept, and none can disagree with the map. An entry costs only as much as it changed.

use crate::terms::{Cause, offer_text};
use crate::{Actor, Event, Kind, Words};
use mindmap_core::journal::Entry;
use mindmap_core::tools::Tool;
use mindmap_core::{
    CardId, Changes, ClipId, ConversationId, Ending, Level, Link, LinkId, Offer, Outcome, Project,
    ProposalId, RoundPart, Text, TurnId, Verdict,
};
use mindmap_formats::direction::{link_text, nesting_text};
use rustc_hash::FxHashMap;

/// An action that changes more cards and links than this is told as one event.
const MOST_ITEMISED: usize = 24;

/// Oldest first. More work only ever adds to the end of the list.
pub fn events(project: &Project) -> Vec<Event> {
    Chronicle::of(project).events
}

/// The [`events`] of a project that may still be growing.
#[derive(Default)]
pub struct Chronicle {
    replayed: Project,
    seen: Seen,
    pub(crate) events: Vec<Event>,
    pub(crate) actors: FxHashMap<Item, Actor>,
}

/// A part of a project that is one actor's work.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Turn(TurnId),
    Card(CardId),
    /// A card's place inside its parent.
    Nesting(CardId),
    Link(LinkId),
}

impl Chronicle {
    pub(crate) fn of(project: &Project) -> Self {
        let mut chronicle = Self::default();
        chronicle.catch_up(project);
        chronicle
    }

    /// Reads what the project has gained since the last call, and returns all its events.
    pub fn catch_up(&mut self, project: &Project) -> &[Event] {
        let (journal, known) = (project.journal(), self.replayed.journal());
        // A project that was read again from storage may have had its journal compacted.
        if journal.get(..known.len()).map(<[_]>::last) != Some(known.last()) {
            *self = Self::default();
        }
        for (index, entry) in journal.iter().enumerate().skip(self.replayed.journal().len()) {
            let is_copied = index < project.copied_entries();
            self.read(entry, if is_copied { Actor::Copied } else { Actor::of(entry) });
        }
        &self.events
    }

    fn read(&mut self, entry: &Entry, actor: Actor) {
        self.replayed.set_study(entry.study.clone());
        self.replayed.replay(vec![entry.clone()]);
        let changes = self.replayed.take_changes();
        let mut events = self.seen.outside_map(&self.replayed, entry, &changes);
        let of_map = self.seen.on_map(&self.replayed, &changes);
        events.iter().chain(&of_map).for_each(|event| self.credit(event, &actor));
        if of_map.len() > MOST_ITEMISED {
            events.push(Event::new(Kind::ManyChanges(of_map.len()), None));
        } else {
            events.extend(of_map);
        }
        let project = &self.replayed;
        self.events.extend(events.into_iter().map(|event| {
            let turn = event.turn.and_then(|id| project.turn(id));
            let level = turn.map_or(project.level(), |turn| turn.level);
            let entries = project.journal().len();
            Event { entries, at: entry.at, actor: actor.clone(), level, ..event }
        }));
    }

    /// An item is the work of whoever made it or last changed it. Bringing one back changes nothing.
    fn credit(&mut self, event: &Event, actor: &Actor) {
        let card = event.card.map(Item::Card);
        let nesting = event.card.map(Item::Nesting);
        let link = event.link.map(Item::Link);
        let (made, changed) = match event.kind {
            Kind::Message | Kind::Nudge => ([event.turn.map(Item::Turn), None], None),
            Kind::CardAdded | Kind::LinkAdded => ([card.or(link), nesting], None),
            Kind::CardEdited | Kind::LinkEdited => ([None; 2], card.or(link)),
            Kind::CardNested => ([None; 2], nesting),
            _ => return,
        };
        for item in made.into_iter().flatten() {
            self.actors.entry(item).or_insert_with(|| actor.clone());
        }
        self.actors.extend(changed.map(|item| (item, actor.clone())));
    }
}

/// The project as it was before the entry in hand.
#[derive(Default)]
struct Seen {
    level: Level,
    /// How many rounds each turn had, and how it had ended.
    turns: FxHashMap<TurnId, (usize, Option<Ending>)>,
    verdicts: FxHashMap<ProposalId, Verdict>,
    newest_clip: Option<ClipId>,
    newest_branch: Option<ConversationId>,
    cards: FxHashMap<CardId, (Text, Option<CardId>)>,
    links: FxHashMap<LinkId, (Link, String)>,
}

impl Seen {
    fn outside_map(&mut self, project: &Project, entry: &Entry, changes: &Changes) -> Vec<Event> {
        let is_new_level = std::mem::replace(&mut self.level, project.level()) != project.level();
        let plain = [
            entry.is_undo().then_some(Kind::Undo),
            entry.is_redo().then_some(Kind::Redo),
            is_new_level.then_some(Kind::LevelSet),
        ];
        let mut events: Vec<_> =
            plain.into_iter().flatten().map(|kind| Event::new(kind, None)).collect();
        events.extend(changes.clips.iter().filter_map(|&id| self.clip(id)));
        events.extend(changes.branches.iter().filter_map(|&id| self.branch(project, id)));
        for &id in &changes.turns {
            let of_turn = self.turn(project, id).into_iter();
            events.extend(of_turn.map(|event| Event { turn: Some(id), ..event }));
        }
        events.extend(changes.proposals.iter().filter_map(|&id| self.decision(project, id)));
        events
    }

    fn on_map(&mut self, project: &Project, changes: &Changes) -> Vec<Event> {
        let mut events: Vec<_> =
            changes.cards.iter().filter_map(|&id| self.card(project, id)).collect();
        events.extend(changes.links.iter().filter_map(|&id| self.link(project, id)));
        events
    }

    fn clip(&mut self, id: ClipId) -> Option<Event> {
        (Some(id) > self.newest_clip).then(|| {
            self.newest_clip = Some(id);
            Event::new(Kind::ClipSaved, None)
        })
    }

    fn branch(&mut self, project: &Project, id: ConversationId) -> Option<Event> {
        let branch = project.branch(id).filter(|_| Some(id) > self.newest_branch)?;
        self.newest_branch = Some(id);
        Some(Event { turn: branch.from, ..Event::new(Kind::Branched(id), None) })
    }

    fn turn(&mut self, project: &Project, id: TurnId) -> Vec<Event> {
        let mut events = Vec::new();
        let Some(turn) = project.turn(id) else { return events };
        let before = self.turns.insert(id, (turn.rounds.len(), turn.ending));
        if before.is_none() {
            events.push(match turn.nudge {
                Some(_) => Event::new(Kind::Nudge, None),
                None => Event::new(Kind::Message, Some(Words::Message(turn.message.to_string()))),
            });
        }
        let (rounds, ending) = before.unwrap_or_default();
        for part in turn.rounds.iter().skip(rounds).flatten() {
            match part {
                RoundPart::Text(reply, _) => {
                    let words = Words::Reply(reply.text.to_string());
                    events.push(Event::new(Kind::Reply, Some(words)));
                }
                RoundPart::Call(call) => {
                    if let Outcome::Refused { refusal, .. } = &call.outcome {
                        let kind = Kind::Refused(Tool::from_name(&call.tool), Cause::of(refusal));
                        events.push(Event::new(kind, None));
                    }
                    let proposed = |&id| of_proposal(project, id, Kind::Proposed);
                    events.extend(call.proposals().iter().filter_map(proposed));
                }
            }
        }
        match turn.ending.filter(|_| turn.ending != ending) {
            Some(Ending::Stopped) => events.push(Event::new(Kind::Stopped, None)),
            Some(Ending::Failed) => events.push(Event::new(Kind::Failed, None)),
            _ => {}
        }
        events
    }

    fn decision(&mut self, project: &Project, id: ProposalId) -> Option<Event> {
        let verdict = project.proposal(id)?.status.verdict();
        let before = self.verdicts.insert(id, verdict).unwrap_or(Verdict::Pending);
        (before != verdict).then(|| of_proposal(project, id, Kind::Decided(verdict)))?
    }

    /// Moving, resizing and collapsing are not events.
    fn card(&mut self, project: &Project, id: CardId) -> Option<Event> {
        let map = project.map();
        let card = map.card(id);
        let before = self.cards.remove(&id);
        self.cards.extend(card.map(|card| (id, (card.text.clone(), card.parent))));
        let (kind, text, label) = match (before, card) {
            (None, Some(card)) => (Kind::CardAdded, card.text.to_string(), card.origin.label),
            (Some((text, _)), None) => (Kind::CardDeleted, text.to_string(), None),
            (Some((text, _)), Some(card)) if text != card.text => {
                (Kind::CardEdited, card.text.to_string(), card.origin.label)
            }
            (Some((_, parent)), Some(card)) if parent != card.parent => {
                let text = match card.parent.and_then(|parent| map.card(parent)) {
                    Some(parent) => nesting_text(&parent.text, &card.text),
                    None => card.text.to_string(),
                };
                (Kind::CardNested, text, card.nesting.label)
            }
            _ => return None,
        };
        Some(Event { card: Some(id), label, ..Event::new(kind, Some(Words::Map(text))) })
    }

    fn link(&mut self, project: &Project, id: LinkId) -> Option<Event> {
        let map = project.map();
        let end = |card| map.card(card).map_or("", |card| &card.text);
        let words = |link: &Link| link_text(end(link.from), &link.label, end(link.to));
        let now = map.link(id).map(|link| (link.clone(), words(link)));
        let before = self.links.remove(&id);
        self.links.extend(now.clone().map(|now| (id, now)));
        let (kind, (link, text)) = match (before, now) {
            (None, Some(now)) => (Kind::LinkAdded, now),
            (Some(before), None) => (Kind::LinkDeleted, before),
            (Some(before), Some(now)) if before.0 != now.0 => (Kind::LinkEdited, now),
            _ => return None,
        };
        let event = Event::new(kind, Some(Words::Map(text)));
        Some(Event { link: Some(id), label: link.origin.label, ..event })
    }
}

fn of_proposal(project: &Project, id: ProposalId, kind: Kind) -> Option<Event> {
    let proposal = project.proposal(id)?;
    // At L3 an "idea" may be a near copy of the writer's sentence, which is not ours to log as AI output.
    let is_idea = matches!(proposal.offer, Offer::Idea { .. })
        && project.turn(proposal.turn)?.level.checks_wording();
    let words = if is_idea { Words::Idea } else { Words::Map }(offer_text(&proposal.offer));
    let (turn, label) = (Some(proposal.turn), proposal.offer.label());
    Some(Event { turn, proposal: Some(id), label, ..Event::new(kind, Some(words)) })
}
