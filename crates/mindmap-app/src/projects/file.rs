//! Opening a project file or a backup. It always adds projects, and never replaces any.

use crate::App;
use mindmap_core::limits;
use mindmap_storage::{FileError, ProjectId, ReadError, read_file};

impl App {
    /// Returns the projects that were added and what to tell the writer, or else why there are none.
    pub(crate) fn add_from_file(
        &mut self,
        name: &str,
        text: &str,
    ) -> Result<(Vec<ProjectId>, String), String> {
        let file = read_file(text).map_err(|error| match error {
            FileError::TooLarge => {
                t!("file-too-large", name = name, limit = limits::JOURNAL_BYTES >> 20)
            }
            FileError::Foreign => t!("file-foreign", name = name),
            FileError::Unreadable(ReadError::Newer) => t!("file-newer", name = name),
            FileError::Unreadable(ReadError::Damaged) => t!("file-damaged", name = name),
        })?;
        let news = t!(
            "file-opened",
            count = file.projects.len(),
            damaged = file.damaged,
            unmatched = file.unmatched
        );
        Ok((file.projects.into_iter().map(|project| self.add_project(project)).collect(), news))
    }
}
