//! Opening a project file or a backup. It always adds projects, and never replaces any.

use super::{ProjectId, name_recovered};
use crate::App;
use mindmap_core::limits;
use mindmap_core::sort_by_key;
use mindmap_storage::{FileError, ReadError, open_file};
use std::cmp::Reverse;

impl App {
    /// Returns the new projects, the latest first, and what to tell the writer. Or else why there
    /// are none.
    pub(crate) fn add_from_file(
        &mut self,
        name: &str,
        text: &str,
    ) -> Result<(Vec<ProjectId>, String), String> {
        let file = open_file(text, name_recovered).map_err(|error| match error {
            FileError::TooLarge => {
                t!("file-too-large", name = name, limit = limits::JOURNAL_BYTES >> 20)
            }
            FileError::Foreign => t!("file-foreign", name = name),
            FileError::Unreadable(ReadError::Newer) => t!("file-newer", name = name),
            FileError::Unreadable(ReadError::Damaged) => t!("file-damaged", name = name),
        })?;
        let count = file.projects.len();
        let mut notice =
            t!("file-opened", count = count, damaged = file.damaged, unmatched = file.unmatched);
        if file.newer > 0 {
            notice = format!("{notice} {}", t!("file-left-newer", count = file.newer));
        }
        let mut projects: Vec<_> = file.projects.into_iter().zip(file.unsent).collect();
        sort_by_key(&mut projects, |(project, _)| {
            Reverse(project.journal().last().map(|entry| entry.at))
        });
        let add = |(project, unsent)| self.add_project(&project, unsent);
        Ok((projects.into_iter().map(add).collect(), notice))
    }
}
