//! The tree that a project's parts form. It has one branch, unless two tabs saved at once.

use crate::format::ReadError;
use crate::frame;
use crate::key::{PartName, Position};
use crate::records::{Record, Records};
use crate::saves::Saves;
use mindmap_core::{Project, sort, sort_by_key};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// A whole journal: a checkpoint or nothing, and then each part after the one before.
#[derive(Default)]
pub(crate) struct PartBranch {
    pub parts: Vec<PartName>,
    pub saves: Saves,
}

impl PartBranch {
    pub fn head(&self) -> Position {
        self.parts.last().map(|part| part.position).unwrap_or_default()
    }

    pub fn checkpoint(&self) -> Option<PartName> {
        self.parts.first().copied().filter(|part| part.parent.is_none())
    }

    /// The parts after `position`, if the branch passes through it.
    pub fn after(&self, position: Position) -> Option<&[PartName]> {
        if position == Position::default() {
            return Some(&self.parts);
        }
        let index = self.parts.iter().rposition(|part| part.position == position)?;
        Some(&self.parts[index + 1..])
    }
}

pub(crate) struct PartTree {
    /// The branch that every tab shows. It has the latest checkpoint, since that may have replaced
    /// the start of the others, and then the most parts.
    pub main: PartBranch,
    pub others: Vec<PartBranch>,
    /// The parts whose parent is gone, oldest first.
    pub strays: Vec<PartName>,
}

impl PartTree {
    /// The tree of the parts that `is_used` picks. It leaves out what the main branch holds.
    pub fn of(records: &Records, is_used: impl Fn(&Record) -> bool) -> Self {
        let mut reached = FxHashMap::<Position, PartName>::default();
        let mut heads = Vec::new();
        let mut strays = Vec::new();
        for (part, _) in records.parts().filter(|(_, record)| is_used(record)) {
            match part.parent_position() {
                // A checkpoint sorts before the last part that it replaces.
                _ if reached.contains_key(&part.position) => continue,
                Some(parent) if parent != Position::default() && !reached.contains_key(&parent) => {
                    strays.push(part);
                    continue;
                }
                Some(parent) => heads.retain(|&head| head != parent),
                None => {}
            }
            reached.insert(part.position, part);
            heads.push(part.position);
        }
        let branch = |head: &Position| {
            let parent = |part: &PartName| reached.get(&part.parent_position()?).copied();
            let mut parts: Vec<_> =
                std::iter::successors(reached.get(head).copied(), parent).collect();
            parts.reverse();
            PartBranch { saves: saves_of(records, &parts), parts }
        };
        let mut branches: Vec<PartBranch> = heads.iter().map(branch).collect();
        sort_by_key(&mut branches, |branch| {
            Reverse((branch.checkpoint().map(|part| part.position.depth), branch.head()))
        });
        let mut branches = branches.into_iter();
        let main = branches.next().unwrap_or_default();
        // A part whose head is damaged no longer says which saves it holds.
        let is_new = |&part: &PartName| {
            records
                .part(part)
                .saves()
                .map_or_else(|| !main.parts.contains(&part), |saves| !main.saves.includes(saves))
        };
        strays.retain(is_new);
        let others = branches.filter(|branch| branch.parts.iter().any(is_new)).collect();
        Self { main, others, strays }
    }

    pub fn of_intact(records: &Records) -> Self {
        Self::of(records, |record| record.is_intact)
    }

    /// Fails if the intact parts are not the whole project.
    pub fn check(&self, records: &Records) -> Result<(), ReadError> {
        if records.parts().any(|(_, record)| matches!(record.head, Err(ReadError::Newer))) {
            return Err(ReadError::Newer);
        }
        let is_needless = |part: PartName, record: &Record| {
            self.main.after(part.position).is_some()
                || record.saves().is_some_and(|saves| self.main.saves.includes(saves))
        };
        let is_whole =
            records.parts().all(|(part, record)| record.is_intact || is_needless(part, record));
        if is_whole && self.explains_strays(records) { Ok(()) } else { Err(ReadError::Damaged) }
    }

    /// Whether a checkpoint explains why the strays' parents are gone. Otherwise a part is missing.
    pub fn explains_strays(&self, records: &Records) -> bool {
        let replaced = self.main.checkpoint().map_or(0, |part| part.position.depth);
        let mut known = self.main.saves.clone();
        self.others.iter().for_each(|branch| known.add(&branch.saves));
        self.strays.iter().all(|&part| {
            let (Some(parent), Some(saves)) = (part.parent_position(), records.part(part).saves())
            else {
                return false;
            };
            let is_held = || records.parts().any(|(other, _)| other.position == parent);
            let is_explained = known.reaches(saves) && (parent.depth <= replaced || is_held());
            known.add(saves);
            is_explained
        })
    }
}

/// Sorts `strays` into lines of descent, oldest first. Lines that forked share their start.
pub(crate) fn chains(records: &Records, strays: &[PartName]) -> Vec<Vec<PartName>> {
    let parts: FxHashMap<_, _> = records.parts().map(|(part, _)| (part.position, part)).collect();
    let parent = |part: &PartName| parts.get(&part.parent_position()?).copied();
    let mut chains: Vec<Vec<PartName>> = Vec::new();
    for &last in strays.iter().rev() {
        if !chains.iter().any(|chain| chain.contains(&last)) {
            let ancestors = std::iter::successors(Some(last), parent);
            chains.push(ancestors.filter(|part| strays.contains(part)).collect());
        }
    }
    chains.iter_mut().for_each(|chain| chain.reverse());
    sort(&mut chains);
    chains
}

/// Whether the parts that are left lead from `ancestor` to `head`.
pub(crate) fn descends(records: &Records, head: Position, ancestor: Position) -> bool {
    let parents: FxHashMap<_, _> = records
        .parts()
        .filter_map(|(part, _)| Some((part.position, part.parent_position()?)))
        .collect();
    std::iter::successors(Some(head), |position| parents.get(position).copied())
        .any(|position| position == ancestor)
}

pub(crate) fn saves_of(records: &Records, parts: &[PartName]) -> Saves {
    let mut all = Saves::default();
    parts.iter().filter_map(|&part| records.part(part).saves()).for_each(|saves| all.add(saves));
    all
}

pub(crate) fn replay(
    project: &mut Project,
    records: &Records,
    parts: &[PartName],
) -> Result<(), ReadError> {
    for line in parts.iter().flat_map(|&part| frame::lines(&records.part(part).value)) {
        if project.replay(line?) > 0 {
            return Err(ReadError::Damaged);
        }
    }
    Ok(())
}

pub(crate) fn open(records: &Records, parts: &[PartName]) -> Result<Project, ReadError> {
    let mut project = Project::default();
    replay(&mut project, records, parts)?;
    Ok(project)
}
