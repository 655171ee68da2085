//! Files that hold projects: a project file to share, and a backup of records as they are stored.

use crate::format::{self, FORMAT, ReadError, to_json, v1};
use crate::{Unsent, restore};
use mindmap_core::{Project, limits};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// What a file held.
#[derive(Debug, Default)]
pub struct ProjectFile {
    pub projects: Vec<Project>,
    /// What was still being typed in each project.
    pub unsent: Vec<Unsent>,
    /// A backup's records, of any format. [`open_file`] makes projects of them.
    pub records: BTreeMap<String, String>,
    /// How many projects could be read only in part, or not at all.
    pub damaged: usize,
    /// How many projects are from a newer release, and were left out.
    pub newer: usize,
    /// How many cards claim a source that does not hold their words.
    pub unmatched: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("it is larger than {} MB", limits::JOURNAL_BYTES >> 20)]
    TooLarge,
    #[error("it is not a Mindmap project file")]
    Foreign,
    #[error(transparent)]
    Unreadable(#[from] ReadError),
}

#[derive(Deserialize)]
struct Envelope<'a> {
    mindmap: u32,
    #[serde(borrow, default)]
    projects: Vec<&'a RawValue>,
    #[serde(default, alias = "shelf")]
    records: BTreeMap<String, String>,
}

/// A project file: readable JSON with an entry on each line. It is made to be shared, so it holds
/// no more than [`Project::shared_journal`].
pub fn write_file<'a>(projects: impl IntoIterator<Item = &'a Project>) -> String {
    let journal = |project: &Project| {
        format!("[{}]", lines(project.shared_journal().iter().map(format::entry_to_json)))
    };
    let journals = lines(projects.into_iter().map(journal));
    format!("{{\"mindmap\":{FORMAT},\"projects\":[{journals}]}}\n")
}

/// A backup: keys and values exactly as stored.
pub fn write_raw<K: AsRef<str>, V: AsRef<str>>(
    records: impl IntoIterator<Item = (K, V)>,
) -> String {
    let record =
        |(key, value): (K, V)| format!("{}:{}", to_json(key.as_ref()), to_json(value.as_ref()));
    let records = lines(records.into_iter().map(record));
    format!("{{\"mindmap\":{FORMAT},\"records\":{{{records}}}}}\n")
}

fn lines(items: impl Iterator<Item = String>) -> String {
    format!("\n{}\n", items.collect::<Vec<_>>().join(",\n"))
}

/// Reads what [`write_file`] or [`write_raw`] wrote, in this release or an earlier one. Each record
/// names its own format, so a backup from a newer release may still hold some that can be read.
pub fn read_file(text: &str) -> Result<ProjectFile, FileError> {
    if text.len() > limits::JOURNAL_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let Envelope { mindmap: format, projects, records } =
        serde_json::from_str(text).map_err(|_| fault_of(text))?;

    let mut file = ProjectFile { records, ..ProjectFile::default() };
    for journal in projects {
        match open_journal(format, journal.get()) {
            Ok((project, misfits)) => file.add(project, Unsent::default(), misfits),
            Err(ReadError::Damaged) => file.damaged += 1,
            Err(ReadError::Newer) => file.newer += 1,
        }
    }
    match (file.projects.len() + file.records.len(), file.damaged) {
        (0, _) if format > FORMAT => Err(ReadError::Newer.into()),
        (0, 1..) => Err(ReadError::Damaged.into()),
        _ => Ok(file),
    }
}

/// As [`read_file`], with a backup's records opened too. `name_copy` names the recovered copy of a
/// project with that title.
pub fn open_file(text: &str, name_copy: fn(&str) -> String) -> Result<ProjectFile, FileError> {
    let mut file = read_file(text)?;
    let restored = restore(std::mem::take(&mut file.records), name_copy);
    file.damaged += restored.damaged;
    file.newer += restored.newer;
    restored.projects.into_iter().for_each(|(project, unsent)| file.add(project, unsent, 0));
    match (file.projects.len(), file.newer, file.damaged) {
        (0, 1.., _) => Err(ReadError::Newer.into()),
        (0, _, 1..) => Err(ReadError::Damaged.into()),
        _ => Ok(file),
    }
}

/// Why `text` is no envelope.
fn fault_of(text: &str) -> FileError {
    let first_key = text.trim_start_matches(|letter: char| letter == '{' || letter.is_whitespace());
    let Some(rest) = first_key.strip_prefix("\"mindmap\"") else { return FileError::Foreign };
    let format = rest.split([':', ',']).nth(1).and_then(|number| number.trim().parse().ok());
    if format > Some(FORMAT) { ReadError::Newer.into() } else { ReadError::Damaged.into() }
}

/// Also counts the facts that did not fit.
fn open_journal(format: u32, json: &str) -> Result<(Project, usize), ReadError> {
    match format {
        0 | 1 => v1::open_journal(json),
        FORMAT => {
            let mut project = Project::default();
            let misfits = project.replay(format::from_json(json)?);
            project.recover_draft();
            Ok((project, misfits))
        }
        _ => Err(ReadError::Newer),
    }
}

impl ProjectFile {
    fn add(&mut self, mut project: Project, unsent: Unsent, misfits: usize) {
        self.unmatched += project.recheck();
        self.damaged += usize::from(misfits > 0);
        if !project.journal().is_empty() || unsent.has_work() {
            self.projects.push(project);
            self.unsent.push(unsent);
        }
    }
}
