//! Follows each unsent word from tab to tab, so that none is sent twice or returns without cause.
//!
//! A word may come to a tab only from one that it was told had closed, and only if by then the word
//! had not been saved as sent, cleared or adopted by another. A tab that IndexedDB does not answer
//! cannot know that, and rightly takes the text rather than lose it.

use super::{SECOND, numbered};
use crate::browser::ID;
use mindmap_storage::{ProjectId, TabId};
use std::collections::{BTreeMap, BTreeSet};

/// Counts observations.
type Time = usize;

#[derive(Default)]
pub(super) struct Ledger {
    now: Time,
    holdings: Vec<Holding>,
    /// When a tab was last told that another had closed, and whether that was true.
    told: BTreeMap<(TabId, TabId), (Time, bool)>,
    /// The tabs whose last read of IndexedDB failed.
    blind: BTreeSet<TabId>,
    /// When a project could first have been found damaged.
    harmed_at: Option<Time>,
    /// The tabs that have lost a record to damage, so that an older one may take its place.
    damaged: BTreeSet<TabId>,
}

/// A word's stay in one tab's message.
struct Holding {
    tab: TabId,
    project: ProjectId,
    word: String,
    is_shown: bool,
    /// When its leaving was saved.
    released_at: Option<Time>,
    /// The holdings that it took over from tabs that had closed.
    sources: Vec<usize>,
}

impl Ledger {
    pub fn type_word(&mut self, tab: TabId, project: ProjectId, word: &str) {
        self.hold(tab, project, word.into(), Vec::new());
    }

    pub fn tell(&mut self, tab: TabId, other: TabId, is_true: bool) {
        self.now += 1;
        self.told.insert((tab, other), (self.now, is_true));
    }

    pub fn note_read(&mut self, tab: TabId, has_failed: bool) {
        _ = if has_failed { self.blind.insert(tab) } else { self.blind.remove(&tab) };
    }

    pub fn note_harm(&mut self) {
        self.harmed_at.get_or_insert(self.now);
    }

    pub fn forget_saves(&mut self, tab: TabId) {
        if self.damaged.insert(tab) {
            let own = self.holdings.iter_mut().filter(|holding| holding.tab == tab);
            own.for_each(|holding| holding.released_at = None);
            // The record also said whose it had replaced.
            let closed = self.told.keys().filter(|(heir, _)| *heir == tab).map(|&(_, other)| other);
            closed.collect::<Vec<_>>().into_iter().for_each(|other| self.forget_saves(other));
        }
    }

    /// Takes in what a tab's message now says.
    pub fn check(&mut self, tab: TabId, project: ProjectId, text: &str, is_saved: bool) {
        self.now += 1;
        let words: BTreeSet<_> = numbered(text).collect();
        let is_own = |holding: &Holding| (holding.tab, holding.project) == (tab, project);
        for word in &words {
            if !self.holdings.iter().any(|it| is_own(it) && it.is_shown && it.word == *word) {
                self.arrive(tab, project, word);
            }
        }
        let mut released = Vec::new();
        for (index, holding) in self.holdings.iter_mut().enumerate().filter(|(_, it)| is_own(it)) {
            holding.is_shown &= words.contains(&holding.word);
            released.extend(holding.sources.iter().copied());
            released.extend((!holding.is_shown).then_some(index));
        }
        for index in released.into_iter().filter(|_| is_saved) {
            if !self.damaged.contains(&self.holdings[index].tab) {
                self.holdings[index].released_at.get_or_insert(self.now);
            }
        }
    }

    fn arrive(&mut self, tab: TabId, project: ProjectId, word: &str) {
        let mut has_cause = false;
        let mut sources = Vec::new();
        for (index, holding) in self.holdings.iter().enumerate().filter(|(_, it)| it.word == word) {
            // A recovered copy starts with the unsent text that its original had.
            let since = match [ID, SECOND].contains(&project) {
                true => self
                    .told
                    .get(&(tab, holding.tab))
                    .copied()
                    .filter(|_| holding.project == project),
                false => self.harmed_at.map(|time| (time, false)),
            };
            let Some((since, has_closed)) = since else { continue };
            if self.blind.contains(&tab) {
                has_cause = true;
            } else if holding.released_at.is_none_or(|time| time > since) {
                has_cause = true;
                sources.extend(has_closed.then_some(index));
            }
        }
        assert!(has_cause, "{word} came to tab {tab} though no closed tab had it unsent");
        self.hold(tab, project, word.into(), sources);
    }

    fn hold(&mut self, tab: TabId, project: ProjectId, word: String, sources: Vec<usize>) {
        self.holdings.push(Holding {
            tab,
            project,
            word,
            is_shown: true,
            released_at: None,
            sources,
        });
    }
}
