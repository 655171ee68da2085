//! One person's work in one project, reduced to what the tables need.

use super::{Row, counts, proposals};
use crate::chronicle::Item;
use crate::{Actor, CardSource, Chronicle, Coach, DraftSource, Event, TimeWorked, Words};
use mindmap_core::journal::Entry;
use mindmap_core::{Project, Proposal, ProposalId, Turn};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::hash::BuildHasher;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub file: String,
    pub code: Option<String>,
    /// The name that the writer gave, if any.
    pub author: String,
    pub coaches: Vec<Coach>,
    pub time: TimeWorked,
    counts: BTreeMap<String, usize>,
    pub(super) proposals: Vec<Row>,
    /// A hash of each event, without what a later file may leave out: undone steps, and cards' words.
    history: Vec<u64>,
}

/// A part of a map or a draft, by where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Own,
    Outside,
    Coach,
}

impl Share {
    fn of_card(source: CardSource) -> Self {
        match source {
            CardSource::Typed | CardSource::Quoted | CardSource::Drafted => Self::Own,
            CardSource::Pasted
            | CardSource::Cited
            | CardSource::Imported
            | CardSource::Unmatched => Self::Outside,
            CardSource::Translated | CardSource::Echoed | CardSource::Ai => Self::Coach,
        }
    }

    fn of_word(source: DraftSource) -> Option<Self> {
        match source {
            DraftSource::Typed | DraftSource::Card => Some(Self::Own),
            DraftSource::Outside | DraftSource::Cited => Some(Self::Outside),
            DraftSource::Echoed | DraftSource::Ai => Some(Self::Coach),
            DraftSource::Unrecorded => None,
        }
    }
}

/// One for each study code that worked on the project. Work with no code is private, and counts
/// only in a project that has no code at all.
pub fn summaries(file: &str, project: &Project) -> Vec<Summary> {
    let chronicle = Chronicle::of(project);
    let codes = project.participants().into_iter();
    let mut actors: Vec<_> = codes.map(|code| Actor::Participant(code.to_owned())).collect();
    if actors.is_empty() {
        actors.push(Actor::Writer);
    }
    let summarize = |actor| Work { project, chronicle: &chronicle, actor }.summary(file);
    actors.into_iter().map(summarize).filter(|summary| summary.time.first.is_some()).collect()
}

impl Summary {
    /// Its code, or else its file's name, so that people with no code are never merged.
    pub fn participant(&self) -> &str {
        self.code.as_ref().unwrap_or(&self.file)
    }

    /// The figure in this column of the participants' table.
    pub fn count(&self, column: &str) -> usize {
        self.counts.get(column).copied().unwrap_or(0)
    }

    /// Of the cards. Absent if there are none.
    pub fn map_percent(&self, share: Share) -> Option<usize> {
        let sources = CardSource::ALL.into_iter().filter(|&source| Share::of_card(source) == share);
        self.percent("cards", sources.map(CardSource::name))
    }

    /// Of the draft's words. Absent if none has a recorded origin.
    pub fn draft_percent(&self, share: Share) -> Option<usize> {
        let sources =
            DraftSource::ALL.into_iter().filter(|&source| Share::of_word(source) == Some(share));
        let is_recorded = self.count("draft_words_unrecorded") < self.count("draft_words");
        self.percent("draft_words", sources.map(DraftSource::name)).filter(|_| is_recorded)
    }

    /// Only none is 0, and only all is 100.
    fn percent<'a>(&self, group: &str, kinds: impl Iterator<Item = &'a str>) -> Option<usize> {
        let part: usize = kinds.map(|kind| self.count(&format!("{group}_{kind}"))).sum();
        let whole = self.count(group);
        let rounded = (100 * part + whole / 2).checked_div(whole)?;
        Some(if part == 0 || part == whole { rounded } else { rounded.clamp(1, 99) })
    }

    /// Whether all that happened in `earlier` happened in this one too, at the same times.
    pub(super) fn has_history_of(&self, earlier: &Self) -> bool {
        self.history.starts_with(&earlier.history)
    }
}

/// The part of a project that one actor made.
pub(super) struct Work<'a> {
    pub project: &'a Project,
    pub chronicle: &'a Chronicle,
    pub actor: Actor,
}

impl<'a> Work<'a> {
    fn summary(&self, file: &str) -> Summary {
        let hash = |event: &Event| {
            let words = event
                .words
                .as_ref()
                .filter(|words| matches!(words, Words::Message(_)))
                .map(Words::text);
            FxBuildHasher.hash_one((event.at, event.kind.name(), words))
        };
        let is_lasting = |event: &&Event| {
            let entry = &self.project.journal()[event.entries - 1];
            event.actor == self.actor && !entry.is_undo() && !entry.is_redo()
        };
        let events = self.chronicle.events.iter().filter(is_lasting);
        Summary {
            file: file.to_owned(),
            code: self.actor.code().map(String::from),
            author: self.project.author().to_owned(),
            coaches: Coach::all_in(self.turns()),
            time: TimeWorked::of(
                self.project.own_entries().iter().filter(|entry| self.made_entry(entry)),
            ),
            counts: counts::of(self).into_iter().collect(),
            proposals: proposals::rows(self),
            history: events.map(hash).collect(),
        }
    }

    pub fn made(&self, item: Item) -> bool {
        self.chronicle.actors.get(&item) == Some(&self.actor)
    }

    pub fn made_entry(&self, entry: &Entry) -> bool {
        entry.participant() == self.actor.code()
    }

    pub fn turns(&self) -> impl Iterator<Item = &'a Turn> {
        self.project.turns().filter(|&(id, _)| self.made(Item::Turn(id))).map(|(_, turn)| turn)
    }

    pub fn proposals(&self) -> impl Iterator<Item = (ProposalId, &'a Proposal)> {
        self.project.proposals().filter(|(_, proposal)| self.made(Item::Turn(proposal.turn)))
    }
}
