//! The study tables. `docs/study.md` describes their columns.

mod counts;
mod proposals;
mod summary;

pub use summary::{Share, Summary, summaries};

use crate::Coach;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use std::borrow::Borrow;
use std::collections::BTreeSet;

const DAY: u64 = 24 * 60 * 60;

type Row = Vec<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Table {
    Participants,
    Proposals,
}

impl Table {
    pub const ALL: [Self; 2] = [Self::Participants, Self::Proposals];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Participants => "participants.csv",
            Self::Proposals => "proposals.csv",
        }
    }

    /// A project that was sent twice is counted once.
    pub fn csv(self, summaries: &[Summary]) -> Vec<u8> {
        let counted =
            summaries.iter().zip(later_copies(summaries)).filter(|(_, copy)| copy.is_none());
        let mut counted: Vec<_> = counted.map(|(summary, _)| summary).collect();
        counted.sort_by_key(|summary| summary.participant());
        let people = counted.chunk_by(|left, right| left.participant() == right.participant());
        let rows: Vec<Row> = match self {
            Self::Participants => {
                [participant_columns()].into_iter().chain(people.map(participant)).collect()
            }
            Self::Proposals => {
                [proposal_columns()].into_iter().chain(people.flat_map(proposals)).collect()
            }
        };
        write(rows).expect("rows of one length are written to memory")
    }
}

/// For each summary, the index of the one that is counted in its place, if the project was sent again.
pub fn later_copies(summaries: &[impl Borrow<Summary>]) -> Vec<Option<usize>> {
    let summaries: Vec<&Summary> = summaries.iter().map(Borrow::borrow).collect();
    let mut latest_first: Vec<usize> = (0..summaries.len()).collect();
    latest_first.sort_by_key(|&index| std::cmp::Reverse(summaries[index].time.last));
    let mut counted = FxHashMap::<_, Vec<usize>>::default();
    let mut copies = vec![None; summaries.len()];
    for index in latest_first {
        let summary = summaries[index];
        let alike = counted.entry((summary.participant(), summary.time.first)).or_default();
        copies[index] =
            alike.iter().copied().find(|&other| summaries[other].has_history_of(summary));
        if copies[index].is_none() {
            alike.push(index);
        }
    }
    copies
}

fn participant_columns() -> Row {
    let about =
        ["participant", "projects", "first_at", "last_at", "days_utc", "seconds_worked", "coaches"];
    about.map(String::from).into_iter().chain(counts::names()).collect()
}

/// One person's projects, summed.
fn participant(projects: &[&Summary]) -> Row {
    let times = || projects.iter().map(|summary| &summary.time);
    let days: FxHashSet<_> = times().flat_map(|time| time.days(|at| at / DAY)).collect();
    let coaches: BTreeSet<_> =
        projects.iter().flat_map(|summary| &summary.coaches).map(Coach::name).collect();
    let about = [
        projects[0].participant().to_owned(),
        projects.len().to_string(),
        cell(times().filter_map(|time| time.first).min()),
        cell(times().filter_map(|time| time.last).max()),
        days.len().to_string(),
        times().map(|time| time.seconds).sum::<u64>().to_string(),
        Vec::from_iter(coaches).join("; "),
    ];
    let sum = |name: String| projects.iter().map(|summary| summary.count(&name)).sum::<usize>();
    about.into_iter().chain(counts::names().map(|name| sum(name).to_string())).collect()
}

fn proposal_columns() -> Row {
    ["participant", "file", "project"]
        .into_iter()
        .chain(proposals::COLUMNS)
        .map(String::from)
        .collect()
}

/// The proposals in one person's projects.
fn proposals(projects: &[&Summary]) -> Vec<Row> {
    let mut rows = Vec::new();
    for (summary, number) in projects.iter().zip(1_usize..) {
        let place = [summary.participant().to_owned(), summary.file.clone(), number.to_string()];
        rows.extend(summary.proposals.iter().map(|row| [&place[..], row].concat()));
    }
    rows
}

fn write(rows: Vec<Row>) -> Option<Vec<u8>> {
    // Without the mark, Excel reads the file in a local encoding.
    let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for row in rows {
        table.write_record(row.into_iter().map(inert)).ok()?;
    }
    table.into_inner().ok()
}

/// An apostrophe makes a spreadsheet take for text what it might otherwise run.
fn inert(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || cell.starts_with(char::is_control) { format!("'{cell}") } else { cell }
}

/// Empty where there is no value.
fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
