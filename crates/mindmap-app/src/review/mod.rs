//! The review page, where a teacher or researcher reads many project files. They are held in
//! memory alone, and never become projects.

mod files;
mod table;

pub use table::{Column, ReviewRow, Sort};

use crate::import_export::parse;
use crate::navigation::Dialog;
use crate::workspace_event::Event;
use crate::{Address, App, Intent, Topic, authorship};
use mindmap_authorship::{Reader, ReportParts, Table};
use mindmap_converter::{Request, ReviewedWork};
use std::rc::Rc;

/// The fragment of the page's address.
pub const FRAGMENT: &str = "review";
const PAGE: Topic = Topic::Area("review-page");
const TABLE: Topic = Topic::Area("review-table");
const OPEN: Topic = Topic::Area("review-open");

#[derive(Default)]
pub(crate) struct State {
    is_shown: bool,
    files: files::Files,
    /// A row is named by its index here.
    works: Vec<ReviewedWork>,
    /// Those that are counted, in the order shown.
    rows: Vec<usize>,
    sort: Sort,
    open: Option<Open>,
}

struct Open {
    work: usize,
    /// Absent until it is made. The error says why it could not be.
    report: Option<Result<ReportParts, String>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenWork {
    pub work: usize,
    pub who: String,
    /// Its place among the rows, from 1.
    pub number: usize,
    pub count: usize,
}

#[derive(Clone, Copy)]
pub enum ReviewIntent {
    /// By the same column again, it reverses the order.
    SortBy(Column),
    Open(usize),
    Previous,
    Next,
    Close,
    Download(Table),
}

impl Intent for ReviewIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::SortBy(column) => app.sort_review_by(column),
            Self::Open(work) => app.open_work(work),
            Self::Previous => app.open_neighbour(-1),
            Self::Next => app.open_neighbour(1),
            Self::Close => app.close_work(),
            Self::Download(table) => {
                let summaries: Vec<_> = app.review.works.iter().map(|work| &work.summary).collect();
                let summaries = serde_json::to_vec(&summaries).unwrap_or_default();
                app.convert_and_download(
                    Request::Table(table),
                    summaries.into(),
                    table.file_name().to_owned(),
                );
            }
        }
    }
}

impl App {
    pub fn is_reviewing(&self) -> bool {
        self.watch(PAGE);
        self.review.is_shown
    }

    pub fn open_work_model(&self) -> Option<OpenWork> {
        self.watch(OPEN);
        self.watch(TABLE);
        let work = self.review.open.as_ref()?.work;
        let who = table::who(&self.review.works[work]);
        Some(OpenWork { work, who, number: self.open_row()? + 1, count: self.review.rows.len() })
    }

    pub fn open_report(&self) -> Option<Result<ReportParts, String>> {
        self.watch(OPEN);
        self.review.open.as_ref()?.report.clone()
    }

    pub(crate) fn follow_review_address(&mut self, address: &Address) {
        let is_shown = address.fragment == FRAGMENT;
        if std::mem::replace(&mut self.review.is_shown, is_shown) != is_shown {
            self.finish_typing();
            self.tell_workspace(Event::Covered);
            self.close_dialog(Dialog::Projects);
            self.close_work();
            self.touch(PAGE);
        }
    }

    fn open_row(&self) -> Option<usize> {
        let open = self.review.open.as_ref()?;
        self.review.rows.iter().position(|&work| work == open.work)
    }

    fn open_neighbour(&mut self, step: isize) {
        let row = self.open_row().and_then(|row| row.checked_add_signed(step));
        if let Some(&work) = row.and_then(|row| self.review.rows.get(row)) {
            self.open_work(work);
        }
    }

    fn open_work(&mut self, work: usize) {
        let Some(reviewed) = self.review.works.get(work) else { return };
        let file: Rc<[u8]> = reviewed.project.as_bytes().into();
        self.review.open = Some(Open { work, report: None });
        self.touch(OPEN);
        self.convert(
            Request::ReportParts(authorship::catalogue()),
            file.clone(),
            move |app, reply| {
                if let Some(open) = app.review.open.as_mut().filter(|open| open.work == work) {
                    open.report = Some(parse(reply).map_err(|_| t!("converter-unavailable")));
                    app.touch(OPEN);
                }
            },
        );
        self.open_timeline(file, Reader::Reviewer);
    }

    fn close_work(&mut self) {
        self.review.open = None;
        self.touch(OPEN);
    }
}
