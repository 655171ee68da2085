//! What happened, found by replaying the journal and watching the project change. So no second
//! record is kept, and none can disagree with the map.

use super::terms::{Cause, nesting_text, offer_text};
use mindmap_core::journal::{Entry, Timestamp};
use mindmap_core::tools::Tool;
use mindmap_core::{
    CardId, Changes, ClipId, ConversationId, Ending, Label, Level, LinkId, Offer, Outcome, Project,
    ProposalId, RoundPart, Text, Turn, TurnId, Verdict,
};
use mindmap_formats::direction::link_text;
use rustc_hash::FxHashMap;

/// An action that changes more cards and links than this is told as one event.
const MOST_ITEMISED: usize = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    /// How many journal entries there are up to and including its own.
    pub entries: usize,
    pub at: Timestamp,
    pub kind: Kind,
    pub turn: Option<TurnId>,
    pub proposal: Option<ProposalId>,
    pub card: Option<CardId>,
    pub link: Option<LinkId>,
    pub label: Option<Label>,
    pub words: Option<Words>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Message,
    Nudge,
    Reply,
    Stopped,
    Failed,
    Proposed,
    /// The tool is absent if the model named one that does not exist.
    Refused(Option<Tool>, Cause),
    /// A decision, or the undoing of one.
    Decided(Verdict),
    CardAdded,
    CardEdited,
    CardNested,
    CardDeleted,
    LinkAdded,
    LinkEdited,
    LinkDeleted,
    ManyChanges(usize),
    Undo,
    Redo,
    LevelSet(Level),
    /// A clip can be erased from the journal, so only its saving is sure to stay an event.
    ClipSaved,
    Branched(ConversationId),
}

/// An event's text, by whose it is. Consent to log it depends on that.
#[derive(Clone, Debug, PartialEq)]
pub enum Words {
    Message(String),
    /// A card, link or nesting, which may hold the writer's words.
    Map(String),
    Reply(String),
    Idea(String),
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Message => "message",
            Self::Nudge => "nudge",
            Self::Reply => "reply",
            Self::Stopped => "stopped",
            Self::Failed => "failed",
            Self::Proposed => "proposed",
            Self::Refused(..) => "refused",
            Self::Decided(Verdict::Pending) => "reopened",
            Self::Decided(verdict) => super::verdict_name(verdict),
            Self::CardAdded => "card_added",
            Self::CardEdited => "card_edited",
            Self::CardNested => "card_nested",
            Self::CardDeleted => "card_deleted",
            Self::LinkAdded => "link_added",
            Self::LinkEdited => "link_edited",
            Self::LinkDeleted => "link_deleted",
            Self::ManyChanges(_) => "many_changes",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::LevelSet(_) => "level_set",
            Self::ClipSaved => "clip_saved",
            Self::Branched(_) => "branched",
        }
    }
}

impl Event {
    fn new(kind: Kind, words: Option<Words>) -> Self {
        Self { kind, words, ..Self::default() }
    }

    pub fn is_of_map(&self) -> bool {
        self.card.is_some() || self.link.is_some() || matches!(self.kind, Kind::ManyChanges(_))
    }
}

impl Words {
    pub fn text(&self) -> &str {
        let (Self::Message(text) | Self::Map(text) | Self::Reply(text) | Self::Idea(text)) = self;
        text
    }
}

/// Oldest first. More work only ever adds to the end of the list.
pub fn events(project: &Project) -> Vec<Event> {
    let mut chronicle = Chronicle::default();
    chronicle.catch_up(project);
    chronicle.events
}

/// The [`events`] of a project that is still growing, for the cost of what it has gained.
#[derive(Default)]
pub struct Chronicle {
    replayed: Project,
    seen: Seen,
    events: Vec<Event>,
}

impl Chronicle {
    pub fn catch_up(&mut self, project: &Project) -> &[Event] {
        let (journal, known) = (project.journal(), self.replayed.journal());
        // A project that was read again from storage may have had its journal compacted.
        if journal.get(..known.len()).map(<[_]>::last) != Some(known.last()) {
            *self = Self::default();
        }
        for (entry, entries) in journal.iter().zip(1..).skip(self.replayed.journal().len()) {
            self.replayed.replay(vec![entry.clone()]);
            let changes = self.replayed.take_changes();
            let events = self.seen.catch_up(&self.replayed, entry, &changes).into_iter();
            self.events.extend(events.map(|event| Event { entries, at: entry.at, ..event }));
        }
        &self.events
    }
}

/// The project as it was before the entry in hand.
#[derive(Default)]
struct Seen {
    level: Level,
    /// For each turn in order, how many rounds it had and how it had ended.
    turns: Vec<(usize, Option<Ending>)>,
    verdicts: Vec<Verdict>,
    newest_clip: Option<ClipId>,
    branches: usize,
    cards: FxHashMap<CardId, (Text, Option<CardId>)>,
    links: FxHashMap<LinkId, (mindmap_core::Link, String)>,
}

impl Seen {
    fn catch_up(&mut self, project: &Project, entry: &Entry, changes: &Changes) -> Vec<Event> {
        let is_new_level = std::mem::replace(&mut self.level, project.level()) != project.level();
        let plain = [
            (entry.is_undo(), Kind::Undo),
            (entry.is_redo(), Kind::Redo),
            (is_new_level, Kind::LevelSet(self.level)),
        ];
        let mut events: Vec<_> =
            plain.into_iter().filter(|it| it.0).map(|(_, kind)| Event::new(kind, None)).collect();
        if changes.chat {
            events.extend(self.clips_and_branches(project));
            for (index, (id, turn)) in project.turns().enumerate() {
                let of_turn = self.turn(project, index, turn).into_iter();
                events.extend(of_turn.map(|event| Event { turn: Some(id), ..event }));
            }
            events.extend(self.decisions(project));
        }
        let mut of_map: Vec<_> =
            changes.cards.iter().filter_map(|&id| self.card(project, id)).collect();
        of_map.extend(changes.links.iter().filter_map(|&id| self.link(project, id)));
        if of_map.len() > MOST_ITEMISED {
            of_map = vec![Event::new(Kind::ManyChanges(of_map.len()), None)];
        }
        [events, of_map].concat()
    }

    fn clips_and_branches(&mut self, project: &Project) -> Vec<Event> {
        let (mut events, newest) = (Vec::new(), self.newest_clip);
        for (id, _) in project.clips().filter(|&(id, _)| Some(id) > newest) {
            self.newest_clip = self.newest_clip.max(Some(id));
            events.push(Event::new(Kind::ClipSaved, None));
        }
        for (id, branch) in project.branches().skip(self.branches) {
            self.branches += 1;
            events.push(Event { turn: branch.from, ..Event::new(Kind::Branched(id), None) });
        }
        events
    }

    fn turn(&mut self, project: &Project, index: usize, turn: &Turn) -> Vec<Event> {
        let mut events = Vec::new();
        if index == self.turns.len() {
            self.turns.push((0, None));
            events.push(match turn.nudge {
                Some(_) => Event::new(Kind::Nudge, None),
                None => Event::new(Kind::Message, Some(Words::Message(turn.message.to_string()))),
            });
        }
        let (rounds, ending) =
            std::mem::replace(&mut self.turns[index], (turn.rounds.len(), turn.ending));
        for part in turn.rounds.iter().skip(rounds).flatten() {
            match part {
                RoundPart::Text(reply, _) => {
                    events
                        .push(Event::new(Kind::Reply, Some(Words::Reply(reply.text.to_string()))));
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

    fn decisions(&mut self, project: &Project) -> Vec<Event> {
        let mut events = Vec::new();
        for (index, (id, proposal)) in project.proposals().enumerate() {
            if index == self.verdicts.len() {
                self.verdicts.push(Verdict::Pending);
            }
            let verdict = proposal.status.verdict();
            if std::mem::replace(&mut self.verdicts[index], verdict) != verdict {
                events.extend(of_proposal(project, id, Kind::Decided(verdict)));
            }
        }
        events
    }

    /// Moving, resizing and folding are not events.
    fn card(&mut self, project: &Project, id: CardId) -> Option<Event> {
        let (map, before) = (project.map(), self.cards.remove(&id));
        let card = map.card(id);
        self.cards.extend(card.map(|card| (id, (card.text.clone(), card.parent))));
        let (kind, text, label) = match (before, card) {
            (None, Some(card)) => (Kind::CardAdded, card.text.to_string(), card.origin.label),
            (Some((text, _)), None) => (Kind::CardDeleted, text.to_string(), None),
            (Some((text, _)), Some(card)) if text != card.text => {
                (Kind::CardEdited, card.text.to_string(), card.origin.label)
            }
            (Some((_, parent)), Some(card)) if parent != card.parent => {
                let parent = card.parent.and_then(|parent| map.card(parent));
                let text = parent.map(|parent| nesting_text(&parent.text, &card.text));
                (
                    Kind::CardNested,
                    text.unwrap_or_else(|| card.text.to_string()),
                    card.nesting.label,
                )
            }
            _ => return None,
        };
        Some(Event { card: Some(id), label, ..Event::new(kind, Some(Words::Map(text))) })
    }

    fn link(&mut self, project: &Project, id: LinkId) -> Option<Event> {
        let map = project.map();
        let end = |card| map.card(card).map_or("", |card| &card.text);
        let now =
            map.link(id).map(|it| (it.clone(), link_text(end(it.from), &it.label, end(it.to))));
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
