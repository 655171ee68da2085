//! Which saves a part or a journal holds: a version vector. It is what keeps a save from being
//! merged twice, and a part from being removed before something else holds its saves.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Names a run of saves by one tab, each made after the last.
pub(crate) type Author = u64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Saves(BTreeMap<Author, Run>);

/// An author's saves from `start` up to `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Run {
    #[serde(default, skip_serializing_if = "is_zero")]
    start: u32,
    end: u32,
    /// The first that was merged in from another branch, and so may have other ids than it had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    merged: Option<u32>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Saves {
    /// The first `count` saves of `author`.
    pub fn first(author: Author, count: u32) -> Self {
        Self(BTreeMap::from([(author, Run { start: 0, end: count, merged: None })]))
    }

    /// The save that `author` would make after these.
    pub fn next(&self, author: Author) -> Self {
        let start = self.run(author).end;
        Self(BTreeMap::from([(author, Run { start, end: start + 1, merged: None })]))
    }

    pub fn add(&mut self, other: &Self) {
        for (&author, added) in &other.0 {
            let run = self.0.entry(author).or_insert(*added);
            run.start = run.start.min(added.start);
            run.end = run.end.max(added.end);
            run.merged = run.merged.into_iter().chain(added.merged).min();
        }
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(&author, run)| run.end <= self.run(author).end)
    }

    /// Whether no save is missing between these and `later`.
    pub fn reaches(&self, later: &Self) -> bool {
        later.0.iter().all(|(&author, run)| run.start <= self.run(author).end)
    }

    /// The saves that are not in `known`, as a merge records them.
    pub fn merged_into(&self, known: &Self) -> Self {
        let new = self.0.iter().filter_map(|(&author, run)| {
            let start = known.run(author).end;
            (start < run.end).then_some((author, Run { start, end: run.end, merged: Some(start) }))
        });
        Self(new.collect())
    }

    /// Whether `branch`, made on `base`, can be replayed on these saves: they must have grown from
    /// `base` itself, and hold none of `branch` yet.
    pub fn can_rebase(&self, base: &Self, branch: &Self) -> bool {
        let has_same_ids = |(&author, run): (&Author, &Run)| {
            self.run(author).merged.filter(|&first| first < run.end) == run.merged
        };
        let is_new = |&author: &Author| self.run(author).end == base.run(author).end;
        base.0.iter().all(has_same_ids) && branch.0.keys().all(is_new)
    }

    pub fn has_merged(&self) -> bool {
        self.0.values().any(|run| run.merged.is_some())
    }

    pub fn count_by(&self, author: Author) -> u32 {
        self.run(author).end
    }

    fn run(&self, author: Author) -> Run {
        self.0.get(&author).copied().unwrap_or_default()
    }
}
