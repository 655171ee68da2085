//! Files that hold projects: a project file or backup, and a dump of the shelf as it stands.

use crate::to_json;
use crate::{Binder, FORMAT, Opened, ProjectId, ReadError, Shelf, codec, list};
use mindmap_core::journal::compact;
use mindmap_core::{Project, limits};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// What a file held.
#[derive(Debug, Default)]
pub struct ProjectFile {
    pub projects: Vec<Project>,
    /// How many projects could be read only in part, or not at all.
    pub damaged: usize,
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
    #[serde(default)]
    shelf: BTreeMap<String, String>,
}

/// Readable JSON with each journal compacted, so that it holds no text deleted from a draft.
pub fn write_file<'a>(projects: impl IntoIterator<Item = &'a Project>) -> String {
    let journal = |project: &Project| to_json(&*compact(project.journal(), project.draft()));
    let journals: Vec<String> = projects.into_iter().map(journal).collect();
    format!("{{\"mindmap\":{FORMAT},\"projects\":[\n{}\n]}}\n", journals.join(",\n"))
}

/// The chosen projects exactly as stored, with `unsaved` parts added. It decodes nothing, so it
/// works on damaged data and after a crash.
pub fn dump(shelf: &dyn Shelf, chosen: &[ProjectId], unsaved: &[(String, String)]) -> String {
    let keys = chosen.iter().flat_map(|id| id.keys(shelf));
    let stored = keys.filter_map(|key| Some((key.clone(), shelf.get(&key)?)));
    let line = |(key, value): (String, String)| format!("{}:{}", to_json(&*key), to_json(&*value));
    let lines: Vec<String> = stored.chain(unsaved.iter().cloned()).map(line).collect();
    format!("{{\"mindmap\":{FORMAT},\"shelf\":{{\n{}\n}}}}\n", lines.join(",\n"))
}

/// Reads what [`write_file`] or [`dump`] wrote.
pub fn read_file(text: &str) -> Result<ProjectFile, FileError> {
    if text.len() > limits::JOURNAL_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let envelope: Envelope = serde_json::from_str(text).map_err(|_| {
        let first_key = text.trim_start_matches(|it: char| it == '{' || it.is_whitespace());
        if first_key.starts_with("\"mindmap\"") {
            ReadError::Damaged.into()
        } else {
            FileError::Foreign
        }
    })?;
    codec::check_format(envelope.mindmap)?;

    let mut file = ProjectFile::default();
    for journal in envelope.projects {
        let mut project = Project::default();
        let misfits = codec::from_json(journal.get()).map(|entries| project.replay(entries));
        file.add(project, misfits == Some(0));
    }
    for (id, _) in list(&envelope.shelf) {
        match Binder::open(&envelope.shelf, id) {
            Opened::Whole(project, _) => file.add(project, true),
            Opened::Damaged { readable, .. } => file.add(readable, false),
            Opened::Newer => return Err(ReadError::Newer.into()),
        }
    }
    if file.projects.is_empty() && file.damaged > 0 {
        Err(ReadError::Damaged.into())
    } else {
        Ok(file)
    }
}

impl ProjectFile {
    fn add(&mut self, mut project: Project, is_whole: bool) {
        self.unmatched += project.recheck();
        self.damaged += usize::from(!is_whole);
        if !project.journal().is_empty() {
            self.projects.push(project);
        }
    }
}
