//! The file that holds one project, or a backup of many: readable JSON with compacted journals.

use super::{FORMAT, ReadError, codec};
use crate::journal::compact;
use crate::{Project, limits};
use serde::Deserialize;
use serde_json::value::RawValue;

/// What a file held.
#[derive(Debug)]
pub struct ProjectFile {
    pub projects: Vec<Project>,
    /// The projects that could be read only in part, or not at all.
    pub damaged: usize,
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
}

pub fn write_file<'a>(projects: impl IntoIterator<Item = &'a Project>) -> String {
    let journal = |project: &Project| codec::to_json(&compact(project.journal(), project.draft()));
    let journals: Vec<String> = projects.into_iter().map(journal).collect();
    format!("{{\"mindmap\":{FORMAT},\"projects\":[\n{}\n]}}\n", journals.join(",\n"))
}

pub fn read_file(text: &str) -> Result<ProjectFile, FileError> {
    if text.len() > limits::JOURNAL_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let envelope: Envelope = serde_json::from_str(text).map_err(|_| {
        let is_ours = text.trim_start_matches(|it: char| it == '{' || it.is_whitespace());
        if is_ours.starts_with("\"mindmap\"") {
            ReadError::Damaged.into()
        } else {
            FileError::Foreign
        }
    })?;
    codec::check_format(envelope.mindmap)?;

    let mut file = ProjectFile { projects: Vec::new(), damaged: 0 };
    for journal in envelope.projects {
        let Some(entries) = codec::from_json(journal.get()) else {
            file.damaged += 1;
            continue;
        };
        let mut project = Project::default();
        file.damaged += project.replay(entries).min(1);
        file.projects.push(project);
    }
    if file.projects.is_empty() { Err(ReadError::Damaged.into()) } else { Ok(file) }
}
