//! Reads a project file for the review page.

use mindmap_authorship::{Intl, Summary, summaries};
use mindmap_storage::{FileError, ReadError, open_file, write_file};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct ReviewedFile {
    pub works: Vec<ReviewedWork>,
    pub fault: Option<FileFault>,
}

/// One person's work in one project.
#[derive(Serialize, Deserialize)]
pub struct ReviewedWork {
    pub summary: Summary,
    pub title: String,
    /// How many days saw work, in the reviewer's time zone.
    pub days: usize,
    /// A project file that holds this project alone.
    pub project: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum FileFault {
    Foreign,
    Newer,
    Damaged,
    /// What could be read of it is counted.
    Incomplete,
}

pub(crate) fn read(name: &str, text: &str, intl: Intl) -> ReviewedFile {
    let file = match open_file(text, str::to_owned) {
        Ok(file) => file,
        Err(error) => {
            let fault = match error {
                FileError::Unreadable(ReadError::Newer) => FileFault::Newer,
                FileError::Unreadable(ReadError::Damaged) => FileFault::Damaged,
                FileError::Foreign | FileError::TooLarge => FileFault::Foreign,
            };
            return ReviewedFile { works: Vec::new(), fault: Some(fault) };
        }
    };
    let mut works = Vec::new();
    for project in &file.projects {
        works.extend(summaries(name, project).into_iter().map(|summary| ReviewedWork {
            title: project.title(),
            days: summary.time.days(|at| (intl.date)("en", at)).len(),
            project: write_file([project]),
            summary,
        }));
    }
    ReviewedFile { works, fault: (file.damaged + file.newer > 0).then_some(FileFault::Incomplete) }
}
