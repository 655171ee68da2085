//! Reading the files to review, one at a time. A bad one is named, and the rest still count.

use super::TABLE;
use crate::import_export::{ConvertError, PickedFile, parse, unopened};
use crate::{App, Topic};
use mindmap_authorship::later_copies;
use mindmap_converter::{FileFault, Request, ReviewedFile};
use mindmap_core::limits;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::collections::VecDeque;
use std::hash::BuildHasher;

const PROGRESS: Topic = Topic::Area("review-progress");

#[derive(Default)]
pub(super) struct Files {
    /// The first is being read.
    unread: VecDeque<PickedFile>,
    /// For each name, a hash of each different file that had it.
    seen: FxHashMap<String, Vec<u64>>,
    faults: Vec<String>,
    /// A sentence for each project that was sent again.
    repeats: Vec<String>,
}

impl App {
    pub fn unread_review_files(&self) -> usize {
        self.watch(PROGRESS);
        self.review.files.unread.len()
    }

    /// What is not counted, and why.
    pub fn review_problems(&self) -> Vec<String> {
        self.watch(TABLE);
        let Files { faults, repeats, .. } = &self.review.files;
        [&faults[..], repeats].concat()
    }

    pub(crate) fn review_files(&mut self, files: Vec<PickedFile>) {
        let is_idle = self.review.files.unread.is_empty();
        self.review.files.unread.extend(files);
        self.close_work();
        if is_idle {
            self.review_next_file();
        }
    }

    fn review_next_file(&mut self) {
        self.touch(PROGRESS);
        let Some(file) = self.review.files.unread.front().cloned() else {
            return self.count_works();
        };
        let name = file.name.clone();
        self.read_file(file, limits::JOURNAL_BYTES, move |app, bytes| {
            let bytes = match bytes {
                Ok(bytes) => bytes,
                Err(error) => return app.add_reviewed(&name, Err(ConvertError::Refused(error))),
            };
            let name = app.review.files.distinct_name(name, &bytes);
            app.convert(Request::Review(name.clone()), bytes.into(), move |app, reply| {
                app.add_reviewed(&name, parse(reply))
            });
        });
    }

    fn add_reviewed(&mut self, name: &str, file: Result<ReviewedFile, ConvertError>) {
        let fault = match &file {
            Err(error) => Some(unopened(name, error, limits::JOURNAL_BYTES)),
            Ok(ReviewedFile { works, fault }) => match fault {
                Some(FileFault::Foreign) => Some(t!("review-foreign", name = name)),
                Some(FileFault::Newer) => Some(t!("file-newer", name = name)),
                Some(FileFault::Damaged) => Some(t!("file-damaged", name = name)),
                Some(FileFault::Incomplete) => Some(t!("review-incomplete", name = name)),
                None => works.is_empty().then(|| t!("review-no-work", name = name)),
            },
        };
        self.review.works.extend(file.unwrap_or_default().works);
        self.review.files.faults.extend(fault);
        self.review.files.unread.pop_front();
        self.review_next_file();
    }

    fn count_works(&mut self) {
        let review = &mut self.review;
        let summaries: Vec<_> = review.works.iter().map(|work| &work.summary).collect();
        review.rows.clear();
        review.files.repeats.clear();
        for (work, later) in later_copies(&summaries).into_iter().enumerate() {
            match later {
                None => review.rows.push(work),
                Some(later) => {
                    let [name, other] = [work, later].map(|work| &summaries[work].file);
                    review.files.repeats.push(t!("review-repeat", name = name, other = other));
                }
            }
        }
        self.sort_review();
    }
}

impl Files {
    /// Work with no code goes by its file's name, so different files must not share one.
    fn distinct_name(&mut self, name: String, bytes: &[u8]) -> String {
        let hash = FxBuildHasher.hash_one(bytes);
        let hashes = self.seen.entry(name.clone()).or_default();
        let index = hashes.iter().position(|&other| other == hash).unwrap_or_else(|| {
            hashes.push(hash);
            hashes.len() - 1
        });
        if index == 0 { name } else { format!("{name} ({})", index + 1) }
    }
}
